//! Finds a Rust compiler that can build for WebAssembly.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::sysroot;

const NARROW_TARGET: &str = "wasm32-unknown-unknown";
const OVERRIDE: &str = "HDU_WASM_RUSTC";
/// A version for which conda-forge has the target and the source.
const CONDA_RUST: &str = "1.96.0";

/// A Rust compiler that can build for WebAssembly.
pub struct Toolchain {
    pub(crate) rustc: PathBuf,
    /// Holds the `std` with a 64-bit `usize`, if that is the one to use.
    sysroot: Option<PathBuf>,
}

/// Something that a toolchain may lack.
struct Need {
    /// What rustup calls it, and its kind.
    name: &'static str,
    kind: &'static str,
    purpose: &'static str,
    is_met_by: fn(&Path) -> bool,
}

impl Toolchain {
    /// One that gives `usize` 32 bits. Takes `HDU_WASM_RUSTC` if it is set; else the usual
    /// `rustc`, or conda-forge's in the user's cache; else asks rustup for the target, and says
    /// so on stderr.
    pub fn find_narrow() -> Result<Self> {
        let rustc = find_rustc(&Need {
            name: NARROW_TARGET,
            kind: "target",
            purpose: "Making C",
            is_met_by: has_target,
        })?;
        Ok(Self {
            rustc,
            sysroot: None,
        })
    }

    /// One that gives `usize` 64 bits. It is found in the same way, but needs `rust-src`, from
    /// which `std` is built into the user's cache the first time.
    pub fn find_wide() -> Result<Self> {
        let rustc = find_rustc(&Need {
            name: "rust-src",
            kind: "component",
            purpose: "A 64-bit usize in C",
            is_met_by: has_source,
        })?;
        let [version, home] =
            [["-vV"], ["--print=sysroot"]].map(|it| ask(&rustc, it).unwrap_or_default());
        let sysroot =
            sysroot::get(&rustc, &version, home.as_ref(), &cache_folder()).with_context(|| {
                format!(
                    "cannot build std for {}; try again online, or with Rust {CONDA_RUST}",
                    sysroot::TARGET
                )
            })?;
        Ok(Self {
            rustc,
            sysroot: Some(sysroot),
        })
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.sysroot.is_some()
    }

    pub(crate) fn target(&self) -> &'static str {
        self.sysroot
            .as_ref()
            .map_or(NARROW_TARGET, |_| sysroot::TARGET)
    }

    /// What rustc needs beside the target.
    pub(crate) fn flags(&self) -> impl Iterator<Item = String> {
        self.sysroot
            .iter()
            .map(|it| format!("--sysroot={}", it.display()))
    }

    pub(crate) fn ask<const N: usize>(&self, arguments: [&str; N]) -> String {
        ask(&self.rustc, arguments).unwrap_or_default()
    }
}

fn find_rustc(need: &Need) -> Result<PathBuf> {
    let &Need {
        name,
        kind,
        purpose,
        is_met_by,
    } = need;
    if let Some(rustc) = env::var_os(OVERRIDE).filter(|value| !value.is_empty()) {
        let mut rustc = PathBuf::from(rustc);
        // The build runs in another folder.
        if rustc.components().count() > 1 {
            rustc = std::path::absolute(rustc)?;
        }
        let shown = rustc.display();
        ensure!(
            is_met_by(&rustc),
            "{OVERRIDE} names {shown}, which is not a rustc with the {name} {kind}; add that to it, or unset {OVERRIDE}"
        );
        return Ok(rustc);
    }
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let cache = cache_folder().join("wasm-toolchain");
    let candidates = [
        usual.clone(),
        cache.join("bin/rustc"),
        cache.join("Library/bin/rustc"),
    ];
    if let Some(rustc) = candidates.into_iter().find(|rustc| is_met_by(rustc)) {
        return Ok(rustc);
    }
    let _ = writeln!(
        io::stderr(),
        "{purpose} needs the {name} {kind}: running `rustup {kind} add {name}`"
    );
    let rustup = Command::new("rustup")
        .args([kind, "add", name])
        .stdout(io::stderr())
        .status();
    if rustup.is_ok_and(|status| status.success()) && is_met_by(&usual) {
        return Ok(usual);
    }
    let host =
        ask(&usual, ["--print", "host-tuple"]).map(|host| format!(" rust-std-{host}={CONDA_RUST}"));
    bail!(
        "rustup did not add the {name} {kind}. This installs conda-forge's toolchain where it will be found:\n\n    \
         micromamba create -y -p {} -c conda-forge --no-deps rust={CONDA_RUST} rust-src={CONDA_RUST} \
         rust-std-{NARROW_TARGET}={CONDA_RUST}{}\n\n\
         Or set {OVERRIDE} to a rustc that has the {kind}.",
        quoted(&cache),
        host.unwrap_or_default()
    )
}

fn has_target(rustc: &Path) -> bool {
    let libraries = ask(
        rustc,
        ["--print", "target-libdir", "--target", NARROW_TARGET],
    );
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn has_source(rustc: &Path) -> bool {
    let library = |home: String| Path::new(&home).join("lib/rustlib/src/rust/library/std");
    ask(rustc, ["--print=sysroot"]).is_some_and(|home| library(home).is_dir())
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
    cache.join("hdu")
}

/// As one word, for sh or for PowerShell.
fn quoted(path: &Path) -> String {
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", path.to_string_lossy().replace('\'', quote))
}
