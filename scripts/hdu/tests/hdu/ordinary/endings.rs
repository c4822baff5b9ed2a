//! Ways to read, write and end. The first line of the input picks one.

use std::hint::black_box;
use std::io::{self, BufRead, BufReader, BufWriter, LineWriter, Read, Write};
use std::process::{self, ExitCode};

use proconio::source::{line::LineSource, once::OnceSource};
use proconio::{input, is_stdin_empty, read_value};

fn main() -> Result<ExitCode, u8> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "own").unwrap();
    match line.trim() {
        "global" => echo(|| read_value!(u8)),
        "line source" => {
            let mut source = LineSource::new(io::stdin().lock());
            echo(|| read_value!(from &mut source, u8));
        }
        "once source" => {
            let mut source = OnceSource::new(BufReader::new(io::stdin()));
            echo(|| read_value!(from &mut source, u8));
        }
        "string source" => {
            let lines: Vec<String> = io::stdin().lines().map(Result::unwrap).collect();
            input! { from OnceSource::from(lines[0].as_str()), _: (u8, u8) }
        }
        "bug after lines" => {
            let mut lines = io::stdin().lock().lines();
            while let Some(_) = lines.next() {}
            black_box(None::<u8>).unwrap();
        }
        "bug after read_line" => {
            while io::stdin().read_line(&mut line).unwrap() > 0 {}
            line.parse::<u8>().unwrap();
        }
        "bug after tokens" => {
            while !is_stdin_empty() {
                input! { _: u8 }
            }
            black_box(None::<u8>).expect(concat!("a ", "bug"));
        }
        "memory" => {
            io::stdin().lines().count();
            black_box(vec![1_u8; 1 << 60]);
        }
        "writers" => {
            let older = BufWriter::new(io::stdout());
            let mut lines = LineWriter::new(io::stdout());
            let mut small = Box::new(BufWriter::with_capacity(4, io::stdout().lock()));
            older.into_inner().unwrap().write_all(b"1").unwrap();
            lines.write_all(b"2\n7").unwrap();
            small.write_all(b"345").unwrap();
            small.write_all(b"66").unwrap();
            print!("-");
            input! { _: u8 }
        }
        "count" => {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).unwrap();
            println!("{} {}", bytes.len(), std::env::args().count());
        }
        "exit" => {
            print!("printed");
            process::exit(7);
        }
        "code" => return Ok(ExitCode::from(9)),
        _ => return Err(0),
    }
    Ok(ExitCode::SUCCESS)
}

fn echo(mut next: impl FnMut() -> u8) {
    loop {
        println!("{}", next());
    }
}
