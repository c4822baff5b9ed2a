//! Makes a problem's submission: one file that a judge takes, and that has been proved.

mod c;
mod cause;
pub mod file;
mod language;
mod portability;
mod proof;
mod rust;

use anyhow::Result;

pub use self::language::Language;
pub use self::proof::{Proof, Submission};
use crate::workspace::{Problem, Workspace};

pub enum Bundler {
    C(c::Toolchains),
    Rust,
}

impl Bundler {
    /// Fails if there is no toolchain for `problems`.
    pub fn new(language: Language, problems: &[&Problem]) -> Result<Self> {
        Ok(match language {
            Language::C => Self::C(c::Toolchains::find(problems)?),
            Language::Rust => Self::Rust,
        })
    }

    pub fn bundle(
        &self,
        workspace: &Workspace,
        proof: &Proof,
        portable: bool,
    ) -> Result<Submission> {
        let problem = proof.problem;
        let heading = format!("{} ({})", problem.origin, problem.name);
        let (language, mut submission) = match self {
            Self::C(toolchains) => (Language::C, toolchains.bundle(workspace, proof, &heading)?),
            Self::Rust => (Language::Rust, rust::bundle(workspace, proof, &heading)?),
        };
        if portable {
            portability::prove(&submission.text, language, proof, workspace)?;
            submission.evidence += ", with every compiler";
        }
        submission.warnings.extend(proof.weaknesses.clone());
        Ok(submission)
    }
}
