//! `cargo bench -p grundy --bench guess`: how long `guess` takes on the rules that the docs show,
//! and on the rule files of the tests. More files may be named after `--`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

const RULES: [&str; 24] = [
    "take:1..10",
    "kayles",
    "lasker",
    "wythoff",
    "euclid",
    "fibonacci-nim",
    "grundy",
    "steps:1,0/0,1/1,1",
    "n -> n-1; n-3; n-4",
    "n -> n-k for k in 1..n/2",
    "n -> n-k for k in 1..n if n % k == 0",
    "n -> k for k in 0..n-1; k and n-k for k in 1..n-1",
    "n -> k for k in 0..n-1; i and j and n-i-j for i in 1..n, j in 1..n-i-1",
    "a, b -> a-2*k, b+k for k in 1..a; a+k, b-2*k for k in 1..b",
    "n, most -> n-k, k for k in 1..most",
    "n -> n-k for k in 1..min(n,20000)",
    "n -> n-t for t in 1..m where m in 1..",
    "n -> n-t for t in l..r where l in 1.., r in l..",
    "n -> n-1; n-2; n-k where k in 3..",
    "n -> n-pow(k, i) for i in 0..30 where k in 2..",
    "n -> n-1; n/2 times k if n > 0 && n % 2 == 0 where k in 1..",
    "n -> n-t for t in 1..n/k where k in 1..",
    "n -> (n+d-1)/d for d in 2..9 if n > 1 where n in 2..",
    "n -> n/d for d in 2..6 if n > 0",
];

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    let games = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/games")
        .read_dir()?;
    let paths = games.flatten().map(|it| it.path().display().to_string());
    let files = paths
        .chain(std::env::args())
        .filter(|it| it.ends_with(".py"));
    for rules in [Vec::from(RULES.map(String::from)), files.collect()] {
        let mut times = Vec::new();
        for rule in rules {
            let start = Instant::now();
            let output = Command::new(env!("CARGO_BIN_EXE_grundy"))
                .args(["guess", &rule, "--format=json"])
                .output()?;
            times.push(start.elapsed().as_secs_f64());
            ensure!(output.status.success(), "`{rule}` failed");
            let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
            println!(
                "{:5.1} s  {}  {rule}",
                times[times.len() - 1],
                report["status"]
            );
        }
        times.sort_by(f64::total_cmp);
        println!(
            "The median is {:.1} s, and the longest {:.1} s.\n",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
