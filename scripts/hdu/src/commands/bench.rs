//! `hdu bench`: times solutions on large input, beside C baselines.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use itertools::izip;

use crate::bench::{Bench, Entry, table};
use crate::build;
use crate::bundle::{self, Language, Proof, Toolchains};
use crate::problem::Workspace;

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Run each program this many times, and take its best time
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// Also time the C submissions against the native binaries
    #[arg(long)]
    submissions: bool,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let (problems, mut failures) = workspace.select(&arguments.problems);
    let bench = Bench::new(arguments.rounds)?;
    let toolchains = Toolchains::default();
    let solutions = build::solutions(workspace, &problems)?;
    let referees = build::referees(workspace, &problems)?;

    write!(io::stdout(), "{}", table::heading(arguments.submissions))?;
    let mut results = Vec::new();
    for (problem, solution, referee) in izip!(problems, solutions, referees) {
        let name = problem.name.as_str();
        let folder = workspace.root().join("problems").join(name);
        let own_baseline = folder.join("baseline.c");
        let testdata = workspace.testdata().join(name);
        let [sample, example] = ["sample.in", "example.in"].map(|it| testdata.join(it));
        let sample = if sample.exists() { sample } else { example };
        let measure = || {
            let (solution, referee) = (solution?, referee?);
            let bundle = || {
                let built = Some(Ok((solution.clone(), referee.clone())));
                let proof =
                    Proof::new((workspace, problem), problem.standard(), Language::C, built)?;
                anyhow::Ok(bundle::make(workspace, &proof, &toolchains, false)?.text)
            };
            bench.measure(&Entry {
                solution: &solution,
                referee: &referee,
                own_baseline: own_baseline.exists().then_some(own_baseline),
                sample,
                submission: arguments.submissions.then(bundle).transpose()?,
            })
        };
        match measure() {
            Ok(measured) => {
                write!(io::stdout(), "{}", table::row(name, &measured))?;
                results.push((name, measured));
            }
            Err(error) => failures.push(error.context(format!("cannot time {name}"))),
        }
    }
    write!(io::stdout(), "{}", table::summary(&results))?;
    for error in &failures {
        writeln!(io::stderr(), "error: {error:#}")?;
    }
    Ok(ExitCode::from(u8::from(!failures.is_empty())))
}
