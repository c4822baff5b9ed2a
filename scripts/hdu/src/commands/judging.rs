//! The options that say how a solution is built and judged.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;

use super::retype::quoted;
use crate::checker::Checker;
use crate::compare::Comparison;
use crate::run::Limits;
use crate::standard::Standard;
use crate::workspace::Problem;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    /// CPU time for one input [default: the problem's, or 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    time_limit_ms: Option<u32>,

    /// Peak memory [default: the problem's, or 32768]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit_kib: Option<u32>,

    /// exact, tokens, float, or float:EPS for an absolute or relative error other than 1e-6 [default: the problem's, or exact]
    #[arg(long, value_name = "HOW")]
    compare: Option<Comparison>,

    /// Let this program judge each output; it is called as testlib's are: FILE INPUT OUTPUT ANSWER
    #[arg(long, value_name = "FILE", conflicts_with = "compare")]
    checker: Option<PathBuf>,

    #[arg(skip)]
    compiled_checker: OnceLock<Arc<Checker>>,

    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long, requires = "solution")]
    pub sanitize: bool,
}

impl Judging {
    /// The first call compiles the checker.
    pub fn standard(&self, problem: Option<&Problem>) -> Result<Standard> {
        let usual = || Standard::new(Limits::USUAL, Comparison::default());
        let mut standard = problem.map_or_else(usual, Problem::standard);
        if let Some(time) = self.time_limit_ms {
            standard.limits.time = Duration::from_millis(time.into());
        }
        if let Some(memory) = self.memory_limit_kib {
            standard.limits.memory_kib = memory.into();
        }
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
            self.time_limit_ms
                .map(|it| format!(" --time-limit-ms {it}")),
            (self.memory_limit_kib).map(|it| format!(" --memory-limit-kib {it}")),
            self.compare.map(|it| format!(" --compare {it}")),
            (self.checker.as_deref()).map(|it| format!(" --checker {}", quoted(it))),
            self.sanitize.then(|| " --sanitize".into()),
        ];
        options.into_iter().flatten().collect()
    }
}
