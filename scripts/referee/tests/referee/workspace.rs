//! Finds the problems, and builds their solutions and referees optimised, once.

use std::collections::HashMap;
use std::io::{ErrorKind, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use cargo_metadata::{Message, MetadataCommand};
use hdu_referee::{Client, Size};

pub struct Problem {
    pub name: String,
    pub testdata: PathBuf,
}

struct Workspace {
    /// Those whose referee is filled in.
    problems: Vec<Problem>,
    executables: HashMap<String, PathBuf>,
}

static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| {
    let metadata = MetadataCommand::new().no_deps().exec().unwrap();
    let packages = metadata
        .packages
        .iter()
        .filter(|package| package.metadata["hdu"].is_object());
    let names: Vec<String> = packages.map(|package| package.name.to_string()).collect();
    let executables = build(&names);
    let mut problems = Vec::new();
    for name in names {
        let first = |referee: &PathBuf| Client::start(referee)?.generate(Size::Small, 0);
        let lack = match executables.get(&format!("{name}_referee")).map(first) {
            None => "it has no referee",
            Some(Err(error)) if error.kind() == ErrorKind::Unsupported => {
                "its referee is not filled in"
            }
            Some(_) => {
                let testdata = metadata.workspace_root.join("testdata").join(&name).into();
                problems.push(Problem { name, testdata });
                continue;
            }
        };
        // Not `eprintln!`, which a passing test hides.
        let _ = writeln!(std::io::stderr(), "passing over {name}: {lack}");
    }
    Workspace {
        problems,
        executables,
    }
});

fn build(names: &[String]) -> HashMap<String, PathBuf> {
    let built = Command::new(env!("CARGO"))
        .args([
            "build",
            "--release",
            "--bins",
            "--examples",
            "--package=hdu-referee",
        ])
        .args(names.iter().map(|name| format!("--package={name}")))
        .arg("--message-format=json-render-diagnostics")
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let executable = |message| match message {
        Ok(Message::CompilerArtifact(built)) => Some((built.target.name, built.executable?.into())),
        _ => None,
    };
    Message::parse_stream(&built.stdout[..])
        .filter_map(executable)
        .collect()
}

pub fn problems() -> &'static [Problem] {
    &WORKSPACE.problems
}

pub fn start(example: &str) -> Client {
    Client::start(&WORKSPACE.executables[example]).unwrap()
}

pub fn referee(problem: &str) -> Client {
    start(&format!("{problem}_referee"))
}

/// What the problem's solution prints.
pub fn solve(problem: &str, input: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let ran = Command::new(&WORKSPACE.executables[problem])
        .stdin(file)
        .output()
        .unwrap();
    assert!(
        ran.status.success(),
        "{problem}: {}",
        String::from_utf8_lossy(&ran.stderr)
    );
    String::from_utf8(ran.stdout).unwrap()
}
