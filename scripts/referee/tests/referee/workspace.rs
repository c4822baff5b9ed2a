//! Builds referees.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use hdu_referee::Client;

/// With the features of the whole workspace, whose tests have built all that it needs.
fn build(example: &str) -> PathBuf {
    let mut cargo = hdu_cargo::command();
    cargo.args(["build", "--workspace", "--example", example]);
    let built = hdu_cargo::build(cargo.arg("--message-format=json-render-diagnostics")).unwrap();
    let messages = String::from_utf8_lossy(&built.output.stderr);
    built.executable(example).expect(&messages)
}

pub fn start(example: &str) -> Client {
    Client::start(&build(example)).unwrap()
}

/// One of those in `fixtures.rs`.
pub fn fixture(name: &'static str) -> Client {
    static LINKED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let built = build("fixture_referees");
    let (link, mut linked) = (
        built.with_file_name(format!("{name}.exe")),
        LINKED.lock().unwrap(),
    );
    if !linked.contains(&name) {
        let _ = fs::remove_file(&link);
        fs::hard_link(built, &link).unwrap();
        linked.push(name);
    }
    Client::start(&link).unwrap()
}
