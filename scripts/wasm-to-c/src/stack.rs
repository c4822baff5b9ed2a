//! Rust's stack. The linker puts it at the start of memory, so past its end an
//! address wraps round, which in 32-bit C would quietly overwrite something else.

use crate::expression::Expression;

/// The stack's last bytes are kept for the abort handlers, which may read the
/// frames above. An eighth of them is still kept while the handlers run.
const RESERVE: u64 = 8192;
/// A function that calls no other may use a frame without moving the pointer.
/// One of up to this size fits in what is always kept, and needs no check.
const UNCHECKED_FRAME: i32 = 256;

/// The C that `check` needs. `L` is the lowest frame allowed; as the stack
/// pointer is never below it, one comparison also catches a frame that wrapped.
pub fn support(pointer: &str, stack_bytes: u64) -> String {
    let limit = RESERVE.min(stack_bytes / 2);
    format!("static U L={limit};\n#define K(a) if((U)(a)-L>(U){pointer}-L)Y(4)\n")
}

/// The statement that gives the handlers their stack.
pub const RELEASE_RESERVE: &str = "L/=8;";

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
