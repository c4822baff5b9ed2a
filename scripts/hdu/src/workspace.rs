//! Finds the problems: the workspace's packages that have `[package.metadata.hdu]`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package, PackageId};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::cases;
use crate::run::Limits;

/// What `hdu new` leaves in a test data folder. Git would not keep an empty one.
pub const DRAFT_NOTE: &str = "TODO.md";

/// What HDU gives most problems.
const DEFAULT_TIME_MS: u32 = 1000;
const DEFAULT_MEMORY_KIB: u32 = 32768;

pub struct Workspace {
    metadata: Metadata,
    problems: Vec<Problem>,
}

#[derive(Clone)]
pub struct Problem {
    /// The name of the package, and of its test data folder.
    pub name: String,
    pub package: PackageId,
    pub folder: PathBuf,
    /// The problem's number on HDU.
    pub id: u32,
    pub title: String,
    /// The problem's number in the course, if it is an exercise there.
    pub course: Option<u32>,
    pub limits: Limits,
    /// Whether `usize` is to have 64 bits in the C, and not 32.
    pub is_wide: bool,
}

impl Workspace {
    /// Loads the workspace of `manifest`, or else the one around the current folder.
    pub fn load(manifest: Option<&Path>) -> Result<Self> {
        let mut command = MetadataCommand::new();
        if let Some(manifest) = manifest {
            command.manifest_path(manifest);
        }
        let metadata = command.no_deps().exec().map_err(|error| match error {
            cargo_metadata::Error::CargoMetadata { stderr } => anyhow!(
                "cannot load a workspace: {}",
                stderr.trim().trim_start_matches("error: ")
            ),
            other => anyhow!(other).context("cannot run cargo"),
        })?;

        let folder = metadata.workspace_root.join("problems");
        let mut problems = Vec::new();
        for package in &metadata.packages {
            let manifest = &package.manifest_path;
            if let Some(table) = package.metadata.get("hdu") {
                let problem = Problem::new(package, table)
                    .with_context(|| format!("bad [package.metadata.hdu] in {manifest}"))?;
                problems.push(problem);
            } else if manifest.starts_with(&folder) {
                let _ = writeln!(
                    io::stderr(),
                    "warning: {manifest} has no [package.metadata.hdu], so it is left out"
                );
            }
        }
        ensure!(
            !problems.is_empty(),
            "the workspace at {} has no problems: no package has [package.metadata.hdu]",
            metadata.workspace_root
        );
        let mut names = HashMap::new();
        for Problem { name, id, .. } in &problems {
            if let Some(earlier) = names.insert(id, name) {
                bail!("`{earlier}` and `{name}` both have id = {id} in [package.metadata.hdu]");
            }
        }
        problems.sort_by_key(|problem| (problem.course.is_none(), problem.course, problem.id));
        Ok(Self { metadata, problems })
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub fn target(&self) -> &Path {
        self.metadata.target_directory.as_std_path()
    }

    /// The name and root source file of the problem's binary.
    pub fn binary_of(&self, problem: &Problem) -> Result<(&str, &Path)> {
        let binaries = self.metadata[&problem.package]
            .targets
            .iter()
            .filter(|it| it.is_bin());
        let binary = binaries
            .max_by_key(|it| it.name == problem.name)
            .context("the package has no binary")?;
        Ok((&binary.name, binary.src_path.as_std_path()))
    }

    pub fn has_referee(&self, problem: &Problem) -> bool {
        let mut targets = self.metadata[&problem.package].targets.iter();
        targets.any(|it| it.is_example() && it.name == problem.referee_name())
    }

    /// The names of the workspace's packages, of their targets and of their direct dependencies.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.metadata.packages.iter().flat_map(|package| {
            let targets = package.targets.iter().filter(|it| !it.is_test());
            let dependencies = package.dependencies.iter().map(|it| it.name.as_str());
            let others = targets.map(|it| it.name.as_str()).chain(dependencies);
            others.chain([package.name.as_str()])
        })
    }

    pub fn manifest(&self) -> PathBuf {
        self.root().join("Cargo.toml")
    }

    pub fn testdata(&self) -> PathBuf {
        self.root().join("testdata")
    }

    /// The course's exercises in order, then the other problems by HDU number.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The problem with this name or HDU number.
    pub fn find(&self, query: &str) -> Result<&Problem> {
        let named = self.problems.iter().find(|problem| problem.name == query);
        let numbered = || self.problems.iter().find(|it| query.parse() == Ok(it.id));
        named.or_else(numbered).ok_or_else(|| {
            let Problem { name, id, .. } = self.nearest(query);
            anyhow!("unknown problem {query:?}; did you mean `{name}` (HDU {id})?")
        })
    }

    /// The problems that `queries` name, each once, and an error for each unknown one.
    /// No query means every problem but the drafts, each of which gets a warning.
    pub fn select(&self, queries: &[String]) -> (Vec<&Problem>, Vec<anyhow::Error>) {
        if queries.is_empty() {
            let (drafts, ready): (Vec<_>, _) =
                self.problems.iter().partition(|it| self.is_draft(it));
            for Problem { name, .. } in drafts {
                let _ = writeln!(
                    io::stderr(),
                    "warning: `{name}` is left out until testdata/{name} has a case"
                );
            }
            return (ready, Vec::new());
        }
        let (found, unknown): (Vec<_>, _) =
            queries.iter().map(|it| self.find(it)).partition_result();
        (found.into_iter().unique_by(|it| it.id).collect(), unknown)
    }

    /// Whether the problem is as `hdu new` left it, with no case yet.
    fn is_draft(&self, problem: &Problem) -> bool {
        let folder = self.testdata().join(&problem.name);
        folder.join(DRAFT_NOTE).exists() && cases::find(&folder).is_err()
    }

    fn nearest(&self, query: &str) -> &Problem {
        let query = query.to_lowercase();
        let likeness = |problem: &Problem| {
            // Students know the exercises by their course numbers, which are not HDU's.
            if problem.course.is_some_and(|it| query.parse() == Ok(it)) {
                return f64::INFINITY;
            }
            let is_part = f64::from(problem.name.contains(&query));
            let by_name = strsim::jaro_winkler(&query, &problem.name) + is_part;
            by_name.max(strsim::jaro_winkler(&query, &problem.id.to_string()))
        };
        self.problems
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .expect("a loaded workspace has problems")
    }
}

