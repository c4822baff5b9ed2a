//! Builds the workspace's referees, optimised.

use hdu_referee::Client;

fn build(package: &str, example: &str) -> Client {
    let mut cargo = hdu_cargo::command();
    cargo.args([
        "build",
        "--release",
        "--package",
        package,
        "--example",
        example,
    ]);
    let built = hdu_cargo::build(cargo.arg("--message-format=json-render-diagnostics")).unwrap();
    let messages = String::from_utf8_lossy(&built.output.stderr);
    Client::start(&built.executable(example).expect(&messages)).unwrap()
}

pub fn start(example: &str) -> Client {
    build("hdu-referee", example)
}

pub fn referee(problem: &str) -> Client {
    build(problem, &format!("{problem}_referee"))
}
