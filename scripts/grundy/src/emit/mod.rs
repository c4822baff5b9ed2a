//! Functions to paste into a solution, and whole programs.

mod formula;
mod function;
mod helpers;
mod lists;
mod period;
mod program;
mod range;
mod recurrence;

use anyhow::Result;
use itertools::Itertools;

use self::function::function;
pub use self::period::period;
pub use self::program::{inputs, program};
use crate::expression::Term;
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

    /// The type that a function works in.
    fn wide(self) -> &'static str {
        self.pick("i128", "long long")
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

/// A function called `name` for the values, `losing` and the winning move, whichever the guess has, after the helpers that they use.
pub fn functions(
    language: Language,
    guess: &Guess,
    name: &str,
    winning_move: &[Term],
    names: &[&str],
) -> Result<String> {
    let mut functions = Vec::new();
    for (finding, name, goal) in [
        (&guess.values, name, Goal::Values),
        (&guess.losing, "losing", Goal::Losing),
    ] {
        functions.extend(
            finding
                .formula
                .as_ref()
                .map(|it| function(language, name, it, goal, names))
                .transpose()?,
        );
    }
    functions.extend(
        guess
            .recurrence
            .as_ref()
            .filter(|_| guess.losing.formula.is_none())
            .map(|it| recurrence::function(language, it)),
    );
    for (left, heap) in winning_move.iter().zip(1..) {
        let name = if winning_move.len() == 1 {
            "winning_move".into()
        } else {
            format!("winning_move_{heap}")
        };
        let meaning = language.comment(&format!(
            "From a win only: what to leave of {}.",
            names[heap - 1]
        ));
        functions.push(meaning + &function(language, &name, left, Goal::Values, names)?);
    }
    let code = functions.iter().map(|it| format!("\n{it}")).join("");
    Ok(helpers::called_by(&code, language, language.wide()) + &code)
}

fn indented(statements: &[String]) -> String {
    statements
        .iter()
        .flat_map(|it| it.lines())
        .map(|line| format!("    {line}\n"))
        .collect()
}
