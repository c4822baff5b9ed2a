//! Asks cargo what a release build of one package is made of.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Message, MetadataCommand, Package, Target};

use crate::crates::Crate;
use crate::{load, stand_ins, text};

#[derive(Default)]
pub struct Build {
    /// The solution first.
    pub crates: Vec<Crate>,
    pub checks_overflow: bool,
    /// The releases of proconio and itertools that the stand-ins do not follow.
    other_releases: BTreeSet<(String, String)>,
}

/// A line of `cargo tree`.
struct Node<'a> {
    depth: usize,
    features: &'a str,
    name: &'a str,
    version: &'a str,
    /// For a path dependency.
    folder: Option<&'a Path>,
}

pub fn ask(manifest: &Path, binary: &str) -> Result<Build> {
    let mut asker = Asker::default();
    let package = asker.package(manifest)?;
    let cargo = |arguments: &[&str]| {
        let mut cargo = hdu_cargo::command();
        cargo.args(arguments).args(["--package", &package.id.repr]);
        cargo
            .arg("--color=never")
            .arg("--manifest-path")
            .arg(manifest);
        cargo
    };
    // A program may build only as a submission, so a failure here is not one yet.
    let build = [
        "build",
        "--release",
        "--message-format=json",
        "--bin",
        binary,
    ];
    let built = cargo(&build).output().context("cannot run cargo")?;
    asker
        .messages
        .extend(Message::parse_stream(&built.stdout[..]).flatten());

    // `cargo metadata` would give the features of the whole workspace.
    let mut tree = cargo(&["tree", "--edges=normal,no-proc-macro", "--no-dedupe"]);
    let tree = tree_of(tree.args(["--prefix=depth", "--format= {f} {p}"]))?;
    let nodes: Vec<Node> = tree.lines().filter_map(Node::parse).collect();
    ensure!(
        !nodes.is_empty(),
        "cannot read what `cargo tree` printed:\n{tree}"
    );

    let main = package
        .targets
        .iter()
        .find(|it| it.is_bin() && it.name == binary);
    let main = main.with_context(|| format!("the package has no binary named `{binary}`"))?;
    let solution = asker.new_crate(&package, main, &nodes[0], None);
    asker.taken = text::words(text::tokens(&load::load(&solution)?)?);
    asker.build.crates.push(solution);
    let mut dependencies = asker.dependencies(&package, &nodes, true)?;
    if let Some(own) = library_of(&package) {
        let module = asker.library(&package, own, &nodes, Some(&own.name))?;
        dependencies.insert(own.name.clone(), module);
    }
    asker.build.crates[0].dependencies = dependencies;
    Ok(asker.build)
}

fn tree_of(cargo: &mut Command) -> Result<String> {
    let flags = "--cfg=hdu_submission\x1F--cfg=hdu_submission=\"rust\"";
    let output = cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).output();
    let output = output.context("cannot run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "cannot list its dependencies:\n{}",
        errors.trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

impl<'a> Node<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let mut fields = line.splitn(5, ' ');
        Some(Self {
            depth: fields.next()?.parse().ok()?,
            features: fields.next()?,
            name: fields.next()?,
            version: fields.next()?.strip_prefix('v')?,
            folder: (fields.next())
                .and_then(|source| source.strip_prefix('(')?.strip_suffix(')'))
                .map(Path::new)
                .filter(|folder| folder.is_absolute()),
        })
    }
}

impl Build {
    pub fn warnings(&self, file: &str) -> Vec<String> {
        let mut warnings = Vec::new();
        for (name, version) in &self.other_releases {
            if file.contains(&format!("\nmod {name} {{")) {
                warnings.push(format!(
                    "the stand-in for {name} was not compared with release {version}: \
                    write `{name}.workspace = true` to use the one that it follows"
                ));
            }
        }
        warnings
    }
}

#[derive(Default)]
struct Asker {
    build: Build,
    packages: Vec<Package>,
    messages: Vec<Message>,
    /// The words of the solution, which a module added to its root must not capture.
    taken: BTreeSet<String>,
}

