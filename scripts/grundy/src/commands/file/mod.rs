//! The commands, for a rule file. They take the same options as for any other rule.

pub mod check;
pub mod guess;
pub mod play;
pub mod solve;
pub mod table;

use std::io::{self, IsTerminal, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hdu_rules::{Answer, Budget, Case, Exceeded, Game, Position, Reach, RuleFile};
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

/// How much work `table` and `check` do unasked: a few seconds' worth.
const SURVEY_WORK: u64 = 200_000_000;
/// What a case costs even if it is already solved.
const CASE_WORK: u64 = 500;

const NO_CASES: &str = "INPUT and `valid` allow none of the smallest cases; --upto N looks further";

struct Explorer {
    game: Game,
    time: Duration,
    /// Whether a survey counts the lines that Python runs.
    is_traced: bool,
    spinner: ProgressBar,
}

impl Explorer {
    fn open(arguments: &super::Game) -> Result<Self> {
        ensure!(arguments.set.is_empty(), crate::rule::NO_PARAMETERS);
        let file = RuleFile::load(arguments.file().context("no rule file")?)?;
        let mut game = Game::new(file, arguments.misere)?;
        // indicatif draws nothing unless stderr is a terminal.
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let (shown, started) = (spinner.clone(), Instant::now());
        game.progress = Box::new(move |count| {
            if started.elapsed() > Duration::from_millis(300) {
                shown.set_message(format!("{count} positions"));
            }
        });
        Ok(Self {
            game,
            time: Duration::from_secs(arguments.seconds.unwrap_or(60)),
            spinner,
            is_traced: false,
        })
    }

    /// Solves the case in `words`, or else on standard input.
    fn start(&mut self, words: &[String]) -> Result<Position> {
        let mut bytes = words.join(" ").into_bytes();
        if words.is_empty() {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) {
                    "Ctrl-Z and Enter"
                } else {
                    "Ctrl-D"
                };
                writeln!(
                    io::stderr(),
                    "Type one case, then press {end} on a new line."
                )?;
            }
            io::stdin()
                .read_to_end(&mut bytes)
                .context("cannot read the case")?;
        }
        let text = encoding_rs::UTF_8
            .decode(&bytes)
            .0
            .replace(|it: char| it.is_whitespace() && it != '\n', " ");
        let case = self.game.file.read(&text)?;
        let solved = self.game.solve(&case, Budget::new(u64::MAX, self.time));
        self.spinner.finish_and_clear();
        solved
    }

    /// Shows the smallest valid cases with their answers, until `visit` has had enough or the work
    /// is used up. Without a limit on that, only time ends it. True if it has shown all within `reach`.
    fn survey(
        &mut self,
        reach: Reach,
        work: Option<u64>,
        visit: &mut dyn FnMut(&Case, Answer) -> ControlFlow<()>,
    ) -> Result<bool> {
        let (form, game) = (self.game.file.form.clone(), &mut self.game);
        let (mut failure, mut count, started) = (None, 0, Instant::now());
        let last_work = work.map_or(u64::MAX, |it| game.work + it);
        let least_work = work.unwrap_or(0) / 4;
        let mut step = |case: &Case| {
            game.work += CASE_WORK;
            if game.work > last_work || started.elapsed() > self.time {
                return Ok(Break(()));
            }
            if !game.file.allows(case)? {
                return Ok(Continue(()));
            }
            let work = (last_work - game.work).max(least_work);
            match game.solve(
                case,
                Budget {
                    is_traced: self.is_traced,
                    ..Budget::new(work, self.time)
                },
            ) {
                // Among the very first cases, that is no matter of size.
                Err(error)
                    if count >= 3
                        && error
                            .downcast_ref()
                            .is_some_and(|it: &Exceeded| !it.looks_endless) =>
                {
                    Ok(Break(()))
                }
                position => {
                    count += 1;
                    anyhow::Ok(visit(case, game.answer(&[position?])))
                }
            }
        };
        let is_whole = form.each(reach, &mut |case| {
            step(case)
                .map_err(|it| failure = Some(it))
                .unwrap_or(Break(()))
        });
        failure.map_or(Ok(()), Err)?;
        Ok(is_whole)
    }
}

impl Drop for Explorer {
    fn drop(&mut self) {
        self.spinner.finish_and_clear();
    }
}

fn outcome(answer: Answer) -> Option<&'static str> {
    answer
        .fate
        .map(|fate| ["P", "draw", "N"][(fate + 1) as usize])
}

fn answer_json(answer: Answer) -> Value {
    json!({"outcome": outcome(answer), "grundy": answer.grundy, "score": answer.score})
}

/// As a cell of a table.
fn cell(answer: Answer) -> String {
    match (answer.score, answer.grundy) {
        (Some(score), _) => score.to_string(),
        (_, Some(0)) => "P0".into(),
        (_, Some(value)) => value.to_string(),
        _ => outcome(answer).unwrap_or_default().into(),
    }
}

/// Whether the player to move loses, or in a game for points ends behind.
fn is_lost(answer: Answer) -> bool {
    answer.fate.map(i64::from).or(answer.score) < Some(0)
}
