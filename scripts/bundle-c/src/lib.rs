//! Turns a Rust solution into one C file: cargo compiles it to WebAssembly
//! against a `std` with working streams, and `hdu-wasm-to-c` translates that.

#![warn(missing_docs)]

mod header;
mod toolchain;
mod wasm;

use std::path::Path;

use anyhow::Result;
use hdu_wasm_to_c::Options;

pub use toolchain::Toolchain;

/// What the C library, the code and the stack may take of a memory limit.
const RESERVED_KIB: u64 = 4096;
/// Older linkers refuse a much larger static array.
const MOST_MEMORY_KIB: u64 = 1 << 20;
const PAGE_KIB: u64 = 64;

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

/// The C file. The same source and toolchain give the same text.
pub fn bundle(toolchain: &Toolchain, solution: &Solution) -> Result<String> {
    // Optimising for size saves about a tenth of the file, and can take half as long again to run.
    let fast = translate(toolchain, solution, "2")?;
    if fast.len() <= solution.max_bytes {
        return Ok(fast);
    }
    translate(toolchain, solution, r#""s""#)
}

fn translate(toolchain: &Toolchain, solution: &Solution, opt_level: &str) -> Result<String> {
    let memory_bytes = static_memory_bytes(solution.memory_limit_kib);
    let built = wasm::build(toolchain, solution, memory_bytes, opt_level)?;
    let abort_handlers = wasm::ABORT_HANDLERS.map(String::from).into();
    let code = hdu_wasm_to_c::translate(
        &built.wasm,
        &Options {
            memory_bytes,
            abort_handlers,
        },
    )?;
    Ok(header::comment(solution, &built.sources)? + &code)
}

/// A Windows judge may count the whole array, touched or not.
fn static_memory_bytes(limit_kib: u64) -> u32 {
    let kib = (limit_kib - RESERVED_KIB.min(limit_kib / 2)).min(MOST_MEMORY_KIB);
    (kib / PAGE_KIB * PAGE_KIB * 1024) as u32
}
