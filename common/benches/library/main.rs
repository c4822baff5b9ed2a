//! `cargo bench -p hdu-common [-- octal|plain|periods|nimbers ...]`: the library beside its peers.

#[path = "../../tests/theory/known_periods.rs"]
mod known_periods;
mod nimbers;
mod octal;

use std::process::ExitCode;

fn main() -> ExitCode {
    let words = std::env::args().skip(1);
    let (flags, wanted): (Vec<String>, Vec<String>) = words.partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    // Periods come first, so that the peak memory reported is theirs.
    let parts: [(&str, fn()); 4] = [
        ("periods", octal::periods),
        ("octal", octal::against_ogs),
        ("plain", octal::against_plain_loop),
        ("nimbers", nimbers::run),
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
