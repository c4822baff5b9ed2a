//! Functions to paste into a solution.

mod formula;
mod helpers;
mod period;
mod range;
mod recurrence;

use anyhow::Result;
use itertools::Itertools;

use self::formula::Printer;
pub use self::period::function;
use crate::guess::{Goal, Guess};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    fn pick<T>(self, rust: T, c: T) -> T {
        if self == Self::Rust { rust } else { c }
    }

    /// The largest number that the code can work with.
    fn capacity(self) -> f64 {
        self.pick(i128::MAX as f64, i64::MAX as f64)
    }

    /// Whatever the text is, it stays a comment.
    pub fn comment(self, text: &str) -> String {
        let line = |line: &str| {
            let is_safe = |it: char| it == ' ' || it.is_ascii_graphic() && it != '\\';
            let line = line.replace(|it| !is_safe(it), "_");
            let line = line
                .replace("*/", "* /")
                .replace("/*", "/ *")
                .replace("??", "? ? ");
            self.pick(format!("// {line}\n"), format!("/* {line} */\n"))
        };
        text.lines().map(line).collect()
    }
}

/// `grundy` and `losing`, whichever the guess has, after the helpers that they use.
pub fn guess(language: Language, guess: &Guess, names: &[&str]) -> Result<String> {
    let mut printer = Printer::new(language, names);
    let mut functions = Vec::new();
    if let Some(formula) = &guess.values.formula {
        functions.push(printer.function(&formula.term, Goal::Values)?);
    }
    if let Some(formula) = &guess.losing.formula {
        functions.push(printer.function(&formula.term, Goal::Losing)?);
    } else if let Some(recurrence) = &guess.recurrence {
        functions.push(recurrence::function(language, recurrence));
    }
    let helpers = printer
        .used
        .iter()
        .map(|name| helpers::source(language, name).to_owned());
    Ok(helpers
        .chain(functions)
        .map(|it| format!("\n{it}"))
        .join(""))
}
