//! The problem's own package, which answers what is too large for a referee that has no formula.

use std::cell::OnceCell;

use anyhow::{Context, Result, ensure};
use hdu_referee::{Client, Size};

use super::helper::Helper;
use crate::problem::{Problem, Workspace, cases};
use crate::run::Program;
use crate::{build, judge};

const SMALL_INPUTS: u64 = 5;

pub struct Package<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    /// Built and tested when it is first needed.
    tested: OnceCell<Result<Helper>>,
}

impl<'a> Package<'a> {
    pub fn new((workspace, problem): (&'a Workspace, &'a Problem)) -> Self {
        let tested = OnceCell::new();
        Self {
            workspace,
            problem,
            tested,
        }
    }

    /// `None` if it cannot be trusted, as when it is still the example that `new` wrote.
    pub fn helper(&self, referee: &mut Client) -> Option<&Helper> {
        self.tested.get_or_init(|| self.test(referee)).as_ref().ok()
    }

    /// Why it was asked for and not used.
    pub fn doubt(&self) -> Option<&anyhow::Error> {
        self.tested.get()?.as_ref().err()
    }

    fn test(&self, referee: &mut Client) -> Result<Helper> {
        let program: Program = build::solutions(self.workspace, &[self.problem])?.remove(0)?;
        let standard = self.problem.standard();
        let folder = self.workspace.testdata().join(&self.problem.name);
        for case in cases::find(&folder).unwrap_or_default() {
            let judgement = judge::input(&program, &case.input, &case.expected()?, &standard)?;
            ensure!(judgement.verdict.is_accepted(), "it fails `{}`", case.name);
        }
        let helper = Helper::of_package(program, standard.limits)?;
        for seed in 1..=SMALL_INPUTS {
            let input = referee.generate(Size::Small, seed)?;
            let input = referee.answerable(&input)?;
            let expected = referee
                .answer(&input)
                .context("the search cannot test it")?;
            let answer = helper.answer(input.as_bytes(), "a small input")?;
            let difference =
                (standard.comparison).difference(expected.output.as_bytes(), &answer.output);
            ensure!(difference.is_none(), "it disagrees with the search");
        }
        Ok(helper)
    }
}
