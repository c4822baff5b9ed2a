//! Runs every check that the workspace has for one problem. Nothing here prints.

mod bounds;
mod committed;
mod findings;
mod generated;
mod wrong;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use hdu_referee::Client;
use itertools::izip;

pub use self::findings::{Findings, Grade};
use crate::problem::{Problem, Workspace};
use crate::run::{Limits, Program};
use crate::{build, stress};

/// For runs that the problem's limits were not set for. It only stops one that would never end.
const PATIENT: Limits = Limits::new(Duration::from_secs(30), 2 << 20);

/// A problem, with all that its checks run.
pub struct Subject<'a> {
    problem: &'a Problem,
    testdata: PathBuf,
    solution: Result<Program>,
    /// Built only if there is input for it.
    unoptimised: Option<Result<Program>>,
    referee: Option<Result<PathBuf>>,
}

/// What a solution, right or wrong, is held to.
struct Evidence<'a> {
    problem: &'a Problem,
    testdata: &'a Path,
    referee: Option<Client>,
}

impl<'a> Subject<'a> {
    pub fn build(workspace: &Workspace, problems: &[&'a Problem]) -> Result<Vec<Self>> {
        let testdata = |problem: &Problem| workspace.testdata().join(&problem.name);
        let mut bounded = problems.to_vec();
        bounded.retain(|problem| bounds::has_cases(&testdata(problem)));
        let solutions = build::solutions(workspace, problems)?;
        let referees = build::referees(workspace, problems)?;
        let unoptimised = build::solutions_in("dev", workspace, &bounded)?;
        let mut unoptimised = bounded.iter().zip(unoptimised).peekable();
        let subject = |(&problem, solution, referee): (&&'a Problem, _, _)| Self {
            problem,
            testdata: testdata(problem),
            solution,
            unoptimised: (unoptimised.next_if(|it| it.0.name == problem.name)).map(|it| it.1),
            referee: workspace.has_referee(problem).then_some(referee),
        };
        Ok(izip!(problems, solutions, referees).map(subject).collect())
    }

    pub fn verify(self) -> Findings {
        let mut findings = Findings::default();
        let Some(solution) = findings.attempt("solution", self.solution) else {
            return findings;
        };
        let evidence = &mut Evidence {
            problem: self.problem,
            testdata: &self.testdata,
            referee: start(self.referee, &mut findings),
        };
        committed::check(&solution, evidence, &mut findings);
        generated::check(&solution, evidence, &mut findings);
        if let Some(built) = self.unoptimised
            && let Some(program) = findings.attempt("solution", built)
        {
            bounds::check(
                &program,
                &self.testdata,
                evidence.problem.standard().comparison,
                &mut findings,
            );
        }
        wrong::check(evidence, &mut findings);
        findings
    }
}

/// The referee if it can be asked, or else a finding that says why not.
fn start(built: Option<Result<PathBuf>>, findings: &mut Findings) -> Option<Client> {
    let lack = match built {
        None => "there is none",
        Some(built) => {
            let path = findings.attempt("referee", built)?;
            let mut client = findings.attempt("referee", stress::start(&path))?;
            match client.count_is_stated() {
                Err(error) if error.kind() == ErrorKind::Unsupported => "it is not filled in",
                Err(error) => return findings.attempt("referee", Err(error.into())),
                Ok(_) => return Some(client),
            }
        }
    };
    let text = format!("{lack}, so no answer is confirmed and no input is generated");
    findings.add(Grade::Unchecked, "referee", text);
    None
}
