//! Not a module: one program that plays the part that its file is named after.
//! The game is HDU 1847: a heap is lost if it is a multiple of 3.

use std::io::{self, Read, Write};
use std::{env, hint, process, thread, time::Duration};

fn main() {
    let path = env::current_exe().unwrap();
    let part = path.file_stem().unwrap().to_str().unwrap();
    match env::args().nth(1) {
        Some(seed) => generate(part, seed.parse().unwrap()),
        None => solve(part),
    }
}

fn generate(part: &str, seed: usize) {
    let input = match part {
        // Seeds 1 and 3 hold a 7, and 3 is the shorter.
        "gen" => ["2\r\n", "10\r\n7\r\n20\r\n", "1\r\n", "7\r\n1\r\n"][seed % 4].into(),
        "gbk" => b"7\n\xcf\xc8\n".to_vec(),
        "long" => format!("{seed}\n{}", "7\n".repeat(30)).into(),
        "constant" => "1\n".into(),
        "unseeded" => format!("7 {}\n", process::id()).into(),
        "invalid" => "1001\n".into(),
        "silent" => Vec::new(),
        _ => panic!("no input today"),
    };
    io::stdout().write_all(&input).unwrap();
}

fn solve(part: &str) {
    match part {
        "silent" => return,
        "deaf" => return println!("Kiki"),
        _ => {}
    }
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).unwrap();
    assert!(!input.contains(&b'\r'));
    let input = String::from_utf8_lossy(&input);
    for (index, heap) in input
        .split_whitespace()
        .flat_map(str::parse::<u32>)
        .enumerate()
    {
        let mut wins = heap % 3 != 0;
        match part {
            "wrong" => wins ^= heap == 7,
            "crash" => panic!("no answer today"),
            "short_table" => wins &= heap <= 40,
            "small_only" => assert!(heap <= 40),
            "spaced" => print!(" "),
            "hangs_on_1000" if heap == 1000 => thread::sleep(Duration::from_secs(120)),
            // No modest input holds as many cases.
            "hoards" | "hoards_and_errs" if index == 100 => {
                hint::black_box(vec![1_u8; 40 << 20]).leak();
            }
            "hoards_and_errs" if index == 200 => wins ^= true,
            "hoards" | "hoards_and_errs" if index == 300 => loop {
                eprint!("{}", "flood".repeat(1 << 20));
            },
            _ => {}
        }
        println!("{}", if wins { "Kiki" } else { "Cici" });
    }
}
