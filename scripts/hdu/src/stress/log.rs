//! What a search tells the user: its progress, each remark once, and how it ended.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstream::stdout;
use hdu_referee::Method::{Both, Formula, Search};
use indicatif::{ProgressBar, ProgressFinish};

use super::schedule::InputSize;
use super::trial::{Source, Trial};
use crate::verdict::Verdict;

const BUSY: &str = "note: a run that a busy machine kept from finishing is no failure";

pub struct Failure {
    pub trial: Trial,
    /// `None` for an input from the user's generator.
    pub size: Option<InputSize>,
    pub seed: u64,
    /// Whole lines that say how the input came to be this short.
    pub history: String,
    /// False if the seed does not fix the input.
    pub is_repeatable: bool,
}

pub struct Log {
    progress: ProgressBar,
    started: Instant,
    said: HashSet<String>,
    /// What answered each input that was run to its end.
    sources: Vec<Option<Source>>,
    unfinished: usize,
}

/// The name of an input.
pub fn place(size: Option<InputSize>, seed: u64) -> String {
    size.map_or(format!("seed {seed}"), |size| {
        format!("{size} input, seed {seed}")
    })
}

impl Failure {
    pub fn place(&self) -> String {
        place(self.size, self.seed)
    }
}

impl Log {
    pub fn start() -> Self {
        // indicatif draws nothing unless stderr is a terminal.
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        Self {
            progress,
            started: Instant::now(),
            said: HashSet::new(),
            sources: Vec::new(),
            unfinished: 0,
        }
    }

    pub(super) fn status(&self, text: &str) {
        let spent = self.started.elapsed().as_secs();
        self.progress.set_message(format!("{spent} s: {text}"));
    }

    /// Prints `remark` with its `detail`, unless it has been made before.
    pub(super) fn remark(&mut self, remark: &str, detail: &str) -> io::Result<()> {
        match self.said.insert(remark.to_owned()) {
            true => (self.progress).suspend(|| writeln!(stdout(), "  {remark} ({detail})")),
            false => Ok(()),
        }
    }

    /// Counts a trial that did not fail, and prints what is new in it.
    pub(super) fn record(&mut self, trial: &Trial, place: &str) -> io::Result<()> {
        let reason = match &trial.judgement.verdict {
            Verdict::Tolerated(reason) => Some(reason),
            _ => None,
        };
        for warning in trial.judgement.warnings.iter().chain(reason) {
            self.remark(&format!("warning: {warning}"), place)?;
        }
        if trial.was_starved() {
            self.remark(BUSY, place)?;
        }
        match trial.exceeds_a_limit() {
            true => self.unfinished += 1,
            false => self.sources.push(trial.source()),
        }
        Ok(())
    }

    pub(super) fn passed(&self, tally: &str, first_seed: u64) -> io::Result<()> {
        self.progress.finish_and_clear();
        let (mut out, spent) = (stdout().lock(), self.started.elapsed().as_secs_f64());
        writeln!(
            out,
            "  Passed {tally} in {spent:.1} s, from seed {first_seed}."
        )?;
        let sources = [Search, Formula, Both].map(|it| Some(Source::Referee(it)));
        for source in [Some(Source::Brute)]
            .into_iter()
            .chain(sources)
            .chain([None])
        {
            match (
                self.sources.iter().filter(|it| **it == source).count(),
                source,
            ) {
                (0, _) => {}
                (count, Some(source)) => writeln!(out, "  {count} answered by {source}.")?,
                (count, None) => writeln!(
                    out,
                    "  {count} compared only where the search can answer, and run whole for time, memory and crashes."
                )?,
            }
        }
        match self.unfinished {
            0 => Ok(()),
            count => writeln!(out, "  {count} stopped before the end, as noted above."),
        }
    }

    /// Clears the progress, and drops from `failure` the warnings that have been given.
    pub fn close(self, failure: &mut Failure) {
        self.progress.finish_and_clear();
        let warnings = &mut failure.trial.judgement.warnings;
        warnings.retain(|it| !self.said.contains(&format!("warning: {it}")));
    }
}