impl Problem {
    pub fn referee_name(&self) -> String {
        format!("{}_referee", self.name)
    }

    fn new(package: &Package, table: &Value) -> Result<Self> {
        let number = |key| {
            let value = field::<NonZeroU32>(table, key, "a positive whole number");
            value.map(|value| value.map(NonZeroU32::get))
        };
        let time_ms = number("time-limit-ms")?.unwrap_or(DEFAULT_TIME_MS);
        let memory_kib = number("memory-limit-kib")?.unwrap_or(DEFAULT_MEMORY_KIB);
        let usize_bits = field::<u32>(table, "usize-bits", "32 or 64")?.unwrap_or(64);
        ensure!(
            [32, 64].contains(&usize_bits),
            "`usize-bits` is {usize_bits}, expected 32 or 64"
        );
        Ok(Self {
            is_wide: usize_bits == 64,
            name: package.name.to_string(),
            package: package.id.clone(),
            folder: package.manifest_path.with_file_name("").into(),
            id: number("id")?.context("`id`, the problem's HDU number, is missing")?,
            title: field(table, "title", "a string")?.context("`title` is missing")?,
            course: number("course")?,
            limits: Limits::new(Duration::from_millis(time_ms.into()), memory_kib.into()),
        })
    }
}

/// Reads one key at a time, because serde's errors for a whole table do not name the key.
fn field<T: DeserializeOwned>(table: &Value, key: &str, expected: &str) -> Result<Option<T>> {
    let read = |value: &Value| {
        T::deserialize(value).map_err(|_| anyhow!("`{key}` is {value}, expected {expected}"))
    };
    table.get(key).map(read).transpose()
}
