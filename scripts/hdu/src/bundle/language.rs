//! The languages of a submission.

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    /// For HDU and POJ, which have no Rust
    C,
    /// For judges that have Rust
    Rust,
}

impl Language {
    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::C => format!("{stem}.c"),
            Self::Rust => format!("{stem}.rs"),
        }
    }
}
