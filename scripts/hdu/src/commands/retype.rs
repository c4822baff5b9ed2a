//! Commands that are printed for the user to run.

use std::env;
use std::path::Path;

use crate::problem::Workspace;

/// `hdu` with these arguments, in the form that reaches `workspace` from the current folder.
pub fn in_workspace(workspace: &Workspace, arguments: &str) -> String {
    // The cargo alias works only inside the workspace.
    if env::current_dir().is_ok_and(|it| it.starts_with(workspace.root())) {
        return format!("cargo hdu {arguments}");
    }
    let manifest = quoted(&workspace.manifest());
    format!("hdu {arguments} --manifest-path {manifest}")
}

/// `path` as one word for this system's shells.
pub fn quoted(path: &Path) -> String {
    let mut word = path.display().to_string();
    if word.starts_with('-') {
        word.insert_str(0, "./");
    }
    let is_plain = |it: char| it.is_alphanumeric() || "_-./:".contains(it);
    if word.chars().all(is_plain) {
        word
    } else if !cfg!(windows) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '%']) {
        // No quoting of these suits both cmd and PowerShell; this is PowerShell's.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}
