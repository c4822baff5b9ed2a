//! What a new problem's files say.

use anyhow::{Result, ensure};

use crate::problem::Origin;
use crate::run::Limits;

const IDEA: &str = "Not solved yet";

pub struct NewProblem<'a> {
    pub name: &'a str,
    pub origin: Origin,
    pub title: &'a str,
    pub limits: Limits,
    pub has_referee: bool,
    /// A rule file, as it was saved.
    pub rules: Option<Vec<u8>>,
}

impl NewProblem<'_> {
    /// Refuses text that would not stay text in a manifest, a comment or a table.
    pub(super) fn check(&self) -> Result<()> {
        let (title, Origin { judge, id, url }) = (self.title, &self.origin);
        ensure!(
            !title.trim().is_empty() && !title.contains(char::is_control),
            "bad title {title:?}: it must be one line of text"
        );
        for (what, word) in [("judge", judge), ("id", id)] {
            let is_allowed = |it: char| it.is_alphanumeric() || "-_./".contains(it);
            ensure!(
                word.starts_with(char::is_alphanumeric) && word.chars().all(is_allowed),
                "bad --{what} {word:?}: use letters and digits, with - _ . or / between them"
            );
        }
        ensure!(
            !self.origin.is_hdu() || id.parse().is_ok_and(|it: u32| it > 0),
            "bad --id {id:?}: HDU's are positive numbers. For another judge, add --judge NAME"
        );
        if let Some(url) = url {
            let is_odd = |it: char| it.is_whitespace() || it.is_control() || "<>|\\".contains(it);
            ensure!(
                ["https://", "http://"].iter().any(|it| url.starts_with(it))
                    && !url.contains(is_odd),
                "bad --url {url:?}: expected an address that starts with https:// or http://"
            );
        }
        Ok(())
    }

    pub(super) fn package(&self) -> Vec<(&'static str, Vec<u8>)> {
        let source = include_str!("main.rs.txt").replace("{origin}", &self.origin.to_string());
        let (name, title, link) = (self.name, self.title, self.link(&self.origin.to_string()));
        let readme = format!(
            include_str!("README.md.txt"),
            name = name,
            title = title,
            link = link
        );
        let mut files = vec![
            ("Cargo.toml", self.manifest()),
            ("README.md", readme),
            ("src/main.rs", source),
        ];
        if self.has_referee {
            files.push(("referee.rs", hdu_referee::TEMPLATE.to_owned()));
        }
        let files = files.into_iter().map(|(name, text)| (name, text.into()));
        files
            .chain(self.rules.clone().map(|it| ("rules.py", it)))
            .collect()
    }

    pub(super) fn note(&self) -> String {
        format!(
            "Put the sample from {} here as `sample.in` and\n\
             `sample.out`, then delete this file. Until there is a case, commands that take every\n\
             problem leave `{}` out, and say so.\n",
            self.link(&self.origin.to_string()),
            self.name
        )
    }

    /// The workspace's README with this problem at the end of its table, if it has one.
    pub(super) fn with_row(&self, readme: &str) -> Option<String> {
        let mut lines: Vec<_> = readme.lines().collect();
        let is_row = |line: &&str| line.starts_with('|') && line.contains("](problems/");
        let last = lines.iter().rposition(is_row)?;
        let (name, link) = (self.name, self.link(&self.origin.short()));
        let row = format!("| - | {link} | [`{name}`](problems/{name}/README.md) | - |");
        lines.insert(last + 1, &row);
        let line_end = match readme.contains("\r\n") {
            true => "\r\n",
            false => "\n",
        };
        Some(lines.join(line_end) + line_end)
    }

    fn manifest(&self) -> String {
        let Origin { judge, id, url } = &self.origin;
        let mut origin = match id.parse::<u32>() {
            Ok(1..) => format!("id = {id}"),
            _ => format!("id = {}", quoted(id)),
        };
        if !self.origin.is_hdu() {
            origin.insert_str(0, &format!("judge = {}\n", quoted(judge)));
        }
        origin.extend(url.iter().map(|url| format!("\nurl = {}", quoted(url))));
        origin.extend(self.rules.iter().map(|_| "\nrules = \"rules.py\""));
        let referee = match self.has_referee {
            true => format!(include_str!("referee.toml.txt"), name = self.name),
            false => String::new(),
        };
        format!(
            include_str!("manifest.toml.txt"),
            name = self.name,
            idea = IDEA,
            origin = origin,
            title = quoted(self.title),
            time = self.limits.time.as_millis(),
            memory = self.limits.memory_kib,
            compare = self.origin.site().comparison,
            referee = referee
        )
    }

    /// `text` as a Markdown link to the statement, if its address is known.
    fn link(&self, text: &str) -> String {
        self.origin.statement().map_or(text.into(), |url| {
            let url = url.replace('(', "%28").replace(')', "%29");
            format!("[{text}]({url})")
        })
    }
}

/// A TOML string, which JSON's is too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
