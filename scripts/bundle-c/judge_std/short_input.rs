//! Input that ends early is the judge's fault, and the answers so far count. Only a reader
//! knows that it needed more: a panic after the end of the input may just as well be a bug.
//! `common::judge` exits by itself, and this does the same for proconio.

use std::any::type_name;
use std::io::BufReader;

use crate::host;
use crate::streams::{Stdin, StdinLock};

static mut UNWRAPPING: bool = false;

/// proconio takes every token by `next_token().expect(concat!(..))`, in a trait whose reader
/// is `R`. A temporary in that argument lives for just as long as `expect` runs.
#[macro_export]
macro_rules! concat {
    ("failed to get the next token; ", "maybe reader reached an end of input. ", $($rest:tt)*) => {
        $crate::short_input::Unwrapping::token_of::<R>().message()
    };
    ($($pieces:tt)*) => { $crate::real::concat!($($pieces)*) };
}

/// While one lives, an abort can only mean that stdin had no token left.
pub struct Unwrapping {
    from_stdin: bool,
}

impl Unwrapping {
    #[inline(always)]
    pub fn token_of<R>() -> Self {
        // A source over a string, such as one line, can run out anywhere in the input.
        let from_stdin = is::<R, BufReader<Stdin>>()
            || is::<R, BufReader<StdinLock>>()
            || is::<R, BufReader<&mut Stdin>>()
            || is::<R, BufReader<&mut StdinLock>>()
            || is::<R, &mut BufReader<Stdin>>()
            || is::<R, &mut BufReader<StdinLock>>()
            || is::<R, &mut StdinLock>()
            || is::<R, StdinLock>();
        let unwrapping = Self { from_stdin };
        unwrapping.mark(true);
        unwrapping
    }

    #[inline(always)]
    pub fn message(&self) -> &'static str {
        ""
    }

    #[inline(always)]
    fn mark(&self, unwrapping: bool) {
        if self.from_stdin {
            // SAFETY: there is one thread. Volatile, as the compiler cannot see that an abort reads it.
            unsafe { (&raw mut UNWRAPPING).write_volatile(unwrapping) }
        }
    }
}

impl Drop for Unwrapping {
    #[inline(always)]
    fn drop(&mut self) {
        self.mark(false);
    }
}

/// `TypeId` takes no borrowed types. This too is worked out when compiling.
#[inline(always)]
fn is<A, B>() -> bool {
    type_name::<A>() == type_name::<B>()
}

/// The translated program calls this, by its name, before it aborts.
#[unsafe(no_mangle)]
extern "C" fn hdu_forgive_short_input() {
    // SAFETY: there is one thread.
    if unsafe { UNWRAPPING } {
        host::exit(0);
    }
}
