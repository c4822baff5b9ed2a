//! Turns a Rust solution into one C file: cargo compiles it to WebAssembly
//! against a `std` with working streams, and `hdu-wasm-to-c` translates that.

#![warn(missing_docs)]

mod conditions;
mod header;
mod memory;
mod sysroot;
mod toolchain;
mod wasm;

use std::path::Path;

use anyhow::{Result, bail};
use hdu_wasm_to_c::{Error, Options, Part};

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
    /// Whether the judge allows `#pragma GCC optimize`.
    pub uses_gcc_pragmas: bool,
}

/// A C file.
pub struct Bundle {
    /// The same source and toolchain give the same text.
    pub text: String,
    /// A line on each of its largest parts, with what to do about it.
    pub largest_parts: Vec<String>,
}

/// The C file, in which `usize` is as wide as the toolchain makes it.
pub fn bundle(toolchain: &Toolchain, solution: &Solution) -> Result<Bundle> {
    // Optimising for size saves about a tenth of the file, and can take half as long again to run.
    let fast = translate(toolchain, solution, "2")?;
    if fast.text.len() <= solution.max_bytes {
        return Ok(fast);
    }
    translate(toolchain, solution, r#""s""#)
}

fn translate(toolchain: &Toolchain, solution: &Solution, opt_level: &str) -> Result<Bundle> {
    let built = wasm::build(toolchain, solution, opt_level)?;
    conditions::check(toolchain, &built.sources)?;
    let options = Options {
        memory_bytes: memory::bytes_within(solution.memory_limit_kib),
        uses_gcc_pragmas: solution.uses_gcc_pragmas,
        abort_handlers: wasm::ABORT_HANDLERS.map(String::from).into(),
    };
    let comment = header::comment(solution, &built.sources)?;
    let parts = match hdu_wasm_to_c::parts(&built.wasm, &options) {
        Err(Error::Memory { .. }) => bail!(memory::TOO_MUCH_DATA),
        parts => parts?,
    };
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
        text: comment + &hdu_wasm_to_c::translate(&built.wasm, &options)?,
    })
}
