//! `cargo bench -p hdu-common [-- octal|plain|periods|nimbers|search ...]`: the library beside its peers.

#[path = "../../tests/theory/known_periods.rs"]
mod known_periods;
mod nimbers;
mod octal;
mod search;
mod textbook;

use std::process::ExitCode;

fn main() -> ExitCode {
    if search::answered_as_child() {
        return ExitCode::SUCCESS;
    }
    let words = std::env::args().skip(1);
    let (flags, wanted): (Vec<String>, Vec<String>) = words.partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    // Periods come first, so that the peak memory reported is theirs.
    let parts: [(&str, fn()); 5] = [
        ("periods", octal::periods),
        ("octal", octal::against_ogs),
        ("plain", octal::against_plain_loop),
        ("nimbers", nimbers::run),
        ("search", search::run),
    ];
    let names = parts.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        let names = names.join(", ");
        eprintln!("error: no benchmark is called `{unknown}`; choose from {names}");
        return ExitCode::FAILURE;
    }
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}

/// This process's peak memory so far, or NaN where only Linux could tell.
fn peak_mib() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib = line.and_then(|it| it.split_whitespace().next()?.parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}
