//! Rust's stack. The linker puts it at the start of memory, so past its end an
//! address wraps round, which in 32-bit C would quietly overwrite something else.
//! Where it is too small, it goes on in segments from the heap.

use crate::expression::{Expression, c_type};
use crate::module::Module;
use crate::recursion::Plan;

/// The export that gives so many bytes of the heap for good, aligned to 16.
pub const ALLOCATOR: &str = "hdu_more_stack";
/// The stack's last bytes are kept for the abort handlers, which may read the
/// frames above. An eighth of them is still kept while the handlers run.
const RESERVE: u64 = 8192;
/// A function that calls no other may use a frame without moving the pointer.
/// One of up to this size fits in what is always kept, and needs no check.
const UNCHECKED_FRAME: i32 = 256;
const LEAST_SEGMENT: u64 = 1 << 20;

/// The statement that gives the handlers their stack.
pub const RELEASE_RESERVE: &str = "L-=RESERVE/8*7;";
/// Statements for a recursive function: the first starts a new segment if this one is nearly
/// full, with a frame whose place is 0, and the second undoes that.
pub const MAKE_ROOM: &str = "ROOM;";
pub const GO_BACK: &str = "BACK();";

/// The C that `check` needs. `L` is the lowest frame allowed; as the stack
/// pointer is never below it, one comparison also catches a frame that wrapped.
pub fn support(module: &Module, pointer: &str, stack_bytes: u64) -> String {
    let (word, limit) = (c_type(module.address_type()), RESERVE.min(stack_bytes / 2));
    format!(
        "#define RESERVE {limit}\nstatic {word} L=RESERVE;\n#define K(a) if((U)((a)-L)>(U)({pointer}-L))Y(4)\n"
    )
}

/// The C for segments, which may take `most_bytes` in all. One that is left waits on the list `N`,
/// so that a recursion that hovers at a segment's end allocates nothing.
pub fn segments(plan: &Plan, pointer: &str, allocator: u32, most_bytes: u32) -> String {
    let step = plan.step_bytes.next_multiple_of(16);
    let size = RESERVE + step + step.max(LEAST_SEGMENT);
    format!(
        "static W N,Z;\n\
         static void HOP(W n){{W s=N;if(s)N=A8(s,0);else{{if((Z+=n)>{most_bytes}u)Y(4);s=F{allocator}(n);}}\n\
         n+=s-32;A4(n,0)=0;A8(n,8)=L;A8(n,16)={pointer};{pointer}=n;L=s+RESERVE;}}\n\
         static void BACK(void){{W s=L-RESERVE;A8(s,0)=N;N=s;L=A8({pointer},8);{pointer}=A8({pointer},16);}}\n\
         #define ROOM if({pointer}-L<{step})HOP({size})\n"
    )
}

/// The statement that starts the program on a segment, if the linker's stack is too small.
pub fn start(plan: &Plan, stack_bytes: u64) -> Option<String> {
    let bytes = (plan.start_bytes + RESERVE).next_multiple_of(16);
    (bytes > stack_bytes).then(|| format!("HOP({bytes});"))
}

/// The statement that aborts unless a frame at this address lies within the stack.
pub fn check(frame: &Expression) -> String {
    format!("K({});", frame.text)
}

/// The same for a frame of this size, if it is large. `check` sees only 32 bits
/// of an address, and is not made where the pointer does not move.
pub fn check_size(pointer: &Expression, size: &Expression) -> Option<String> {
    let is_small = matches!(size.literal(), Some(0..=UNCHECKED_FRAME));
    (!is_small).then(|| format!("if({}-L<({}))Y(4);", pointer.text, size.text))
}
