//! `cargo bench -p grundy --bench written`: tables of written rules beside the same loops in C. It needs `gcc`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 5;

/// A rule, the last heap, and the loop that marks the value of each move from `n`.
const GAMES: [(&str, u32, &str); 2] = [
    (
        "n -> n-k for k in 1..n/2",
        10_000,
        "for (int k = 1; k <= n / 2; k++) seen[value[n - k]] = n;",
    ),
    (
        "n -> k for k in 0..n-1; i and j and n-i-j for i in 1..n, j in 1..n-i-1",
        500,
        "for (int k = 0; k < n; k++) seen[value[k]] = n;
         for (int i = 1; i <= n; i++)
             for (int j = 1; j < n - i; j++) seen[value[i] ^ value[j] ^ value[n - i - j]] = n;",
    ),
];

fn program(upto: u32, marking: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int value[{upto} + 1], seen[4 * {upto}];
        int main(void) {{
            puts("n,grundy,outcome\n0,0,P");
            for (int n = 1; n <= {upto}; n++) {{
                {marking}
                while (seen[value[n]] == n) value[n]++;
                printf("%d,%d,%c\n", n, value[n], value[n] ? 'N' : 'P');
            }}
        }}"#
    )
}

/// The seconds taken, and what was printed.
fn time(command: &mut Command) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{command:?} failed");
    Ok((seconds, String::from_utf8(output.stdout)?.replace('\r', "")))
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("table.c");
    let binary = folder.path().join(format!("table{EXE_SUFFIX}"));
    for (rule, upto, marking) in GAMES {
        fs::write(&source, program(upto, marking))?;
        let mut gcc = Command::new("gcc");
        time(gcc.arg("-O2").arg(&source).arg("-o").arg(&binary)).context("this needs gcc")?;
        let mut grundy = Command::new(env!("CARGO_BIN_EXE_grundy"));
        grundy.args(["table", rule, "--format=csv", &format!("--upto={upto}")]);
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            let (written, in_c) = (time(&mut grundy)?, time(&mut Command::new(&binary))?);
            ensure!(written.1 == in_c.1, "the tables of `{rule}` differ");
            (ours, theirs) = (ours.min(written.0), theirs.min(in_c.0));
        }
        let ratio = ours / theirs;
        println!("{rule}, up to {upto}: {ours:.3} s; C {theirs:.3} s; {ratio:.1} times as long");
    }
    Ok(())
}
