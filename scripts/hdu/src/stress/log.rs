//! What a search tells the user: its progress, each remark once, and how it ended.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstream::stdout;
use anyhow::{Result, ensure};
use hdu_referee::Method::{Both, Formula, Search};
use indicatif::{ProgressBar, ProgressFinish};

use super::examiner::Examiner;
use super::schedule::InputSize::{self, Edge, Max, Modest, Small};
use super::trial::{Source, Trial};
use crate::judge::Verdict;
use crate::report::counted;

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
    /// Each input that was compared in whole, by its size and what answered it.
    compared: Vec<(Option<InputSize>, Source)>,
    /// For each other input that was run to its end, its cases that were compared and that were not.
    in_part: Vec<(u64, u64)>,
    unfinished: u64,
    /// The input that is being judged. An error must not lose it.
    pub at_hand: Option<(Turn, Vec<u8>)>,
    pub(super) closing_note: Option<String>,
}

/// The size of an input, unless it is from the user's generator, and its seed.
pub type Turn = (Option<InputSize>, u64);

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
            compared: Vec::new(),
            in_part: Vec::new(),
            unfinished: 0,
            at_hand: None,
            closing_note: None,
        }
    }

    pub(super) fn status(&self, text: &str) {
        let spent = self.started.elapsed().as_secs();
        self.progress.set_message(format!("{spent} s: {text}"));
    }

    pub(super) fn begin(&mut self, turn: Turn, input: &[u8]) {
        self.status(&format!(
            "passed {}",
            counted(self.compared.len() as u64, "input")
        ));
        self.at_hand = Some((turn, input.to_vec()));
    }

    /// Prints `remark` with its `detail`, unless it has been made before.
    pub(super) fn remark(&mut self, remark: &str, detail: &str) -> io::Result<()> {
        match self.said.insert(remark.to_owned()) {
            true => (self.progress).suspend(|| writeln!(stdout(), "  {remark} ({detail})")),
            false => Ok(()),
        }
    }

    /// Counts a trial that did not fail, and prints what is new in it.
    pub(super) fn record(&mut self, trial: &Trial, (size, seed): Turn) -> io::Result<()> {
        let place = &place(size, seed);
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
        match trial.source() {
            _ if trial.exceeds_a_limit() => self.unfinished += 1,
            Some(source) => self.compared.push((size, source)),
            None => self.in_part.push(trial.cases),
        }
        Ok(())
    }

    /// Only what was compared counts as passed, and a search that compared nothing is an error.
    pub(super) fn passed(&self, first_seed: u64, examiner: &Examiner) -> Result<()> {
        self.progress.finish_and_clear();
        let (mut lines, spent) = (Vec::new(), self.started.elapsed().as_secs_f64());
        let referee = [Search, Formula, Both].map(Source::Referee);
        for source in referee.into_iter().chain([Source::Brute, Source::Package]) {
            let count = self.compared.iter().filter(|it| it.1 == source).count();
            lines.extend((count > 0).then(|| format!("{count} answered by {source}.")));
        }
        let compared: u64 = self.in_part.iter().map(|it| it.0).sum();
        if !self.in_part.is_empty() {
            let others = if compared > 0 {
                format!(", whose other {compared} cases passed")
            } else {
                String::new()
            };
            lines.push(format!(
                "Not compared: {} with no answer, run only for time, memory and crashes. \
                 They are in {}{others}.",
                counted(self.in_part.iter().map(|it| it.1).sum(), "case"),
                counted(self.in_part.len() as u64, "more input"),
            ));
        }
        if let Some(doubt) = examiner.package.and_then(|it| it.doubt()) {
            lines.push(format!("The problem's package gave no answers: {doubt:#}."));
        }
        if self.unfinished > 0 {
            let inputs = counted(self.unfinished, "more input");
            lines.push(format!(
                "Not compared to the end: {inputs}, stopped at a limit."
            ));
        }
        if let Some(guard) = &examiner.guard {
            let runs = counted(guard.finished, "run");
            lines.push(format!(
                "No bad index or pointer in {runs} of a build that checks them."
            ));
        }
        lines.extend(self.closing_note.clone());
        let lines = lines.join("\n  ");
        ensure!(
            !self.compared.is_empty() || compared > 0,
            "no case could be compared, so nothing has passed\n  {lines}"
        );
        let tally = self.tally();
        Ok(writeln!(
            stdout(),
            "  Passed {tally} in {spent:.1} s, from seed {first_seed}.\n  {lines}"
        )?)
    }

    fn tally(&self) -> String {
        let count = |size| self.compared.iter().filter(|it| it.0 == size).count();
        match [None, Some(Small), Some(Edge), Some(Modest), Some(Max)].map(count) {
            [0, small, edge, 0, max] => format!("{small} small, {edge} edge and {max} max inputs"),
            [0, small, edge, modest, max] => {
                format!("{small} small, {edge} edge, {modest} modest and {max} max inputs")
            }
            [seeded, ..] => counted(seeded as u64, "input"),
        }
    }

    /// Clears the progress, and drops from `failure` the warnings that have been given.
    pub fn close(self, failure: &mut Failure) {
        self.progress.finish_and_clear();
        let warnings = &mut failure.trial.judgement.warnings;
        warnings.retain(|it| !self.said.contains(&format!("warning: {it}")));
    }
}
