//! The `std` that a solution and its dependencies see on their way to C.
//!
//! On `wasm32-unknown-unknown` the real one compiles everything and quietly does
//! nothing: stdin is empty and `println!` prints nowhere. This one connects the
//! streams, and leaves out what cannot work, so that using it is a compile error.

#![allow(unsafe_code, reason = "an allocator, and calls into the C program")]

#[allow(dead_code, reason = "each width of `usize` uses one heap")]
mod c_blocks;
#[allow(dead_code, reason = "each width of `usize` uses one heap")]
mod c_heap;
mod host;
mod local_key;
#[allow(dead_code, reason = "each width of `usize` uses one heap")]
mod own_heap;
#[doc(hidden)]
pub mod short_input;
mod streams;
pub mod thread;
mod writers;

pub use std::*;

pub mod alloc {
    // The real one would take the same heap for its own.
    #[cfg(target_pointer_width = "64")]
    pub use crate::c_heap::Allocator as System;
    #[cfg(target_pointer_width = "32")]
    pub use crate::own_heap::Allocator as System;
    pub use std::alloc::*;
}

#[global_allocator]
static ALLOCATOR: alloc::System = alloc::System {};

/// The translator calls this for each new segment of the stack.
#[unsafe(no_mangle)]
extern "C" fn hdu_more_stack(bytes: usize) -> *mut u8 {
    // SAFETY: it asks for some bytes, and for no more than the memory limit.
    unsafe { alloc::alloc(alloc::Layout::from_size_align_unchecked(bytes, 16)) }
}

/// A judge passes no arguments, but a program always has its name.
pub mod env {
    pub use std::env::*;
    use std::ffi::OsString;

    /// These would describe WebAssembly.
    pub mod consts {}

    pub type Args = std::array::IntoIter<String, 1>;
    pub type ArgsOs = std::array::IntoIter<OsString, 1>;

    pub fn args() -> Args {
        ["main".into()].into_iter()
    }

    pub fn args_os() -> ArgsOs {
        ["main".into()].into_iter()
    }
}

pub mod io {
    pub use crate::streams::{Stdin, StdinLock, Stdout, StdoutLock, stdin, stdout};
    pub use crate::writers::{BufWriter, LineWriter};
    pub use std::io::*;
}

pub mod process {
    pub use crate::host::exit;
    pub use std::process::{ExitCode, Termination, abort};
}

pub mod sync {
    pub use std::sync::*;

    pub mod mpsc {
        pub use crate::thread::channels::{channel, sync_channel};
        pub use std::sync::mpsc::*;
    }
}

pub mod time {
    pub use std::time::Duration;
}

/// Without `catch_unwind`, which would never catch anything.
pub mod panic {
    pub use std::panic::{
        AssertUnwindSafe, Location, RefUnwindSafe, UnwindSafe, set_hook, take_hook,
    };
}

pub mod fs {}

pub mod net {}

#[allow(
    ambiguous_glob_reexports,
    unused_imports,
    reason = "older compilers warn of `concat`"
)]
pub mod prelude {
    macro_rules! with_our_macros {
        ($($edition:ident)*) => {$(
            pub mod $edition {
                pub use crate::{concat, eprint, eprintln, print, println, thread_local};
                pub use std::prelude::$edition::*;
            }
        )*};
    }
    with_our_macros!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}

#[doc(hidden)]
pub use streams::print as print_arguments;

/// For our macros that stand in front of std's.
#[doc(hidden)]
pub mod real {
    pub use std::{concat, thread_local};
}

#[macro_export]
macro_rules! print {
    ($($arguments:tt)*) => { $crate::print_arguments($crate::format_args!($($arguments)*), false) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($arguments:tt)*) => { $crate::print_arguments($crate::format_args!($($arguments)*), true) };
}

/// Judges ignore stderr, so the arguments are evaluated and not formatted.
#[macro_export]
macro_rules! eprint {
    ($($arguments:tt)*) => {{ let _ = $crate::format_args!($($arguments)*); }};
}

#[macro_export]
macro_rules! eprintln {
    () => { () };
    ($($arguments:tt)*) => { $crate::eprint!($($arguments)*) };
}
