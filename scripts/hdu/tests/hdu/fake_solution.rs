//! Not a module: `support` builds this as a solution. Its input says how to behave.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::{env, fs, hint, thread, time::Duration};

fn main() {
    if let Some(path) = env::args().nth(1) {
        return hold_lock(&path);
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let (order, text) = input.split_once(' ').unwrap_or((&input, ""));
    match order {
        "print" => print!("{text}"),
        "megabytes" => (0..40).for_each(|_| print!("{}", text.repeat(1 << 20))),
        "garbage" => io::stdout().write_all(b"\xff\xfe\x1b[2J\n").unwrap(),
        "flood" => flood(io::stdout()),
        "flood-stderr" => flood(io::stderr()),
        "spin" => loop {
            hint::spin_loop();
        },
        "sleep" => sleep(),
        "hoard" => drop(hint::black_box(vec![1_u8; 100 << 20])),
        "hoard-and-sleep" => {
            let _hoard = hint::black_box(vec![1_u8; 100 << 20]);
            sleep();
        }
        "panic" => panic!("{text}"),
        "abort" => process::abort(),
        "exit" => process::exit(3),
        "spawn" => start_child(text),
        "spawn-and-sleep" => {
            start_child(text);
            sleep();
        }
        "wrap" => {
            let mut command = Command::new(env::current_exe().unwrap());
            let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
            child
                .stdin
                .take()
                .unwrap()
                .write_all(text.as_bytes())
                .unwrap();
            child.wait().unwrap();
        }
        _ => unreachable!(),
    }
}

fn sleep() {
    thread::sleep(Duration::from_secs(120));
}

fn flood(mut stream: impl Write) {
    while stream.write_all(&[b'y'; 4096]).is_ok() {}
}

/// Returns once the child holds a lock on `path`, which only its death releases.
fn start_child(path: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    #[allow(clippy::zombie_processes, reason = "the runner must kill it")]
    let child = command.arg(path).stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.unwrap().read_exact(&mut [0]).unwrap();
}

fn hold_lock(path: &str) {
    let unlocked = format!("{path}.new");
    let file = fs::File::create(&unlocked).unwrap();
    file.lock().unwrap();
    fs::rename(unlocked, path).unwrap();
    println!();
    sleep();
}
