//! Builds `std` for 64-bit WebAssembly, which Rust does not ship, once for each compiler.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const TARGET: &str = "wasm64-unknown-unknown";

const MANIFEST: &str =
    "[package]\nname = 'empty'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]";
/// With bitcode, since a solution is optimised together with `std`.
const FLAGS: [&str; 3] = ["-Cpanic=abort", "-Cembed-bitcode=yes", "-Ccodegen-units=1"];

/// A folder in `cache` to give to `--sysroot`. The compiler has this `version` and this `home`.
pub fn get(rustc: &Path, version: &str, home: &Path, cache: &Path) -> Result<PathBuf> {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((version, FLAGS));
    let sysroot = cache.join(format!("std-wasm64-{hash:016x}"));
    if !sysroot.exists() {
        fs::create_dir_all(cache).with_context(|| format!("cannot create {}", cache.display()))?;
        // Of several runs at once, one builds and the others wait.
        let lock = File::create(sysroot.with_extension("lock"))?;
        lock.lock()?;
        if !sysroot.exists() {
            let _ = writeln!(
                io::stderr(),
                "Building std with a 64-bit usize. This takes about a minute, once."
            );
            // The same folder each time, so that a build that was interrupted goes on from there.
            let scratch = sysroot.with_extension("unfinished");
            fs::create_dir_all(&scratch)?;
            fs::rename(build(rustc, home, &scratch)?, &sysroot)?;
            let _ = fs::remove_dir_all(scratch);
        }
    }
    Ok(sysroot)
}

fn build(rustc: &Path, home: &Path, scratch: &Path) -> Result<PathBuf> {
    fs::write(scratch.join("Cargo.toml"), MANIFEST)?;
    fs::write(scratch.join("lib.rs"), "")?;
    // `-Zbuild-std` is unstable, so it is safest with the compiler's own cargo.
    let own = home
        .join("bin/cargo")
        .with_extension(std::env::consts::EXE_EXTENSION);
    let mut cargo = if own.exists() {
        Command::new(own)
    } else {
        hdu_cargo::command()
    };
    let remap = format!("--remap-path-prefix={}=", home.display());
    cargo
        .current_dir(scratch)
        .env("RUSTC", rustc)
        .env("RUSTC_BOOTSTRAP", "1");
    cargo.env(
        "CARGO_ENCODED_RUSTFLAGS",
        [&FLAGS[..], &[&remap]].concat().join("\x1F"),
    );
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--target",
        TARGET,
        "--target-dir=target",
    ]);
    cargo.args([
        "-Zbuild-std=std,panic_abort",
        "-Zbuild-std-features=",
        "--message-format=json-render-diagnostics",
    ]);
    let built = hdu_cargo::build(&mut cargo).context("cannot run cargo")?;
    let messages = String::from_utf8_lossy(&built.output.stderr);
    ensure!(built.output.status.success(), "{}", messages.trim_end());

    let sysroot = scratch.join("sysroot");
    let libraries = sysroot.join("lib/rustlib").join(TARGET).join("lib");
    fs::create_dir_all(&libraries)?;
    // Build scripts bring libraries for this machine too.
    let is_ours = |file: &&PathBuf| file.iter().any(|part| part == TARGET);
    for file in built.libraries.iter().filter(is_ours) {
        fs::copy(file, libraries.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(sysroot)
}
