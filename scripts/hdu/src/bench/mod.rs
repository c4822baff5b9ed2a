//! Times a solution beside C baselines, on one input and in one run.

pub mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::build::compiler;
use crate::run::{Ending, Limits, Program, Run};

const SEED: u64 = 1;
/// The flags with which a C submission is timed.
const SUBMISSION_BUILDS: [&[&str]; 3] = [&["-O2"], &[], &["-O2", "-m32"]];

/// The programs that every solution is timed against.
pub struct Bench {
    folder: TempDir,
    scanf: Program,
    byte_scan: Program,
    rounds: u32,
}

/// What is timed for one problem.
pub struct Entry<'a> {
    pub solution: &'a Program,
    pub referee: &'a Path,
    /// A C solution of the usual kind, for a problem in which reading is not the work.
    pub own_baseline: Option<PathBuf>,
    pub sample: PathBuf,
    /// The text of the C submission.
    pub submission: Option<String>,
}

/// Times are in seconds.
pub struct Measurement {
    pub input_bytes: usize,
    pub solution: f64,
    pub scanf: f64,
    pub byte_scan: f64,
    pub peak_kib: Option<u64>,
    /// How many times as long ten times the input takes.
    pub growth: f64,
    /// How many times as fast as its own baseline: on the large input, and on the sample.
    pub against_own: Option<[f64; 2]>,
    /// How many times as long each of [`SUBMISSION_BUILDS`] takes, where it compiles.
    pub submission: Vec<Option<f64>>,
}

impl Bench {
    pub fn new(rounds: u32) -> Result<Self> {
        let folder = crate::run::scratch::folder()?;
        let baseline = |text, name| compile_c(text, &["-O2"], folder.path(), name);
        let scanf = baseline(include_str!("scanf.c"), "scanf")?;
        let byte_scan = baseline(include_str!("byte_scan.c"), "byte_scan")?;
        Ok(Self {
            folder,
            scanf,
            byte_scan,
            rounds,
        })
    }

    pub fn measure(&self, entry: &Entry) -> Result<Measurement> {
        let folder = self.folder.path();
        let (input, tenfold) = (folder.join("input"), folder.join("tenfold"));
        let mut referee = crate::run::referee::start(entry.referee)?;
        let text = referee.generate_for_bench(SEED, 1)?;
        fs::write(&input, &text)?;
        fs::write(&tenfold, referee.generate_for_bench(SEED, 10)?)?;

        let mut trials = vec![
            (entry.solution, &*input),
            (&self.scanf, &input),
            (&self.byte_scan, &input),
            (entry.solution, &tenfold),
        ];
        let mut submissions = Vec::new();
        if let Some(text) = &entry.submission {
            for (index, flags) in SUBMISSION_BUILDS.iter().enumerate() {
                // Many machines have no 32-bit libraries, and the table then shows a gap.
                submissions
                    .push(compile_c(text, flags, folder, &format!("submission{index}")).ok());
            }
        }
        trials.extend(submissions.iter().flatten().map(|it| (it, &*input)));
        let times = self.best_times(&trials)?;

        let mut submission_times = times[4..].iter().map(|time| time / times[0]);
        let against_own = entry
            .own_baseline
            .as_ref()
            .map(|source| self.against_own(entry, source, &input));
        Ok(Measurement {
            input_bytes: text.len(),
            solution: times[0],
            scanf: times[1],
            byte_scan: times[2],
            peak_kib: run(entry.solution, &input)?.usage.peak_kib,
            growth: times[3] / times[0],
            against_own: against_own.transpose()?,
            submission: submissions
                .iter()
                .map(|built| built.as_ref().and_then(|_| submission_times.next()))
                .collect(),
        })
    }

    fn against_own(&self, entry: &Entry, source: &Path, input: &Path) -> Result<[f64; 2]> {
        let text = fs::read_to_string(source)?;
        let baseline = compile_c(&text, &["-O2"], self.folder.path(), "own")?;
        let compare = |input: &Path| {
            let (theirs, ours) = (run(&baseline, input)?, run(entry.solution, input)?);
            ensure!(
                crate::judge::compare::outputs(&theirs.stdout, &ours.stdout).is_none(),
                "{} and the solution disagree",
                source.display()
            );
            let times = self.best_times(&[(&baseline, input), (entry.solution, input)])?;
            Ok(times[0] / times[1])
        };
        Ok([compare(input)?, compare(&entry.sample)?])
    }

    /// The programs take turns, so that a slow spell of the machine touches them all.
    fn best_times(&self, trials: &[(&Program, &Path)]) -> Result<Vec<f64>> {
        let mut best = vec![f64::INFINITY; trials.len()];
        for _ in 0..self.rounds {
            for (best, (program, input)) in best.iter_mut().zip(trials) {
                *best = best.min(run(program, input)?.usage.wall_time.as_secs_f64());
            }
        }
        Ok(best)
    }
}

fn run(program: &Program, input: &Path) -> Result<Run> {
    let generous = Limits::new(Duration::from_secs(120), 4 << 20).with_room_for(1 << 30);
    let run = program.run(input, generous)?;
    match &run.ending {
        Ending::Success => Ok(run),
        Ending::Failure(status, _) => bail!("{} failed: {status}", program.path.display()),
        Ending::Exceeded(_) => bail!("{} took over two minutes or 4 GiB", program.path.display()),
    }
}

fn compile_c(text: &str, flags: &[&str], folder: &Path, name: &str) -> Result<Program> {
    let source = format!("{name}.c");
    fs::write(folder.join(&source), text)?;
    let compiler = compiler::C
        .find()?
        .context("the baselines need a C compiler (gcc or clang)")?;
    compiler::compile_c(&compiler, flags, folder, &source)
}
