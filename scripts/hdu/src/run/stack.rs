//! Runs a program with the judge's stack, and again with a larger one if that overflows.
//!
//! No judge with a small stack publishes its size, so needing more is a warning and no verdict.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Ending, Limit, Limits, Run, system};
use crate::problem::judges::Judge;

/// Each thread reserves as much, and on Windows a 32-bit program has little room.
const LARGEST_KIB: u64 = if cfg!(windows) { 256 << 10 } else { 1 << 20 };
const SPARE_KIB: u64 = 8 << 10;

/// The executable for each size. They differ only on Windows, where the file itself holds the size.
#[derive(Clone)]
pub struct Stacks {
    judge: &'static Judge,
    small: PathBuf,
    large: PathBuf,
}

impl Stacks {
    pub fn new(executable: &Path, judge: &'static Judge, folder: &Path) -> Result<Self> {
        Ok(Self {
            judge,
            small: sized(executable, judge.stack_kib, folder)?,
            large: sized(executable, None, folder)?,
        })
    }

    pub fn run(
        &self,
        limits: Limits,
        launch: impl Fn(&Path, Limits) -> Result<Run>,
    ) -> Result<Run> {
        let stack_kib @ Some(kib) = self.judge.stack_kib else {
            return launch(&self.large, ample(limits));
        };
        let small = launch(
            &self.small,
            Limits {
                stack_kib,
                ..limits
            },
        )?;
        let may_have_overflowed = match small.ending {
            Ending::Failure(_, code) => system::may_be_overflow(code),
            // Under wine an overflow exits with 0, and only the lost output shows it.
            Ending::Success => cfg!(windows) && !small.stdout.ends_with(b"\n"),
            Ending::Exceeded(_) => false,
        };
        if !may_have_overflowed {
            return Ok(small);
        }
        let large = launch(&self.large, ample(limits))?;
        let (size, name) = (kib / 1024, self.judge.name);
        let (mut run, warning) = match (&small.ending, &large.ending) {
            (_, Ending::Failure(..)) => return Ok(large),
            (Ending::Success, _) if small.stdout == large.stdout => return Ok(large),
            (_, Ending::Exceeded(Limit::Memory)) => (
                small,
                format!(
                    "it overflowed a stack of {size} MiB, and with a larger one it ran out of \
                     memory: look for endless recursion, or a very large local array"
                ),
            ),
            _ => (
                large,
                format!("it needs over {size} MiB of stack, and {name} may not give that much"),
            ),
        };
        run.warnings.push(warning);
        Ok(run)
    }
}

/// Unless `limits` set the stack, it goes past the memory limit, since only touched pages count.
pub fn ample(limits: Limits) -> Limits {
    let kib = (limits.memory_kib + SPARE_KIB).min(LARGEST_KIB);
    Limits {
        stack_kib: limits.stack_kib.or(Some(kib)),
        ..limits
    }
}

/// The file to run for a stack of this size, or for an ample one.
pub fn sized(executable: &Path, kib: Option<u64>, folder: &Path) -> Result<PathBuf> {
    // A file from elsewhere may need the libraries that are beside it.
    if !cfg!(windows) || !executable.starts_with(folder) {
        return Ok(executable.into());
    }
    let kib = kib.unwrap_or(LARGEST_KIB);
    let (mut image, copy) = (
        fs::read(executable)?,
        folder.join(format!("stack{kib}.exe")),
    );
    reserve_stack(&mut image, kib).context("the compiler made no Windows executable")?;
    fs::write(&copy, image).context("cannot write a temporary file")?;
    Ok(copy)
}

/// Sets `SizeOfStackReserve`, whose low half has one place in both 32-bit and 64-bit files.
fn reserve_stack(image: &mut [u8], kib: u64) -> Option<()> {
    let header = u32::from_le_bytes(*image.get(0x3c..)?.first_chunk()?) as usize;
    let header = image.get_mut(header..).filter(|it| it.starts_with(b"PE"))?;
    *header.get_mut(96..)?.first_chunk_mut()? = u32::try_from(kib * 1024).ok()?.to_le_bytes();
    Some(())
}
