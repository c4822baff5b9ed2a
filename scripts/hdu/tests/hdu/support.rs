//! A workspace of fake solutions, and ways to run `hdu` in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

const FAKE: &str = include_str!("fake_solution.rs");

/// Built once. Only `hurried` has a time limit that a busy machine could reach.
pub static FAKES: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fake solutions");
    let deaf = r#"fn main() { println!("ok") }"#;
    for (name, id, time_ms, source) in [
        ("obedient", 1111, 30_000, FAKE),
        ("hurried", 2222, 500, FAKE),
        ("deaf", 3333, 30_000, deaf),
        ("broken", 4444, 30_000, "fn main() { nonsense }"),
    ] {
        let metadata = format!("id = {id}\ntitle = 'Fake'\ntime-limit-ms = {time_ms}");
        add_problem(&root, name, &metadata, source);
    }
    root
});

pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn add_problem(root: &Path, name: &str, metadata: &str, source: &str) {
    let workspace = "[workspace]\nresolver = '3'\nmembers = ['problems/*']";
    let package = format!("[package]\nname = '{name}'\nedition = '2021'\n");
    let manifest = format!("{package}[package.metadata.hdu]\n{metadata}");
    let folder = root.join("problems").join(name);
    write(&root.join("Cargo.toml"), workspace);
    write(&folder.join("Cargo.toml"), manifest);
    write(&folder.join("src/main.rs"), source);
}

/// Gives the workspace at `root` the dependencies of the real one.
pub fn borrow_libraries(root: &Path) {
    let real = this_workspace();
    let manifest = fs::read_to_string(real.join("Cargo.toml")).unwrap();
    let [start, end] = ["[workspace.package]", "[profile."].map(|it| manifest.find(it).unwrap());
    // These problems are tiny, and optimising their libraries would take a minute.
    let shared = format!(
        "{}[profile.release]\nopt-level = 0\n",
        &manifest[start..end]
    );
    let prefix = format!("path = \"{}/", real.display()).replace('\\', "/");
    let shared = shared.replace("path = \"", &prefix);
    let members = "[workspace]\nresolver = '3'\nmembers = ['problems/*']\n";
    write(&root.join("Cargo.toml"), format!("{members}{shared}"));
    fs::copy(real.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
}

pub fn hdu(folder: &Path) -> Command {
    let mut command = in_this_workspace();
    command.current_dir(folder);
    command.env("CARGO_TARGET_DIR", FAKES.join("target"));
    // As in many a shell and CI job; it must not change a verdict.
    command.env("RUST_BACKTRACE", "1");
    command
}

/// A temporary folder laid out like `testdata/`.
pub struct Testdata(pub TempDir);

impl Testdata {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        write(&self.0.path().join(path), contents);
        self
    }

    /// `path` is `<problem>/<case>`.
    pub fn case(self, path: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Self {
        self.file(&format!("{path}.in"), input)
            .file(&format!("{path}.out"), output)
    }

    pub fn command(&self, problems: &[&str]) -> Command {
        let mut command = hdu(&FAKES);
        command.arg("test").args(problems);
        command.arg("--testdata").arg(self.0.path());
        command
    }

    pub fn judge(&self, problems: &[&str]) -> Printed {
        Printed::by(&mut self.command(problems))
    }
}

#[derive(Debug)]
pub struct Printed {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Printed {
    pub fn by(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Checks the verdicts in order, the closing line and the exit code, and that a pipe
    /// gets no escape sequences.
    #[track_caller]
    pub fn has_verdicts(&self, expected: &[&str]) -> &Self {
        let verdicts: Vec<_> = (self.stdout.lines())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|word| !word.is_empty())
            .collect();
        assert_eq!(verdicts, expected, "{self:#?}");
        let passed = expected.iter().filter(|&&it| it == "AC").count();
        let failed = expected.len() - passed;
        let closing = format!("\n{passed} passed, {failed} failed\n");
        assert!(self.stdout.ends_with(&closing), "{self:#?}");
        assert!(!self.stdout.contains('\x1b'), "{self:#?}");
        self.exits(i32::from(failed > 0))
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn complains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn is_refusal(&self, text: &str) {
        self.exits(2).complains(text);
    }
}

pub fn this_workspace() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).unwrap()
}

/// `hdu` among the real problems, whose release builds other tests share.
pub fn in_this_workspace() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hdu"));
    command.current_dir(this_workspace());
    command.env_remove("CLICOLOR_FORCE");
    command
}

/// The names of this workspace's problems whose `[package.metadata.hdu]` passes `test`.
pub fn problems_where(test: impl Fn(&serde_json::Value) -> bool) -> Vec<String> {
    let mut command = cargo_metadata::MetadataCommand::new();
    let metadata = command
        .current_dir(this_workspace())
        .no_deps()
        .exec()
        .unwrap();
    let packages = metadata
        .packages
        .iter()
        .filter(|it| it.metadata.get("hdu").is_some_and(&test));
    let names: Vec<_> = packages.map(|it| it.name.to_string()).collect();
    assert!(!names.is_empty());
    names
}
