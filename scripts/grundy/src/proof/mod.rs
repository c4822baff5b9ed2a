//! Proves a formula for every position of a one-line rule, with the solver z3.
//!
//! `claims` says what must hold, and `smt` translates it. `witness` finds the moves that make the
//! hardest claim easy, and `attempt` asks. Only `unsat` counts, and only from a `z3` that has also said `sat` rightly.

mod attempt;
mod claims;
mod lemmas;
mod smt;
#[cfg(test)]
mod tests;
mod witness;
mod z3;

use std::io::Write;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use self::attempt::Attempt;
use self::claims::Claims;
use self::witness::Choice;
use self::z3::Z3;
use crate::expression::{Binary, Term};
use crate::guess::Goal;
use crate::guess::build::with_number;
use crate::guess::trial::Probe;
use crate::rule::Rule;
use crate::rule::written::Written;

/// For all that z3 does in one command.
const SECONDS: u64 = 5;
const MOST_SECONDS: u64 = 100_000;
/// The largest heap that a move is tried on with all before it.
pub const MOST_REACH: u64 = 5000;
const HEADING: &str = "; Claims about a game, from grundy.";
const INSTALL_HINT: &str = "To prove formulas for every size, install z3: pip install z3-solver";
pub const OF_A_FILE: &str = "a rule file cannot be proved";

pub enum Verdict {
    /// For every position, or for those whose numbers have 64 bits.
    Proved {
        is_bounded: bool,
    },
    /// The formula is false, though perhaps not at this very position.
    Fails {
        probe: Probe,
        at: Vec<u64>,
        cause: &'static str,
    },
    /// Why not, in a few words.
    Unproved(String),
    NoSolver,
}

/// The first case whose test holds gives what to leave. The last test always does.
pub type WinningMove = Vec<(Term, Vec<Term>)>;

pub struct Prover<'a> {
    rule: &'a Rule,
    written: Option<Written>,
    /// The least number of a position, and how far the positions go that a move is fitted on.
    from: u64,
    reach: u64,
    z3: Result<Option<Z3>>,
    budget: Duration,
    time_left: Duration,
    scripts: Vec<String>,
    /// Where to save them.
    file: Option<&'a Path>,
}

impl Verdict {
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Proved { .. })
    }

    /// As in "every n, m", if it is proved.
    pub fn scope(&self, rule: &Rule) -> Option<String> {
        let Self::Proved { is_bounded } = self else {
            return None;
        };
        let has_where = rule
            .written()
            .is_some_and(|it| it.openings.conditions.iter().any(|it| !it.is_constant()));
        let bound = if *is_bounded { " up to 64 bits" } else { "" };
        Some(format!(
            "every {}{bound}{}",
            rule.all_names().join(", "),
            if has_where {
                " that `where` allows"
            } else {
                ""
            }
        ))
    }

    /// What follows "not a proof". Where z3 is missing, stderr is told how to get it.
    pub fn excuse(&self) -> String {
        match self {
            Self::Unproved(cause) => format!(": {cause}"),
            Self::NoSolver => {
                let _ = writeln!(io::stderr(), "{INSTALL_HINT}");
                String::new()
            }
            _ => String::new(),
        }
    }
}

impl<'a> Prover<'a> {
    pub fn new(
        rule: &'a Rule,
        from: u64,
        reach: u64,
        seconds: Option<u64>,
        file: Option<&'a Path>,
    ) -> Self {
        let budget = Duration::from_secs(seconds.unwrap_or(SECONDS).min(MOST_SECONDS));
        Self {
            rule,
            written: rule.in_one_line(),
            from,
            reach,
            z3: Z3::find(),
            budget,
            time_left: budget,
            scripts: Vec::new(),
            file,
        }
    }

    /// For a formula that is proved in another way: its claims are only written down.
    pub fn without_solver(self) -> Self {
        Self {
            z3: Ok(None),
            ..self
        }
    }

    /// `values` are proved already, and say whether only up to 64 bits. Of the losses it also finds a winning move.
    pub fn prove(
        &mut self,
        formula: &Term,
        goal: Goal,
        values: Option<(&Term, bool)>,
    ) -> (Verdict, Option<WinningMove>) {
        let Some(written) = self.written.take() else {
            return (
                Verdict::Unproved("this rule cannot be written in one line".into()),
                None,
            );
        };
        let from = (0..written.width())
            .filter(|_| self.from > 0)
            .map(|it| with_number(Binary::AtLeast, Term::Variable(it), self.from));
        let conditions = written
            .openings
            .conditions
            .iter()
            .cloned()
            .chain(from)
            .collect();
        let claims = Claims {
            rule: &written,
            play: self.rule.play,
            formula,
            goal,
            conditions,
            weights: Vec::new(),
        };
        let mut attempt = Attempt {
            prover: self,
            claims,
            is_bounded: false,
            is_widened: false,
        };
        let mut cases = None;
        let verdict = attempt.run(values, &mut cases).map_or_else(
            |it| it,
            |()| Verdict::Proved {
                is_bounded: attempt.is_bounded,
            },
        );
        // Beside a proof, a move that is only a guess would pass for proved.
        let cases = cases.filter(|it| {
            !verdict.is_proved()
                || attempt
                    .require(&attempt.claims.the_move_wins(it), None)
                    .is_ok()
        });
        let left_by =
            |(test, choice): (Term, Choice)| (test, witness::left_by(&attempt.claims, &choice));
        let winning_move = cases.map(|it| it.into_iter().map(left_by).collect());
        self.written = Some(written);
        (verdict, winning_move)
    }

    /// Drops the claims about formulas that have been given up.
    pub fn forget(&mut self) {
        self.scripts.clear();
    }

    /// Replaces only an empty file or one of its own.
    pub fn save(&self) -> Result<()> {
        let Some(path) = self.file else { return Ok(()) };
        let saved = || {
            let held = match fs::read(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
                held => held?,
            };
            ensure!(
                held.is_empty() || held.starts_with(HEADING.as_bytes()),
                "it holds something else; name another file"
            );
            ensure!(
                !self.scripts.is_empty(),
                "there are no claims, since no formula could be encoded"
            );
            let rule = self.rule.to_string().replace(char::is_control, " ");
            Ok(fs::write(
                path,
                format!(
                    "{HEADING} Each asserts its own failure, so unsat proves it.\n; {rule}\n\n{}",
                    self.scripts.join("(reset)\n\n")
                ),
            )?)
        };
        saved().with_context(|| format!("cannot write {}", path.display()))
    }
}
