//! Temporary folders. They share one parent, which goes however the program ends.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

const PREFIX: &str = "hdu-";

/// Made when first needed. An interrupt waits for this lock, and then never gives it back.
static PARENT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Removes the temporary folders when it is dropped, or when the user interrupts the program.
pub struct Cleanup(());

impl Cleanup {
    pub fn arm() -> Result<Self> {
        on_interrupt().context("cannot watch for Ctrl-C")?;
        Ok(Self(()))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        drop(clear());
    }
}

pub fn folder() -> Result<TempDir> {
    let create = || {
        let mut parent = lock();
        let parent = match &mut *parent {
            Some(parent) => parent,
            none => none.insert(TempDir::with_prefix(PREFIX)?.keep()),
        };
        TempDir::with_prefix_in("", parent)
    };
    create().context("cannot create a temporary folder")
}

/// For the launcher, which outlives a runner that was killed, or that Windows did not let clean up.
pub fn remove_with_siblings(folder: &Path) {
    let is_ours = |it: &&Path| {
        it.file_name()
            .is_some_and(|it| it.to_string_lossy().starts_with(PREFIX))
    };
    *lock() = folder.parent().filter(is_ours).map(PathBuf::from);
    drop(clear());
}

/// Does `work` to its end, even if the user interrupts meanwhile. It must not ask for a `folder`.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = lock();
    work()
}

fn lock() -> MutexGuard<'static, Option<PathBuf>> {
    PARENT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clear() -> MutexGuard<'static, Option<PathBuf>> {
    let mut parent = lock();
    // Another thread may be adding a file just then.
    let _ = (parent.take()).map(|it| (0..3).any(|_| fs::remove_dir_all(&it).is_ok()));
    parent
}

#[cfg(unix)]
fn on_interrupt() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // Caught, a write past the limit on file size is an error like any other.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    std::thread::spawn(move || {
        for signal in signals.forever().filter(|it| *it != SIGXFSZ) {
            let _held = clear();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(windows)]
fn on_interrupt() -> io::Result<()> {
    let handler = || {
        let _held = clear();
        std::process::exit(windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
