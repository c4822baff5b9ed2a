//! `cargo bench -p hdu-common [-- octal|plain|periods|nimbers ...]`: the library beside its peers.

#[path = "../../tests/theory/known_periods.rs"]
mod known_periods;
mod nimbers;
mod octal;

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    // Periods come first, so that the peak memory reported is theirs.
    let parts: [(&str, fn()); 4] = [
        ("periods", octal::periods),
        ("octal", octal::against_ogs),
        ("plain", octal::against_plain_loop),
        ("nimbers", nimbers::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
