//! Changes to files that are undone unless they are kept.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

#[derive(Default)]
pub struct Changes {
    folders: Vec<PathBuf>,
    /// What each file held, or `None` if there was no such file.
    files: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Changes {
    /// The folder appears whole, since half a package would stop every cargo command.
    pub fn add_folder(&mut self, folder: &Path, files: &[(&str, String)]) -> Result<()> {
        let shown = folder.display();
        ensure!(
            folder.symlink_metadata().is_err(),
            "the name is taken: {shown} exists"
        );
        self.stage_and_move(folder, files)
            .with_context(|| format!("cannot create {shown}"))
    }

    fn stage_and_move(&mut self, folder: &Path, files: &[(&str, String)]) -> io::Result<()> {
        let parent = folder.parent().unwrap_or(folder);
        if !parent.exists() {
            fs::create_dir(parent)?;
            self.folders.push(parent.to_owned());
        }
        // On the same disk, but outside what `problems/*` matches.
        let stage = tempfile::tempdir_in(parent.parent().unwrap_or(parent))?;
        let staged = stage.path().join("new");
        for (name, text) in files {
            let path = staged.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&staged))?;
            fs::write(path, text)?;
        }
        fs::rename(staged, folder)?;
        self.folders.push(folder.to_owned());
        Ok(())
    }

    /// Call this before `file` changes.
    pub fn remember(&mut self, file: &Path) -> Result<()> {
        let contents = file.exists().then(|| fs::read(file)).transpose();
        let contents = contents.with_context(|| format!("cannot read {}", file.display()))?;
        self.files.push((file.to_owned(), contents));
        Ok(())
    }

    pub fn keep(mut self) {
        self.folders.clear();
        self.files.clear();
    }
}

impl Drop for Changes {
    /// Errors are dropped: the one that led here is the one to report.
    fn drop(&mut self) {
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir_all(folder);
        }
        for (file, contents) in &self.files {
            let _ = match contents {
                Some(contents) => fs::write(file, contents),
                None => fs::remove_file(file),
            };
        }
    }
}
