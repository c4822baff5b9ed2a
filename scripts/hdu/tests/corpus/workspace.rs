//! Lays the programs out as a user's workspace, in which each has only its sample to be proved on.

use std::fs;
use std::path::{Path, PathBuf};

const DEPENDENCIES: [(&str, &str); 3] = [
    ("proconio", "{ version = '0.6', features = ['derive'] }"),
    ("itertools", "'0.16'"),
    ("mylib", "{ path = '../../mylib' }"),
];

pub struct Program {
    pub name: String,
    /// The sample, and those that `hdu` never sees.
    pub inputs: Vec<PathBuf>,
}

/// Keeps only `target` of an earlier run.
pub fn create(root: &Path) -> Vec<Program> {
    for folder in ["problems", "testdata", "out"] {
        let _ = fs::remove_dir_all(root.join(folder));
    }
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let corpus = package.join("tests/corpus");
    let members = "[workspace]\nresolver = '3'\nmembers = ['problems/*']\n";
    let manifest = format!("{members}[profile.dev]\ndebug = false\nincremental = false\n");
    write(&root.join("Cargo.toml"), manifest);
    // Or clippy would ask for methods that judges lack.
    write(&root.join("clippy.toml"), "msrv = '1.75'");
    copy(&package.join("../../Cargo.lock"), &root.join("Cargo.lock"));
    for file in ["mylib/Cargo.toml", "mylib/src/lib.rs"] {
        copy(&corpus.join(file), &root.join(file));
    }
    let folders = list(&corpus.join("programs"));
    let add = |(folder, id): (&PathBuf, u32)| add_problem(root, folder, id);
    folders.iter().zip(1000..).map(add).collect()
}

fn add_problem(root: &Path, folder: &Path, id: u32) -> Program {
    let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
    let source = fs::read_to_string(folder.join("main.rs")).unwrap();
    let mut manifest = format!(
        "[package]\nname = '{name}'\nedition = '2021'\n\
         [package.metadata.hdu]\nid = {id}\ntitle = '{name}'\n\
         time-limit-ms = 20000\nmemory-limit-kib = 32768\n[dependencies]\n"
    );
    for (library, requirement) in DEPENDENCIES {
        if source.contains(&format!("{library}::")) {
            manifest += &format!("{library} = {requirement}\n");
        }
    }
    write(&root.join(format!("problems/{name}/Cargo.toml")), manifest);
    write(&root.join(format!("problems/{name}/src/main.rs")), source);
    for file in ["sample.in", "sample.out"] {
        copy(
            &folder.join(file),
            &root.join(format!("testdata/{name}/{file}")),
        );
    }
    let mut inputs = list(folder);
    inputs.retain(|path| path.extension().is_some_and(|it| it == "in"));
    assert!(inputs.len() > 1, "{name} has no hidden input");
    Program { name, inputs }
}

fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn copy(from: &Path, to: &Path) {
    let contents = fs::read(from).unwrap_or_else(|error| panic!("{}: {error}", from.display()));
    write(to, contents);
}

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}
