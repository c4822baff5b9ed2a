//! Finds a Rust compiler that has the WebAssembly target.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const OVERRIDE: &str = "HDU_WASM_RUSTC";
/// A version for which conda-forge has the target.
const CONDA_RUST: &str = "1.96.0";

/// A Rust compiler that can build for WebAssembly.
pub struct Toolchain {
    pub(crate) rustc: PathBuf,
}

impl Toolchain {
    /// Takes `HDU_WASM_RUSTC` if it is set; else the usual `rustc`, or conda-forge's
    /// in the user's cache; else asks rustup for the target, and says so on stderr.
    pub fn find() -> Result<Self> {
        if let Some(rustc) = env::var_os(OVERRIDE).filter(|value| !value.is_empty()) {
            let mut rustc = PathBuf::from(rustc);
            // The build runs in another folder.
            if rustc.components().count() > 1 {
                rustc = std::path::absolute(rustc)?;
            }
            let shown = rustc.display();
            ensure!(
                has_target(&rustc),
                "{OVERRIDE} names {shown}, which is not a rustc with the {TARGET} target"
            );
            return Ok(Self { rustc });
        }
        let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        let cache = cache_folder();
        let candidates = [
            usual.clone(),
            cache.join("bin/rustc"),
            cache.join("Library/bin/rustc"),
        ];
        if let Some(rustc) = candidates.into_iter().find(|rustc| has_target(rustc)) {
            return Ok(Self { rustc });
        }
        let _ = writeln!(
            io::stderr(),
            "Making C needs the {TARGET} target: running `rustup target add {TARGET}`"
        );
        let rustup = Command::new("rustup")
            .args(["target", "add", TARGET])
            .stdout(io::stderr())
            .status();
        if rustup.is_ok_and(|status| status.success()) && has_target(&usual) {
            return Ok(Self { rustc: usual });
        }
        let host = ask(&usual, ["--print", "host-tuple"])
            .map(|host| format!(" rust-std-{host}={CONDA_RUST}"));
        bail!(
            "rustup did not add the target. This installs conda-forge's toolchain where it will be found:\n\n    \
             micromamba create -y -p {} -c conda-forge --no-deps rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}{}\n\n\
             Or set {OVERRIDE} to a rustc that has the target.",
            quoted(&cache),
            host.unwrap_or_default()
        )
    }

    pub(crate) fn ask<const N: usize>(&self, arguments: [&str; N]) -> String {
        ask(&self.rustc, arguments).unwrap_or_default()
    }
}

fn has_target(rustc: &Path) -> bool {
    let libraries = ask(rustc, ["--print", "target-libdir", "--target", TARGET]);
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn ask(rustc: &Path, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Option<String> {
    let output = Command::new(rustc)
        .args(arguments)
        .stderr(Stdio::null())
        .output()
        .ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn cache_folder() -> PathBuf {
    let variable = if cfg!(windows) {
        "LOCALAPPDATA"
    } else {
        "XDG_CACHE_HOME"
    };
    let chosen = env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    let cache =
        chosen.unwrap_or_else(|| env::home_dir().unwrap_or_else(env::temp_dir).join(".cache"));
    cache.join("hdu").join("wasm-toolchain")
}

/// As one word, for sh or for PowerShell.
fn quoted(path: &Path) -> String {
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", path.to_string_lossy().replace('\'', quote))
}
