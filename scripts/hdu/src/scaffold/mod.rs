//! Adds a problem to the workspace: all of it, or nothing.

mod name;
mod undo;

use std::fs;

use anyhow::{Context, Result, bail, ensure};

use self::undo::Changes;
use crate::workspace::{DRAFT_NOTE, Workspace};

const STATEMENT: &str = "https://acm.hdu.edu.cn/showproblem.php?pid=";
const IDEA: &str = "Not solved yet";

pub struct NewProblem<'a> {
    pub name: &'a str,
    pub id: u32,
    pub title: &'a str,
    pub has_referee: bool,
}

impl NewProblem<'_> {
    pub fn add_to(&self, workspace: &Workspace) -> Result<()> {
        self.check(workspace)?;
        let mut changes = Changes::default();
        let package = workspace.root().join("problems").join(self.name);
        let testdata = workspace.testdata().join(self.name);
        changes.add_folder(&testdata, &[(DRAFT_NOTE, self.note())])?;
        let mut files = vec![
            ("Cargo.toml", self.manifest()),
            ("src/main.rs", self.source()),
        ];
        if self.has_referee {
            files.push(("referee.rs", hdu_referee::TEMPLATE.to_owned()));
        }
        changes.add_folder(&package, &files)?;

        let readme = workspace.root().join("README.md");
        let text = fs::read_to_string(&readme).ok();
        if let Some(text) = text.and_then(|text| self.with_row(&text)) {
            changes.remember(&readme)?;
            fs::write(&readme, text).context("cannot write README.md")?;
        }
        changes.remember(&workspace.root().join("Cargo.lock"))?;
        update_lock(workspace)?;
        let reloaded = Workspace::load(Some(&workspace.manifest()))?;
        ensure!(
            reloaded.problems().iter().any(|it| it.name == self.name),
            "the workspace's `members` must include \"problems/*\""
        );
        changes.keep();
        Ok(())
    }

    fn check(&self, workspace: &Workspace) -> Result<()> {
        name::check(self.name, workspace)?;
        if let Some(other) = workspace.problems().iter().find(|it| it.id == self.id) {
            bail!("the id {} is taken by `{}`", self.id, other.name);
        }
        ensure!(
            !self.title.trim().is_empty() && !self.title.contains(char::is_control),
            "bad title {:?}: it must be one line of text",
            self.title
        );
        Ok(())
    }

    fn manifest(&self) -> String {
        let Self { name, id, .. } = self;
        let title = self.title.replace('\\', r"\\").replace('"', "\\\"");
        let referee = match self.has_referee {
            true => format!(include_str!("referee.toml.txt"), name = name),
            false => String::new(),
        };
        format!(
            include_str!("manifest.toml.txt"),
            name = name,
            idea = IDEA,
            id = id,
            title = title,
            referee = referee
        )
    }

    fn source(&self) -> String {
        include_str!("main.rs.txt").replace("{id}", &self.id.to_string())
    }

    fn note(&self) -> String {
        format!(
            "Put the sample from <{STATEMENT}{}> here as `sample.in` and\n\
             `sample.out`, then delete this file. Until there is a case, commands that take every\n\
             problem leave `{}` out, and say so.\n",
            self.id, self.name
        )
    }

    /// The README with this problem at the end of its table, if it has one.
    fn with_row(&self, readme: &str) -> Option<String> {
        let Self { name, id, .. } = self;
        let mut lines: Vec<_> = readme.lines().collect();
        let is_row = |line: &&str| line.starts_with('|') && line.contains(STATEMENT);
        let last = lines.iter().rposition(is_row)?;
        let source = format!("problems/{name}/src/main.rs");
        let row = format!("| - | [{id}]({STATEMENT}{id}) | [`{name}`]({source}) | {IDEA} |");
        lines.insert(last + 1, &row);
        let line_end = if readme.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        Some(lines.join(line_end) + line_end)
    }
}

/// Adds the package to Cargo.lock, for `--locked`. No dependency changes its version.
fn update_lock(workspace: &Workspace) -> Result<()> {
    let update = |flags: &[&str]| {
        let mut cargo = hdu_cargo::command();
        cargo.args(["update", "--workspace"]).args(flags);
        cargo.arg("--manifest-path").arg(workspace.manifest());
        cargo.output().context("cannot run cargo")
    };
    if !update(&["--offline"])?.status.success() {
        let output = update(&[])?;
        ensure!(
            output.status.success(),
            "cargo cannot add the package, so nothing was changed:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    }
    Ok(())
}
