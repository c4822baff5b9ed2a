//! The options that say how a solution is built and judged.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;

use super::retype::quoted;
use crate::build::{self, Checks, Compiled, Solution};
use crate::judge::Standard;
use crate::judge::checker::Checker;
use crate::judge::compare::Comparison;
use crate::problem::Problem;
use crate::problem::judges::{self, Judge};
use crate::run::Limits;

#[derive(clap::Args)]
pub struct GivenLimits {
    /// CPU time for one input [default: the problem's, or the judge's usual one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    time_limit_ms: Option<u32>,

    /// Peak memory [default: the problem's, or the judge's usual one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit_kib: Option<u32>,
}

impl GivenLimits {
    pub fn over(&self, usual: Limits) -> Limits {
        let time = self
            .time_limit_ms
            .map(|it| Duration::from_millis(it.into()));
        let memory_kib = self.memory_limit_kib.map_or(usual.memory_kib, u64::from);
        Limits::new(time.unwrap_or(usual.time), memory_kib)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    #[arg(long, value_name = "NAME", value_parser = Judge::parse)]
    #[arg(help = format!("Judge as this one does: {} [default: the problem's; with none, generous limits]", Judge::keys()))]
    judge: Option<&'static Judge>,

    #[command(flatten)]
    limits: GivenLimits,

    /// exact, lines, tokens, float, or float:EPS for an absolute or relative error other than 1e-6 [default: the problem's, or the judge's]
    #[arg(long, value_name = "HOW")]
    compare: Option<Comparison>,

    /// Let this program judge each output; it is called as testlib's are: FILE INPUT OUTPUT ANSWER
    #[arg(long, value_name = "FILE", conflicts_with = "compare")]
    checker: Option<PathBuf>,

    #[arg(skip)]
    compiled_checker: OnceLock<Arc<Checker>>,

    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long, requires = "solution")]
    sanitize: bool,
}

impl Judging {
    pub fn judge(&self, problem: Option<&Problem>) -> &'static Judge {
        (self.judge.or(problem.map(|it| it.origin.site()))).unwrap_or(&judges::ANY)
    }

    /// Makes the user's solution ready to run.
    pub fn prepare(&self, file: &Path, problem: Option<&Problem>) -> Compiled<Solution> {
        let checks = if self.sanitize {
            Checks::All
        } else {
            Checks::None
        };
        build::prepare(file, self.judge(problem), checks)
    }

    /// The same program with checks of each index and pointer, if it lacks them and can have them.
    pub fn prepare_guard(&self, file: &Path, problem: Option<&Problem>) -> Option<Solution> {
        let build = || {
            build::prepare(file, self.judge(problem), Checks::Bounds)
                .ok()?
                .ok()
        };
        (build::is_c_family(file) && !self.sanitize).then(build)?
    }

    /// The first call compiles the checker.
    pub fn standard(&self, problem: Option<&Problem>) -> Result<Standard> {
        let judge = self.judge(problem);
        let mut standard = problem.map_or(Standard::usual(judge), |it| it.standard_on(judge));
        standard.limits = self.limits.over(standard.limits);
        standard.comparison = self.compare.unwrap_or(standard.comparison);
        if let (Some(file), None) = (&self.checker, self.compiled_checker.get()) {
            let checker = Checker::prepare(file)?;
            self.compiled_checker.get_or_init(|| Arc::new(checker));
        }
        standard.checker = self.compiled_checker.get().cloned();
        Ok(standard)
    }

    /// The options as they were given, each after a space, for a command that repeats the run.
    pub fn typed(&self) -> String {
        let options = [
            self.judge.map(|it| format!(" --judge {}", it.key)),
            self.limits
                .time_limit_ms
                .map(|it| format!(" --time-limit-ms {it}")),
            (self.limits.memory_limit_kib).map(|it| format!(" --memory-limit-kib {it}")),
            self.compare.map(|it| format!(" --compare {it}")),
            (self.checker.as_deref()).map(|it| format!(" --checker {}", quoted(it))),
            self.sanitize.then(|| " --sanitize".into()),
        ];
        options.into_iter().flatten().collect()
    }
}
