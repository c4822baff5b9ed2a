//! Changes to the workspace that are written aside first, moved in together, and undone unless kept.
//!
//! Once all is written only renames remain, both to go on and to go back, so a full disk loses nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// On the workspace's disk, but outside what `problems/*` matches.
const FOLDER: &str = ".hdu-new";

pub struct Stage {
    folder: PathBuf,
    /// What waits here, and where it goes.
    waiting: Vec<(PathBuf, PathBuf)>,
    /// What to remove, and which copies to put back where, on the way back.
    added: Vec<PathBuf>,
    copies: Vec<(PathBuf, PathBuf)>,
}

impl Stage {
    /// Only one may exist at a time. It clears away what a killed run left.
    pub fn new(root: &Path) -> Result<Self> {
        let folder = root.join(FOLDER);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).with_context(|| format!("cannot write in {}", root.display()))?;
        Ok(Self {
            folder,
            waiting: Vec::new(),
            added: Vec::new(),
            copies: Vec::new(),
        })
    }

    pub fn add_folder(&mut self, place: &Path, files: &[(&str, impl AsRef<[u8]>)]) -> Result<()> {
        let shown = place.display();
        let is_free = place.symlink_metadata().is_err();
        ensure!(is_free, "the name is taken: {shown} exists");
        let staged = self.wait_for(place);
        for (name, text) in files {
            let path = staged.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&staged))
                .and_then(|()| fs::write(path, text))
                .with_context(|| format!("cannot create {shown}"))?;
        }
        Ok(())
    }

    pub fn replace_file(&mut self, place: &Path, text: &str) -> Result<()> {
        // Through a link, to the file itself.
        let place = fs::canonicalize(place)?;
        self.remember(&place)?;
        let staged = self.wait_for(&place);
        // Copied first for its permissions.
        fs::copy(&place, &staged)
            .and_then(|_| fs::write(&staged, text))
            .with_context(|| format!("cannot write {}", place.display()))
    }

    /// Call this before another program changes `file`.
    pub fn remember(&mut self, file: &Path) -> Result<()> {
        if file.exists() {
            let copy = self.folder.join(format!("old{}", self.copies.len()));
            fs::copy(file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
            self.copies.push((copy, file.to_owned()));
        } else {
            self.added.push(file.to_owned());
        }
        Ok(())
    }

    pub fn move_in(&mut self) -> Result<()> {
        for (staged, place) in self.waiting.drain(..) {
            let trouble = || format!("cannot create {}", place.display());
            if let Some(parent) = place.parent().filter(|it| !it.exists()) {
                fs::create_dir(parent).with_context(trouble)?;
                self.added.push(parent.to_owned());
            }
            fs::rename(staged, &place).with_context(trouble)?;
            self.added.extend(place.is_dir().then_some(place));
        }
        Ok(())
    }

    pub fn keep(mut self) {
        self.added.clear();
        self.copies.clear();
    }

    fn wait_for(&mut self, place: &Path) -> PathBuf {
        let staged = self.folder.join(format!("new{}", self.waiting.len()));
        self.waiting.push((staged.clone(), place.to_owned()));
        staged
    }
}

impl Drop for Stage {
    /// Errors are dropped: the one that led here is the one to report.
    fn drop(&mut self) {
        for path in self.added.iter().rev() {
            let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
        }
        for (copy, file) in &self.copies {
            let _ = fs::rename(copy, file);
        }
        let _ = fs::remove_dir_all(&self.folder);
    }
}