impl Asker {
    /// It may be in another workspace, or in none.
    fn package(&mut self, manifest: &Path) -> Result<Package> {
        let unreadable = || format!("cannot read {}", manifest.display());
        let identity = manifest.canonicalize().with_context(unreadable)?;
        let is_it = |it: &&Package| {
            it.manifest_path
                .canonicalize()
                .is_ok_and(|it| it == identity)
        };
        if !self.packages.iter().any(|it| is_it(&it)) {
            let metadata = MetadataCommand::new()
                .manifest_path(manifest)
                .no_deps()
                .exec();
            self.packages
                .extend(metadata.with_context(unreadable)?.packages);
        }
        self.packages
            .iter()
            .find(is_it)
            .cloned()
            .with_context(unreadable)
    }

    fn new_crate(
        &mut self,
        package: &Package,
        target: &Target,
        node: &Node,
        module: Option<String>,
    ) -> Crate {
        let features = node.features.split_terminator(',');
        let mut cfg: BTreeSet<String> = features.map(|it| format!("feature=\"{it}\"")).collect();
        for message in &self.messages {
            match message {
                Message::CompilerArtifact(made) if made.target.src_path == target.src_path => {
                    cfg.extend(
                        made.profile
                            .debug_assertions
                            .then(|| "debug_assertions".into()),
                    );
                    self.build.checks_overflow |= made.profile.overflow_checks;
                }
                Message::BuildScriptExecuted(script) if script.package_id == package.id => {
                    cfg.extend(script.cfgs.iter().map(|it| it.replace(" = ", "=")));
                }
                _ => {}
            }
        }
        Crate {
            name: package.name.to_string(),
            module,
            root: target.src_path.clone().into(),
            edition: target.edition,
            cfg,
            dependencies: BTreeMap::new(),
        }
    }

    /// `nodes` starts with the package's own line.
    fn dependencies(
        &mut self,
        user: &Package,
        nodes: &[Node],
        is_solution: bool,
    ) -> Result<BTreeMap<String, String>> {
        let mut found = BTreeMap::new();
        let below = nodes.iter().enumerate().skip(1);
        for (place, node) in below.take_while(|(_, it)| it.depth > nodes[0].depth) {
            if node.depth > nodes[0].depth + 1 {
                continue;
            }
            let version = node.version.parse()?;
            let declared = user.dependencies.iter().find(|it| {
                let is_same = match &it.path {
                    Some(path) => Some(path.as_std_path()) == node.folder,
                    None => it.req.matches(&version),
                };
                it.kind == DependencyKind::Normal && it.name == node.name && is_same
            });
            let rename = declared.and_then(|it| Some(it.rename.as_ref()?.replace('-', "_")));
            if let Some(folder) = node.folder {
                let package = self.package(&folder.join("Cargo.toml"))?;
                if let Some(target) = library_of(&package) {
                    let name = rename.unwrap_or_else(|| target.name.clone());
                    let known_as = Some(&name).filter(|_| is_solution);
                    let module = self.library(&package, target, &nodes[place..], known_as)?;
                    found.insert(name, module);
                }
            } else if let Some(place) = stand_ins::CRATES.iter().position(|&it| it == node.name) {
                if !node.version.starts_with(stand_ins::VERSIONS[place]) {
                    self.build
                        .other_releases
                        .insert((node.name.into(), node.version.into()));
                }
                found.insert(rename.unwrap_or_else(|| node.name.into()), node.name.into());
            }
        }
        Ok(found)
    }

    /// Adds the library unless it is there, and gives its module's name.
    fn library(
        &mut self,
        package: &Package,
        target: &Target,
        nodes: &[Node],
        known_as: Option<&String>,
    ) -> Result<String> {
        let crates = &self.build.crates;
        let mut added = crates.iter().filter(|it| it.root == target.src_path);
        if let Some(module) = added.find_map(|it| it.module.clone()) {
            return Ok(module);
        }
        let mut module = known_as.unwrap_or(&target.name).clone();
        while stand_ins::CRATES.contains(&&*module)
            || crates.iter().any(|it| it.module.as_ref() == Some(&module))
            || self.taken.contains(&module) && known_as != Some(&module)
        {
            module += "_crate";
        }
        let (place, library) = (
            crates.len(),
            self.new_crate(package, target, &nodes[0], Some(module.clone())),
        );
        self.build.crates.push(library);
        self.build.crates[place].dependencies = self.dependencies(package, nodes, false)?;
        Ok(module)
    }
}

fn library_of(package: &Package) -> Option<&Target> {
    (package.targets.iter()).find(|it| it.is_lib() || it.is_rlib() || it.is_dylib())
}
