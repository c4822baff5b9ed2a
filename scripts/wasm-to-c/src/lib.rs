//! Translates a WebAssembly program into one small file that is valid both as
//! C89 with `long long` and as C++98, on 32-bit and 64-bit little-endian machines.
//!
//! The module exports `main`, and may import four functions from `hdu`:
//! `read(pointer, length) -> count`, `write(pointer, length)`, `exit(code)` and
//! `out_of_memory()`. Its memory and table may have 32-bit or 64-bit addresses,
//! and pointers, lengths and counts are as wide as the memory's. With 64 bits it may also
//! import C's heap, as `allocate`, `allocate_zeroed`, `reallocate` and `release`.
//!
//! This is a compiler's back end, not a sandbox. `unreachable` is the only trap:
//! Rust checks its own divisions and indices, so the C does not check them again.
//!
//! An abort runs [`Options::abort_handlers`], flushes stdout, and names its cause:
//!
//! | Cause | Exit code | Line on stderr |
//! |---|---|---|
//! | `unreachable` | 1 | `panic` |
//! | A call of `out_of_memory` | 3 | `out of memory` |
//! | A frame that does not fit below the global named `__stack_pointer` | 4 | `out of Rust stack` |
//!
//! The stack must start at address 0, as rustc links it. Its last 8 KiB are kept for the handlers.
//! If the module exports `hdu_more_stack(bytes) -> pointer`, the stack grows as it is needed, up to
//! [`Options::memory_bytes`], and recursion takes none of C's stack.
//!
//! A module linked with `--emit-relocs`, and not stripped, gives far less C:
//! Rust's panic machinery becomes a plain abort, and whatever only that reached
//! is dropped, data included.

#![warn(missing_docs)]

mod body;
mod data;
mod expression;
mod function;
mod links;
mod math;
mod memory;
mod module;
mod numeric;
mod panics;
mod parts;
mod program;
mod reach;
mod recursion;
mod runtime;
mod stack;

/// What the module does not say about its C program.
#[derive(Clone, Debug)]
pub struct Options {
    /// The size of the static array that is the module's memory, unless it declares a lower maximum.
    pub memory_bytes: u32,
    /// Exports to call, in order, before an abort ends the program. One that
    /// takes an `i32` is given the exit code. The module need not have them.
    pub abort_handlers: Vec<String>,
    /// Whether to ask GCC for optimisation, which some judges do not give and some forbid asking for.
    pub uses_gcc_pragmas: bool,
}

impl Options {
    fn pages(&self) -> u64 {
        (self.memory_bytes >> 16).into()
    }
}

/// Some of the C that has one origin.
#[derive(Clone, Debug)]
pub struct Part {
    /// Such as "parsing floats" or "static data".
    pub name: &'static str,
    /// Roughly how much of the C it is.
    pub bytes: usize,
    /// How to make it smaller, in a few words, or empty.
    pub advice: &'static str,
}

/// Why a module was refused.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It is malformed, or uses a later WebAssembly feature, which the text names.
    #[error("invalid or unsupported WebAssembly: {0}")]
    Invalid(String),
    /// It uses the named part of WebAssembly.
    #[error("{0} cannot be translated to C")]
    Unsupported(String),
    /// It reaches an import that C does not provide.
    #[error("the import `{name}` from `{module}` does not exist in C")]
    Import {
        /// The import's module.
        module: String,
        /// The import's name.
        name: String,
    },
    /// It exports no function named `main`.
    #[error("the module exports no function `main`")]
    NoMain,
    /// Its initial memory is above [`Options::memory_bytes`].
    #[error("the program starts with {needed} bytes of memory, and only {allowed} are allowed")]
    Memory {
        /// The initial memory, in bytes.
        needed: u64,
        /// The limit, in bytes.
        allowed: u32,
    },
}

impl From<wasmparser::Error> for Error {
    fn from(error: wasmparser::Error) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// The whole C program, in ASCII. The same input gives the same text.
pub fn translate(wasm: &[u8], options: &Options) -> Result<String, Error> {
    let module = module::Module::parse(wasm)?;
    let reached = reach::reach(&module, options)?;
    Ok(program::write(&module, &reached, options))
}

/// What the text of [`translate`] is made of, largest first. Code that Rust
/// inlined counts with its caller, and a library's tables with its code.
pub fn parts(wasm: &[u8], options: &Options) -> Result<Vec<Part>, Error> {
    let module = module::Module::parse(wasm)?;
    let reached = reach::reach(&module, options)?;
    let total = program::write(&module, &reached, options).len();
    Ok(parts::measure(&module, &reached, total))
}
