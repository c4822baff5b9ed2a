//! `common::judge` as a user meets it in a solution. What is particular to a problem is in its
//! test data.

mod bad_input;
mod encodings;
mod streams;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use hdu_cargo::Built;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Unoptimised, so that an overflow is a panic.
static BUILT: LazyLock<Built> = LazyLock::new(|| {
    let mut cargo = hdu_cargo::command();
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    for entry in root().join("problems").read_dir().unwrap().flatten() {
        if entry.path().is_dir() {
            cargo.arg("--package").arg(entry.file_name());
        }
    }
    let built = hdu_cargo::build(cargo.current_dir(root())).unwrap();
    let stderr = String::from_utf8_lossy(&built.output.stderr);
    assert!(built.output.status.success(), "{stderr}");
    built
});

fn command(problem: &str) -> Command {
    let mut command = Command::new(BUILT.executable(problem).expect(problem));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit code, stdout and stderr.
fn run(problem: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    feed(command(problem).spawn().unwrap(), input)
}

fn feed(mut child: Child, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading early.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[track_caller]
fn assert_answers(problem: &str, input: impl AsRef<[u8]>, answers: &str) {
    let shown = input.as_ref().escape_ascii().to_string();
    let expected = (0, answers.to_owned(), String::new());
    assert_eq!(run(problem, input), expected, "{problem} on {shown:.300}");
}
