//! Nothing that a solution starts is left running.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::support::Testdata;

/// A case whose solution starts a child, and the file that the child locks while it lives.
fn case_with_child(problem: &str, order: &str) -> (Testdata, PathBuf) {
    let data = Testdata::new();
    let lock = data.0.path().join("lock");
    let input = format!("{order} {}", lock.display());
    (data.case(&format!("{problem}/case"), input, ""), lock)
}

/// Gives up before `obedient` would time out, and long before the child would wake.
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(45);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

fn is_released(lock: &Path) -> bool {
    let file = File::open(lock).expect("the child never started");
    file.try_lock().is_ok()
}

#[test]
fn children_die_with_a_program_that_times_out() {
    let (data, lock) = case_with_child("hurried", "spawn-and-sleep");
    data.judge(&["hurried"]).has_verdicts(&["TLE"]);
    wait_until(|| is_released(&lock));
}

#[test]
fn children_die_after_a_normal_exit() {
    let (data, lock) = case_with_child("obedient", "spawn");
    data.judge(&["obedient"]).has_verdicts(&["AC"]);
    wait_until(|| is_released(&lock));
}

#[test]
fn killing_the_runner_leaves_no_process_and_no_file() {
    let (data, lock) = case_with_child("obedient", "spawn-and-sleep");
    let temporary = TempDir::new().unwrap();
    let mut command = data.command(&["obedient"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path())));
    let mut runner = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| lock.exists());
    assert!(!is_released(&lock));

    runner.kill().unwrap();
    runner.wait().unwrap();
    wait_until(|| is_released(&lock));
    // Windows may refuse to remove a folder while a dying child has a file in it open.
    if cfg!(unix) {
        wait_until(|| fs::read_dir(temporary.path()).unwrap().count() == 0);
    }
}

#[test]
fn a_child_s_memory_counts_while_it_runs() {
    let data = Testdata::new().case("obedient/case", "wrap hoard-and-sleep", "");
    data.judge(&["obedient"]).has_verdicts(&["MLE"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_between_runs_leaves_no_folder() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    // Reading this file never ends, and by then there is a folder to build it in.
    let (home, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let source = home.path().join("slow.rs");
    fs::write(&source, "fn main() { include_str!(\"pipe\"); }").unwrap();
    let pipe = home.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut command = Testdata::new().command(&["deaf"]);
    command.arg("--solution").arg(source);
    let mut runner = command.env("TMPDIR", temporary.path()).spawn().unwrap();
    let _compiler_is_reading = File::create(pipe).unwrap();
    let folders = || fs::read_dir(temporary.path()).unwrap().count();
    assert!(folders() > 0);

    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -INT {}", runner.id())]);
    assert!(kill.status().unwrap().success());
    assert_eq!(runner.wait().unwrap().signal(), Some(2));
    wait_until(|| folders() == 0);
}
