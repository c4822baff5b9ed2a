//! Runs a program with the stack that Windows gives, and again with a larger one if that overflows.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Ending, Limit, Limits, Run, system};

const SMALL_KIB: u64 = 1024;
/// Windows reserves as much for each thread, and a 32-bit program has little room.
const LARGE_KIB_ON_WINDOWS: u64 = 256 * 1024;

const NEEDS_MORE: &str =
    "it needs over 1 MiB of stack; HDU runs on Windows, and may not give that much";
const NEEDS_TOO_MUCH: &str = "it overflowed a stack of 1 MiB, and with a larger one it ran out of \
    memory: look for endless recursion, or a very large local array";

/// The executable for each size. They differ only on Windows, where the file itself holds the size.
#[derive(Clone)]
pub struct Stacks {
    small: PathBuf,
    large: PathBuf,
}

impl Stacks {
    pub fn new(executable: &Path, folder: &Path) -> Result<Self> {
        let sized = |kib: u64| -> Result<PathBuf> {
            // A file from elsewhere may need the libraries that are beside it.
            if !cfg!(windows) || !executable.starts_with(folder) {
                return Ok(executable.into());
            }
            let (mut image, copy) = (
                fs::read(executable)?,
                folder.join(format!("stack{kib}.exe")),
            );
            reserve_stack(&mut image, kib).context("the compiler made no Windows executable")?;
            fs::write(&copy, image).context("cannot write a temporary file")?;
            Ok(copy)
        };
        Ok(Self {
            small: sized(SMALL_KIB)?,
            large: sized(LARGE_KIB_ON_WINDOWS)?,
        })
    }

    pub fn run(
        &self,
        limits: Limits,
        launch: impl Fn(&Path, Limits) -> Result<Run>,
    ) -> Result<Run> {
        let with_stack = |kib| Limits {
            stack_kib: Some(kib),
            ..limits
        };
        let small = launch(&self.small, with_stack(SMALL_KIB))?;
        let may_have_overflowed = match small.ending {
            Ending::Failure(_, code) => system::may_be_overflow(code),
            // Under wine an overflow exits with 0, and only the lost output shows it.
            Ending::Success => cfg!(windows) && !small.stdout.ends_with(b"\n"),
            Ending::Exceeded(_) => false,
        };
        if !may_have_overflowed {
            return Ok(small);
        }
        // Past the memory limit, since only the pages that are touched count.
        let large = launch(&self.large, with_stack(limits.memory_kib + 8 * SMALL_KIB))?;
        let (mut run, warning) = match (&small.ending, &large.ending) {
            (_, Ending::Failure(..)) => return Ok(large),
            (Ending::Success, _) if small.stdout == large.stdout => return Ok(large),
            (_, Ending::Exceeded(Limit::Memory)) => (small, NEEDS_TOO_MUCH),
            _ => (large, NEEDS_MORE),
        };
        run.warnings.push(warning.into());
        Ok(run)
    }
}

/// Sets `SizeOfStackReserve`, whose low half has one place in both 32-bit and 64-bit files.
fn reserve_stack(image: &mut [u8], kib: u64) -> Option<()> {
    let header = u32::from_le_bytes(*image.get(0x3c..)?.first_chunk()?) as usize;
    let header = image.get_mut(header..).filter(|it| it.starts_with(b"PE"))?;
    *header.get_mut(96..)?.first_chunk_mut()? = u32::try_from(kib * 1024).ok()?.to_le_bytes();
    Some(())
}
