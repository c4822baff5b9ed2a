use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::{command, feed};

/// Turns a hang into a failure.
fn without_hanging(test: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || {
        test();
        done.send(())
    });
    finished.recv_timeout(Duration::from_secs(60)).unwrap();
}

fn converse(problem: &str, turns: &'static [(&str, &str)]) {
    let mut child = command(problem).spawn().unwrap();
    without_hanging(move || {
        let mut keyboard = child.stdin.take().unwrap();
        let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
        for (typed, answer) in turns {
            keyboard.write_all(typed.as_bytes()).unwrap();
            assert_eq!(
                screen.next().transpose().unwrap().unwrap_or_default(),
                *answer
            );
        }
        // Stdin is still open.
        assert!(child.wait().unwrap().success());
    });
}

#[test]
fn each_case_is_answered_once_complete_and_the_last_ends_the_program() {
    let counted = &[("2\n23 2 4\n", "first"), ("3\n", "second")];
    converse("brave_game", counted);
    let closed_by_zeros = &[("0 0 1\n", "Fibo"), ("0 0 0\n", "")];
    converse("fibonacci_again_and_again", closed_by_zeros);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("public_sale").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(feed(child, "1 900000\n"), (0, "".into(), "".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let child = command("public_sale").stdout(full).spawn().unwrap();
    let (code, _, stderr) = feed(child, "4 2\n");
    assert_eq!(code, 1);
    assert!(stderr.starts_with("error: cannot write the output: "));
}
