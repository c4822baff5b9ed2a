//! Builds the workspace's referees.

use hdu_referee::Client;

fn build(options: &[&str], example: &str) -> Client {
    let mut cargo = hdu_cargo::command();
    cargo
        .arg("build")
        .args(options)
        .args(["--example", example]);
    let built = hdu_cargo::build(cargo.arg("--message-format=json-render-diagnostics")).unwrap();
    let messages = String::from_utf8_lossy(&built.output.stderr);
    Client::start(&built.executable(example).expect(&messages)).unwrap()
}

/// With the features of the whole workspace, whose tests have built all that it needs.
pub fn start(example: &str) -> Client {
    build(&["--workspace"], example)
}

pub fn referee(problem: &str) -> Client {
    build(
        &["--release", "--package", problem],
        &format!("{problem}_referee"),
    )
}
