//! Not a module: a solution to "take 1 or 2", with the fault that `FAULT` names.

const TRAPPED: bool = false;

fn main() {
    let fault = std::env::var("FAULT").unwrap_or_default();
    for line in std::io::stdin().lines() {
        let Ok(stones) = line.unwrap().parse::<u64>() else {
            eprintln!("error: no number");
            std::process::exit(if fault == "exit code" { 3 } else { 2 });
        };
        let is_wrong = match fault.as_str() {
            "solution" => stones > 10,
            "one case" => stones == 654,
            "bundled" => cfg!(hdu_submission) && stones > 100,
            "overflow" => stones + 1 == 1,
            "large crash" if stones > 100 => panic!("too large"),
            _ => TRAPPED && stones > 5,
        };
        let wins = (stones % 3 > 0) != is_wrong;
        println!("{}", if wins { "Yes" } else { "No" });
    }
}
