//! Turns a Rust solution into one C file: cargo compiles it to WebAssembly
//! against a `std` with working streams, and `hdu-wasm-to-c` translates that.

#![warn(missing_docs)]

mod header;
mod memory;
mod sysroot;
mod toolchain;
mod wasm;

use std::path::Path;

use anyhow::Result;
use hdu_wasm_to_c::{Options, Part};

use memory::Memory;
pub use memory::{Stack, StaticDataTooLarge};
pub use toolchain::Toolchain;

const PARTS_SHOWN: usize = 4;

/// A solution in a cargo workspace.
pub struct Solution<'a> {
    /// The workspace's folder.
    pub workspace: &'a Path,
    /// A folder in which to build.
    pub build_folder: &'a Path,
    /// The package, as `cargo --package` takes it.
    pub package: &'a str,
    /// The name of its binary.
    pub binary: &'a str,
    /// The binary's root source file.
    pub main: &'a Path,
    /// The first line of the comment at the top.
    pub heading: &'a str,
    /// The judge's limit, which the program's static memory stays inside.
    pub memory_limit_kib: u64,
    /// Above this size, speed is traded for a smaller file, which may still not fit.
    pub max_bytes: usize,
}

/// A C file.
#[non_exhaustive]
pub struct Bundle {
    /// The same source and toolchain give the same text.
    pub text: String,
    /// A line on each of its largest parts, with what to do about it.
    pub largest_parts: Vec<String>,
    /// Whether it holds functions such as `ln` and `sin`, whose last digit depends on the system.
    pub has_float_functions: bool,
}

/// The text of [`bundle_with`] a small stack.
pub fn bundle(toolchain: &Toolchain, solution: &Solution) -> Result<String> {
    Ok(bundle_with(toolchain, solution, Stack::Small)?.text)
}

/// The C file, in which `usize` is as wide as the toolchain makes it.
pub fn bundle_with(toolchain: &Toolchain, solution: &Solution, stack: Stack) -> Result<Bundle> {
    let memory = Memory::new(solution.memory_limit_kib, stack);
    // Optimising for size saves about a tenth of the file, and can take half as long again to run.
    let fast = translate(toolchain, solution, memory, "2")?;
    if fast.text.len() <= solution.max_bytes {
        return Ok(fast);
    }
    translate(toolchain, solution, memory, r#""s""#)
}

fn translate(
    toolchain: &Toolchain,
    solution: &Solution,
    memory: Memory,
    opt_level: &str,
) -> Result<Bundle> {
    let built = wasm::build(toolchain, solution, memory, opt_level)?;
    let options = Options {
        memory_bytes: memory.total_bytes,
        abort_handlers: wasm::ABORT_HANDLERS.map(String::from).into(),
    };
    let comment = header::comment(solution, &built.sources)?;
    let parts = hdu_wasm_to_c::parts(&built.wasm, &options)?;
    let describe = |part: &Part| match part.advice {
        "" => format!("{} bytes: {}", part.bytes, part.name),
        advice => format!("{} bytes: {}; {advice}", part.bytes, part.name),
    };
    let source = format!(
        "{} bytes: the Rust source and the licence, in a comment",
        comment.len()
    );
    Ok(Bundle {
        largest_parts: parts
            .iter()
            .take(PARTS_SHOWN)
            .map(describe)
            .chain([source])
            .collect(),
        has_float_functions: parts.iter().any(|part| part.name == "float functions"),
        text: comment + &hdu_wasm_to_c::translate(&built.wasm, &options)?,
    })
}
