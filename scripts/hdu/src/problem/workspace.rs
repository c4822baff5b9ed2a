//! Finds the problems: the workspace's packages that have `[package.metadata.hdu]`.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Metadata, MetadataCommand};
use itertools::Itertools;

use super::{Origin, Problem, by_name, manifest};
use crate::problem::cases;

/// What `hdu new` leaves in a test data folder. Git would not keep an empty one.
pub const DRAFT_NOTE: &str = "TODO.md";

pub struct Workspace {
    metadata: Metadata,
    problems: Vec<Problem>,
    unreadable: Vec<Unreadable>,
    asked_for_unreadable: AtomicBool,
}

/// A problem whose table is bad. It stops only a command that asks for it.
struct Unreadable {
    name: String,
    origin: Option<Origin>,
    error: String,
}

/// The problem that a command was given, if it was given one.
pub type Named<'a> = Option<(&'a Workspace, &'a Problem)>;

/// Loads the workspace when it is first asked for, since some commands work without one.
pub struct LazyWorkspace {
    manifest: Option<PathBuf>,
    loaded: OnceCell<Workspace>,
}

impl LazyWorkspace {
    pub fn new(manifest: Option<PathBuf>) -> Self {
        let loaded = OnceCell::new();
        Self { manifest, loaded }
    }

    pub fn get(&self) -> Result<&Workspace> {
        if let Some(workspace) = self.loaded.get() {
            return Ok(workspace);
        }
        let workspace = Workspace::load(self.manifest.as_deref())?;
        Ok(self.loaded.get_or_init(|| workspace))
    }

    pub fn named(&self, query: Option<&str>) -> Result<Named<'_>> {
        let find = |query| Ok((self.get()?, self.get()?.find(query)?));
        query.map(find).transpose()
    }

    /// Whether the command asked for a problem whose table is bad.
    pub fn met_bad_manifest(&self) -> bool {
        let workspace = self.loaded.get();
        workspace.is_some_and(|it| it.asked_for_unreadable.load(Relaxed))
    }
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
        let (mut problems, mut unreadable) = (Vec::new(), Vec::new());
        for package in &metadata.packages {
            let manifest = &package.manifest_path;
            if let Some(table) = package.metadata.get("hdu") {
                match Problem::new(package, table) {
                    Ok(problem) => problems.push(problem),
                    Err(error) => unreadable.push(Unreadable {
                        name: package.name.to_string(),
                        origin: manifest::origin(table).ok(),
                        error: format!("bad [package.metadata.hdu] in {manifest}: {error:#}"),
                    }),
                }
            } else if manifest.starts_with(&folder) {
                let _ = writeln!(
                    io::stderr(),
                    "warning: {manifest} has no [package.metadata.hdu], so it is left out"
                );
            }
        }
        ensure!(
            problems.len() + unreadable.len() > 0,
            "the workspace at {} has no problems: no package has [package.metadata.hdu]",
            metadata.workspace_root
        );
        problems.sort_by_key(|Problem { course, origin, .. }| {
            let Origin { judge, id, .. } = origin.clone();
            (
                course.is_none(),
                *course,
                !origin.is_hdu(),
                judge,
                id.len(),
                id,
            )
        });
        Ok(Self {
            metadata,
            problems,
            unreadable,
            asked_for_unreadable: AtomicBool::new(false),
        })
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
        problem.rules.is_some()
            || targets.any(|it| it.is_example() && it.name == problem.referee_name())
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

    /// The course's exercises in order, then HDU's other problems by number, then other judges'.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// An error for each problem whose table is bad.
    pub fn bad_manifests(&self) -> Vec<anyhow::Error> {
        self.unreadable.iter().map(|it| self.refuse(it)).collect()
    }

    /// The name of the problem that has this place on its judge, if any does.
    pub fn holder_of(&self, origin: &Origin) -> Option<&str> {
        let readable = self.problems.iter().map(|it| (&it.name, Some(&it.origin)));
        let mut all = readable.chain(
            self.unreadable
                .iter()
                .map(|it| (&it.name, it.origin.as_ref())),
        );
        Some(all.find(|it| it.1.is_some_and(|it| it.is_same(origin)))?.0)
    }

    /// The problem with this name, number or address.
    pub fn find(&self, query: &str) -> Result<&Problem> {
        let found = by_name::exactly(&self.problems, query)?;
        let is_meant = |it: &&Unreadable| match (&it.origin, found) {
            _ if it.name == query => true,
            (Some(origin), None) => origin.has_id(query) || origin.is_named_by(query),
            (Some(origin), Some(other)) => {
                other.name != query && origin.is_hdu() && origin.has_id(query)
            }
            (None, _) => false,
        };
        match self.unreadable.iter().find(is_meant) {
            Some(unreadable) => Err(self.refuse(unreadable)),
            None => found.ok_or_else(|| by_name::unknown(&self.problems, query)),
        }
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
            return (ready, self.bad_manifests());
        }
        let (found, unknown): (Vec<_>, _) =
            queries.iter().map(|it| self.find(it)).partition_result();
        (
            found.into_iter().unique_by(|it| &it.name).collect(),
            unknown,
        )
    }

    /// Whether the problem is as `hdu new` left it, with no case yet.
    fn is_draft(&self, problem: &Problem) -> bool {
        let folder = self.testdata().join(&problem.name);
        folder.join(DRAFT_NOTE).exists() && cases::find(&folder).is_err()
    }

    fn refuse(&self, unreadable: &Unreadable) -> anyhow::Error {
        self.asked_for_unreadable.store(true, Relaxed);
        anyhow!(unreadable.error.clone())
    }
}
