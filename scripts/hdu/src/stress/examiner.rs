//! Judges a program on one input.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use bstr::ByteSlice;
use hdu_referee::Client;
use tempfile::TempDir;

use super::guard::Guard;
use super::package::Package;
use super::trial::{Expected, Source, Trial};
use crate::judge::{self, Judgement, Standard, Verdict};
use crate::report;
use crate::run::{Limits, Program};

pub struct Examiner<'a> {
    program: &'a Program,
    pub(super) standard: Standard,
    /// Asked whether a difference matters. Our own solutions have none, and must match exactly.
    arbiter: Option<Client>,
    pub guard: Option<Guard<'a>>,
    pub package: Option<&'a Package<'a>>,
    scratch: TempDir,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program, standard: Standard, arbiter: Option<Client>) -> Result<Self> {
        Ok(Self {
            program,
            standard,
            arbiter,
            guard: None,
            package: None,
            scratch: crate::run::scratch::folder()?,
        })
    }

    /// Where the referee cannot answer every case, compares those that it can, and then runs the
    /// whole input, with the package's answer or with none.
    pub fn examine(&mut self, referee: &mut Client, input: &str) -> Result<Trial> {
        let error = match referee.answer(input) {
            Ok(answer) => return self.trial(input.as_bytes(), Some(answer.into())),
            Err(error) => referee_failed(error),
        };
        let part = referee.answerable(input).map_err(referee_failed)?;
        ensure!(part != input, error);
        if !part.is_empty() {
            let trial = self.examine(referee, &part)?;
            if !trial.judgement.verdict.is_accepted() {
                return Ok(trial);
            }
        }
        if let Some(package) = self.package.and_then(|it| it.helper(referee))
            && let Ok(answer) = package.answer_within(package.limits.time, input.as_bytes())?
        {
            return self.trial(input.as_bytes(), Some(answer));
        }
        let audit = referee.audit(input).map_err(referee_failed)?;
        Ok(Trial {
            cases: (audit.cases - audit.unanswered, audit.unanswered),
            ..self.trial(input.as_bytes(), None)?
        })
    }

    /// Adds to a failure the bad index or pointer that may lie behind it.
    pub fn explain(&mut self, failure: &mut Trial) -> Result<()> {
        let (file, limits) = (self.saved(&failure.input)?, self.standard.limits);
        if let Some(guard) = self.guard.as_mut().filter(|it| !it.has_struck)
            && let Some(found) = guard.check(&file, limits)?
        {
            let report = report::details(&found).join("\n       ");
            (failure.judgement.warnings).push(format!("a second build was {report}"));
        }
        Ok(())
    }

    fn saved(&self, input: &[u8]) -> Result<PathBuf> {
        let file = self.scratch.path().join("input");
        fs::write(&file, input).context("cannot write a temporary file")?;
        Ok(file)
    }

    /// What this program gets, where a problem sets `limits`.
    pub(super) fn allowed(&self, limits: Limits) -> Limits {
        self.program.allowed(limits)
    }

    pub(super) fn trial(&mut self, input: &[u8], answer: Option<Expected>) -> Result<Trial> {
        self.trial_within(self.standard.limits, input, answer)
    }

    pub(super) fn trial_within(
        &mut self,
        limits: Limits,
        input: &[u8],
        answer: Option<Expected>,
    ) -> Result<Trial> {
        let limits = Limits {
            stops_on_time: true,
            ..limits
        };
        let (file, mut standard) = (self.saved(input)?, self.standard.with_limits(limits));
        let mut judgement = match &answer {
            Some(answer) => {
                let judgement = judge::input(self.program, &file, &answer.output, &standard)?;
                self.arbitrate(judgement, input, answer.source)?
            }
            None => {
                // It would be shown an empty answer.
                standard.checker = None;
                let mut judgement = judge::input(self.program, &file, b"", &standard)?;
                if let Verdict::WrongAnswer(_) | Verdict::PresentationError(_) = judgement.verdict {
                    (judgement.verdict, judgement.advice) = (Verdict::Accepted, None);
                }
                judgement
            }
        };
        if let Some(guard) = self.guard.as_mut().filter(|it| it.is_due())
            && judgement.verdict.is_accepted()
        {
            judgement = guard.check(&file, limits)?.unwrap_or(judgement);
        }
        Ok(Trial {
            input: input.to_owned(),
            answer,
            judgement,
            cases: (0, 0),
        })
    }

    fn arbitrate(
        &mut self,
        mut judgement: Judgement,
        input: &[u8],
        source: Source,
    ) -> Result<Judgement> {
        if let (Verdict::WrongAnswer(_), Some(arbiter)) = (&judgement.verdict, &mut self.arbiter) {
            match arbiter.tolerates(&input.to_str_lossy(), &judgement.output) {
                Ok(Some(reason)) => judgement.verdict = Verdict::Tolerated(reason),
                // A program may answer what the referee cannot.
                Err(error) if source.method().is_some() => return Err(referee_failed(error)),
                _ => {}
            }
        }
        Ok(judgement)
    }
}

pub fn start(referee: &Path) -> Result<Client> {
    crate::run::referee::start(referee).map_err(referee_failed)
}

/// Not a context: a broken pipe to the referee would then be taken for a closed stdout.
pub fn referee_failed(error: io::Error) -> anyhow::Error {
    anyhow!("the referee failed: {error}")
}
