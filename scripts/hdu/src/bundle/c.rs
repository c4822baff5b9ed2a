//! Makes the C.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use hdu_bundle_c::{Solution, Toolchain};

use super::cause::Cause;
use super::file;
use super::proof::{Proof, Submission};
use crate::problem::Workspace;

const MAY_WRAP: &str = "If the native program is right, a usize may need more than 32 bits: \
    remove `usize-bits = 32` from the manifest.";

/// Each is looked for only when it is needed, since that may mean a download.
#[derive(Default)]
pub struct Toolchains {
    wide: OnceLock<Result<Toolchain>>,
    narrow: OnceLock<Result<Toolchain>>,
}

impl Toolchains {
    pub fn get(&self, is_narrow: bool) -> Result<&Toolchain> {
        let found = match is_narrow {
            true => self.narrow.get_or_init(Toolchain::find_narrow),
            false => self.wide.get_or_init(Toolchain::find_wide),
        };
        found.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn bundle(&self, workspace: &Workspace, proof: &Proof) -> Result<Submission> {
        let (problem, judge) = (proof.problem, proof.standard.judge);
        let (binary, main) = workspace.binary_of(problem)?;
        let solution = Solution {
            workspace: workspace.root(),
            build_folder: &workspace.target().join("wasm"),
            package: &problem.package.repr,
            binary,
            main,
            heading: &proof.heading(),
            memory_limit_kib: problem.limits.memory_kib,
            max_bytes: judge.source_bytes - file::SEAL_BYTES,
            uses_gcc_pragmas: judge.takes_gcc_pragmas,
        };
        // A narrow `usize` wraps in silence, which only the largest inputs can show.
        let is_narrow = problem.allows_narrow && proof.reaches_the_bounds();
        let bundle = hdu_bundle_c::bundle(self.get(is_narrow)?, &solution)?;
        let proved = proof.prove(&bundle.text, &bundle.largest_parts);
        proved.map_err(|error| match error.downcast_ref() {
            Some(Cause::Answer | Cause::Panic) if is_narrow => anyhow!("{error:#}\n  {MAY_WRAP}"),
            _ => error,
        })
    }
}
