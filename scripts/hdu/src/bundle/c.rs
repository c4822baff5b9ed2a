//! Makes the C: with a 64-bit `usize` and a large stack, or else with what fits.

use std::sync::OnceLock;

use anyhow::{Error, Result, anyhow, bail};
use hdu_bundle_c::{Solution, Stack, StaticDataTooLarge, Toolchain};

use super::cause::Cause;
use super::file;
use super::language::Language;
use super::proof::{MAX_BYTES, Proof, Submission};
use crate::workspace::{Problem, Workspace};

/// Each is looked for only when it is needed, since that may mean a download.
#[derive(Default)]
pub struct Toolchains {
    wide: OnceLock<Result<Toolchain>>,
    narrow: OnceLock<Result<Toolchain>>,
}

impl Toolchains {
    pub fn find(problems: &[&Problem]) -> Result<Self> {
        let toolchains = Self::default();
        if problems.iter().any(|it| !it.is_wide) || toolchains.get(true).is_err() {
            toolchains.get(false)?;
        }
        Ok(toolchains)
    }

    fn get(&self, is_wide: bool) -> Result<&Toolchain> {
        let found = match is_wide {
            true => self.wide.get_or_init(Toolchain::find_wide),
            false => self.narrow.get_or_init(Toolchain::find),
        };
        found.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn bundle(
        &self,
        workspace: &Workspace,
        proof: &Proof,
        heading: &str,
    ) -> Result<Submission> {
        let (binary, main) = workspace.binary_of(proof.problem)?;
        let solution = Solution {
            workspace: workspace.root(),
            build_folder: &workspace.target().join("wasm"),
            package: &proof.problem.package.repr,
            binary,
            main,
            heading,
            memory_limit_kib: proof.problem.limits.memory_kib,
            max_bytes: MAX_BYTES - file::SEAL_BYTES,
        };
        let make = |is_wide| with_a_stack_that_fits(self.get(is_wide)?, &solution, proof);
        if !proof.problem.is_wide {
            return make(false).map_err(|error| match error.downcast_ref() {
                Some(Cause::Answer | Cause::Panic) => anyhow!("{error:#}\n  {MAY_WRAP}"),
                _ => error,
            });
        }
        let (reason, narrow) = match make(true) {
            Ok(wide) if wide.too_slow.is_none() => return Ok(wide),
            Ok(wide) => match make(false) {
                Ok(narrow) if narrow.too_slow.is_none() => {
                    (wide.too_slow.unwrap_or_default(), narrow)
                }
                _ => return Ok(wide),
            },
            // Fewer bits may hide such a fault, and would never mend it.
            Err(error) if matches!(error.downcast_ref(), Some(Cause::Answer | Cause::Panic)) => {
                return Err(error);
            }
            Err(error) => match make(false) {
                Ok(narrow) => (format!("{error:#}"), narrow),
                Err(narrow) if error.is::<Cause>() => {
                    let narrow = format!("{narrow:#}");
                    let first = narrow.lines().next().unwrap_or_default();
                    bail!("{error:#}\n  A 32-bit usize does not help: {first}")
                }
                Err(narrow) => return Err(narrow),
            },
        };
        Ok(narrow.with_warning(format!(
            "usize has only 32 bits in this file, so a larger value gives a wrong answer and no error.\n  \
             With 64 bits: {reason}\n  \
             Mend that, or keep large values in u64 or i64 and set `usize-bits = 32` in [package.metadata.hdu]."
        )))
    }
}

const MAY_WRAP: &str = "If the native program is right, a usize may need more than 32 bits: \
    remove `usize-bits = 32` from the manifest.";

const LAST_DIGIT: &str = "float functions such as ln, powf and sin can differ from the native program's \
    in the last digit, so do not round a result that is nearly whole. `ilog` and `isqrt` are exact";

fn with_a_stack_that_fits(
    toolchain: &Toolchain,
    solution: &Solution,
    proof: &Proof,
) -> Result<Submission> {
    let make = |stack| {
        let bundle = hdu_bundle_c::bundle_with(toolchain, solution, stack)?;
        let mut submission = proof.prove(&bundle.text, Language::C, &bundle.largest_parts)?;
        submission
            .warnings
            .extend(bundle.has_float_functions.then(|| LAST_DIGIT.into()));
        Ok(submission)
    };
    let lacks_memory = |error: &Error| {
        error.is::<StaticDataTooLarge>() || error.downcast_ref() == Some(&Cause::Memory)
    };
    make(Stack::Large).or_else(|error| match lacks_memory(&error) {
        true => make(Stack::Small).map_err(|_| error),
        false => Err(error),
    })
}
