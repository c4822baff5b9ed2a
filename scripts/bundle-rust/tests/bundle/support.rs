use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use hdu_bundle_rust::{Crate, join};
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1536),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Joins the solution in `main` and the library `common`, with no feature on and without cargo.
pub fn bundle(main: PathBuf, common: PathBuf) -> Result<String, String> {
    let new = |module: Option<&str>, root, uses: &[&str]| Crate {
        name: module.unwrap_or("main").into(),
        module: module.map(String::from),
        root,
        edition: cargo_metadata::Edition::E2021,
        cfg: Default::default(),
        dependencies: uses.iter().map(|&it| (it.into(), it.into())).collect(),
    };
    let all = ["common", "proconio", "itertools"];
    let crates = vec![
        new(None, main, &all),
        new(Some("common"), common, &all[1..]),
    ];
    join(crates).map_err(|error| format!("{error:#}"))
}

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Bundles `main.rs` among `files`, with their `common/lib.rs` or else the real one.
pub fn bundled(files: &[(&str, &str)]) -> Result<String, String> {
    let folder = folder_with(files);
    let own = Some(folder.path().join("common/lib.rs")).filter(|root| root.exists());
    let root = own.unwrap_or_else(|| workspace().join("common/src/lib.rs"));
    bundle(folder.path().join("main.rs"), root)
}

pub struct Program(TempDir);

impl Program {
    /// Fails on any warning, in edition 2021 or 2024.
    pub fn compile(source: &str) -> Self {
        let check = ["--edition=2021", "--emit=metadata", "-Dwarnings"];
        Self::with(
            source,
            &[check, ["--edition=2024", "--emit=link", "-Dwarnings"]],
        )
    }

    pub fn build(source: &str) -> Self {
        Self::with(source, &[["--edition=2021", "--emit=link", "-Awarnings"]])
    }

    fn with(source: &str, runs: &[[&str; 3]]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("program.rs"), source).unwrap();
        for options in runs {
            let mut rustc = Command::new("rustc");
            rustc
                .args(options)
                .arg(folder.path().join("program.rs"))
                .arg("--out-dir")
                .arg(folder.path());
            let result = rustc.output().unwrap();
            assert!(
                result.status.success(),
                "{source}\n{}",
                String::from_utf8_lossy(&result.stderr)
            );
        }
        Self(folder)
    }

    /// The exit code and stdout.
    pub fn run(&self, input: &str) -> (i32, String) {
        let path = self.0.path().join("input");
        fs::write(&path, input).unwrap();
        let mut program = Command::new(self.0.path().join("program"));
        let result = program.stdin(File::open(path).unwrap()).output().unwrap();
        (
            result.status.code().unwrap(),
            String::from_utf8(result.stdout).unwrap(),
        )
    }
}
