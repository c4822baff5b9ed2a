//! Judges a user's own program on test data. Nothing here prints.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bstr::ByteSlice;
use hdu_referee::Client;
use tempfile::TempDir;

use crate::build;
use crate::judge::{self, Judgement, Standard, Verdict, compare};
use crate::problem::cases::Case;
use crate::problem::{Named, Problem, Workspace};
use crate::run::{Program, scratch};

pub struct OwnJudge<'a> {
    standard: Standard,
    /// The problem, until its referee is first needed.
    unasked: Named<'a>,
    referee: Option<Client>,
}

impl<'a> OwnJudge<'a> {
    pub fn new(standard: Standard, problem: Named<'a>) -> Self {
        Self {
            standard,
            unasked: problem,
            referee: None,
        }
    }

    /// Unlike our own solutions, this one may differ where the statement leaves the output open.
    pub fn case(&mut self, program: &Program, case: &Case) -> Result<Judgement> {
        let expected = case.expected()?;
        let (_folder, input) = saved(&clean(read(&case.input)?))?;
        let mut judgement = judge::input(program, &input, &expected, &self.standard)?;
        // If the referee cannot say, as of input outside the bounds, the verdict stands.
        if matches!(judgement.verdict, Verdict::WrongAnswer(_))
            && let Some(referee) = self.referee()
            && let Ok(Some(reason)) = judge::excuse(referee, case, &judgement)
        {
            judgement.verdict = Verdict::Tolerated(reason);
        }
        Ok(judgement)
    }

    fn referee(&mut self) -> Option<&mut Client> {
        if let Some((workspace, problem)) = self.unasked.take() {
            self.referee = referee(workspace, problem).ok();
        }
        self.referee.as_mut()
    }
}

/// Builds and starts the problem's referee.
pub fn referee(workspace: &Workspace, problem: &Problem) -> Result<Client> {
    let path = build::referees(workspace, &[problem])?.remove(0)?;
    Ok(crate::run::referee::start(&path)?)
}

/// Input as a program would read it on a judge, whichever tool wrote it.
pub fn clean(input: Vec<u8>) -> Vec<u8> {
    compare::decode(input).replace("\r\n", "\n")
}

/// A temporary file, which lasts as long as the folder.
pub fn saved(input: &[u8]) -> Result<(TempDir, PathBuf)> {
    let folder = scratch::folder()?;
    let file = folder.path().join("input");
    fs::write(&file, input).context("cannot write a temporary file")?;
    Ok((folder, file))
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
