//! A rule's table, or one for each of the first values of its parameters.

use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};

use super::Game;
use crate::rule::Rule;
use crate::solver::{self, Size, Solver};

/// One game, solved for every opening with numbers up to `upto`.
pub struct Solved<'a> {
    pub rule: &'a Rule,
    pub solver: &'a dyn Solver,
    pub upto: u64,
    pub parameters: &'a [u64],
    /// How far the farthest parameter is from its least.
    pub farthest: u64,
}

impl Game {
    /// Goes as far as `upto`, or without it as near to `size` as the limits allow. `counts` are
    /// how many values each parameter takes, where there are one to four.
    pub(super) fn each_table(
        &self,
        rule: &Rule,
        upto: Option<u64>,
        size: impl Fn(&Rule) -> Size,
        counts: [u64; 4],
        mut visit: impl FnMut(Solved) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let all = match (rule.written(), rule.parameters().len()) {
            (Some(written), count @ 1..) => written
                .openings
                .first_parameters(written.width(), counts[count - 1]),
            _ => vec![(Vec::new(), 0)],
        };
        ensure!(
            !all.is_empty(),
            "`where` allows none of the first values of the parameters; start each range at its least value, or use --set"
        );
        for (parameters, farthest) in &all {
            let instance = rule.with(parameters)?;
            let rule = instance.as_ref().unwrap_or(rule);
            let solved = match upto {
                Some(upto) => solver::for_table(rule, upto, self.limit).map(|it| (it, upto)),
                None => solver::for_table_towards(
                    rule,
                    Size {
                        shares: all.len() as u64,
                        ..size(rule)
                    },
                    self.limit,
                ),
            };
            let (solver, upto) = if instance.is_some() {
                solved.with_context(|| format!("in {rule}"))?
            } else {
                solved?
            };
            if visit(Solved {
                rule,
                solver: &*solver,
                upto,
                parameters,
                farthest: *farthest,
            })?
            .is_break()
            {
                break;
            }
        }
        Ok(())
    }
}

/// As in "every n from 0 to 99", for so many tables.
pub fn covered(rule: &Rule, from: u64, upto: u64, tables: usize) -> String {
    let (names, parameters) = (rule.variables(), rule.parameters().join(", "));
    let mut conditions = rule
        .written()
        .into_iter()
        .flat_map(|it| &it.openings.conditions);
    let is_narrowed = conditions.any(|it| (0..names.len()).any(|name| it.uses(name)));
    let allowed = if is_narrowed {
        " that `where` allows"
    } else {
        ""
    };
    let choices = if parameters.is_empty() {
        String::new()
    } else {
        format!(", with the first {tables} choices of {parameters}")
    };
    format!(
        "every {} from {from} to {upto}{allowed}{choices}",
        names.join(", ")
    )
}
