//! The languages of a submission.

use crate::problem::judges::Judge;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    /// For HDU and POJ, which have no Rust
    C,
    /// For judges that have Rust
    Rust,
}

impl Language {
    /// The readable file, wherever the judge takes it.
    pub fn best_for(judge: &Judge) -> Self {
        judge.rust_edition.map_or(Self::C, |_| Self::Rust)
    }

    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::C => format!("{stem}.c"),
            Self::Rust => format!("{stem}.rs"),
        }
    }
}
