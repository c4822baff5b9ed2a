//! Finds the solutions in a student's folder, and the problem that each is for.

mod matching;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::problem::Problem;
use crate::problem::cases::{self, has_extension, is_hidden};

const EXTENSIONS: [&str; 8] = ["c", "cpp", "cc", "cxx", "c++", "java", "py", "rs"];
/// How the names start, in lower case, under which tools write source files of their own.
const GENERATED_STARTS: [&str; 2] = ["cmake-build-", "tempcoderunnerfile."];
const GENERATED: [&str; 6] = [
    "target",
    "build",
    "cmakefiles",
    "node_modules",
    "site-packages",
    "venv",
];

pub struct Source<'a> {
    /// From the folder that was searched.
    pub path: PathBuf,
    /// The problems that its path fits equally well.
    pub problems: Vec<&'a Problem>,
}

/// Every source file under `folder`, by path, and an error for each subfolder that cannot be read.
pub fn find<'a>(
    folder: &Path,
    problems: &'a [Problem],
) -> Result<(Vec<Source<'a>>, Vec<anyhow::Error>)> {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    walk(folder, &mut files, &mut errors)?;
    let under = |parent: &Path| -> Vec<_> {
        let paths = files.iter().filter_map(|it| it.strip_prefix(folder).ok());
        let source = |path: &Path| Source {
            path: path.into(),
            problems: matching::problems_for(&parent.join(path), problems),
        };
        paths.map(source).collect()
    };
    let mut sources = under(Path::new(""));
    // The folder's own name is a last resort, as in `--solution 1846`: it may be a person's.
    if sources.iter().all(|it| it.problems.is_empty())
        && let Some(name) = folder.canonicalize()?.file_name()
    {
        sources = under(name.as_ref());
    }
    Ok((sources, errors))
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>, errors: &mut Vec<anyhow::Error>) -> Result<()> {
    for path in cases::paths_in(folder)? {
        if is_hidden(&path) || is_generated(&path) {
            continue;
        }
        if !path.is_dir() {
            let is_source = EXTENSIONS.iter().any(|it| has_extension(&path, it));
            files.extend((is_source && path.is_file()).then_some(path));
        // A link may lead in a circle.
        } else if !path.is_symlink()
            && let Err(error) = walk(&path, files, errors)
        {
            errors.push(error);
        }
    }
    Ok(())
}

fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    GENERATED.contains(&name.as_str()) || GENERATED_STARTS.iter().any(|it| name.starts_with(it))
}
