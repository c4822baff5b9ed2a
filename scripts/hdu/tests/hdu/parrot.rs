//! Not a module: `any_problem` builds this. Alone it is a solution that prints its input. With
//! arguments it is a checker, whose exit code is the answer's first word.

use std::{env, fs, io, process, thread, time::Duration};

fn main() {
    let files = env::args().skip(1).map(fs::read_to_string);
    let files: Vec<_> = files.map(Result::unwrap).collect();
    let [input, output, answer] = &files[..] else {
        let input = io::read_to_string(io::stdin()).unwrap();
        print!("{input}");
        eprint!("parrot was here");
        process::exit(input.contains("crash").into());
    };
    eprintln!("saw {input:?} {output:?} {answer:?}");
    match answer.trim() {
        "abort" => process::abort(),
        "hang" => thread::sleep(Duration::from_secs(120)),
        "raise" => {
            eprintln!("Traceback (most recent call last):");
            process::exit(1)
        }
        code => process::exit(code.parse().unwrap()),
    }
}
