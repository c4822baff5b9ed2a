//! `hdu show`: prints a problem's task and sample, without giving it away.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::judge::compare;
use crate::problem::statement::Task;
use crate::problem::{Problem, Workspace, cases};

#[derive(clap::Args)]
pub struct Arguments {
    /// A package name, a number or an address
    problem: String,

    /// The language of the task
    #[arg(long, value_enum, default_value = "en")]
    lang: Language,

    /// Also print a hint
    #[arg(long)]
    hint: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    En,
    Zh,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let problem = workspace.find(&arguments.problem)?;
    let (task, language) = task(problem, arguments.lang)?;
    let say = |english, chinese| match language {
        Language::En => english,
        Language::Zh => chinese,
    };
    let (title, origin, limits) = (&problem.title, &problem.origin, problem.limits);
    let (time, memory) = (limits.time.as_millis(), limits.memory_kib);
    let mut parts = vec![
        format!(
            "{title} ({origin}, {time} ms, {memory} KiB)\n{}",
            origin.statement().unwrap_or_default()
        ),
        task.text,
    ];

    let cases = cases::find(&workspace.testdata().join(&problem.name)).unwrap_or_default();
    for case in cases {
        let [input, output] = match &case.name {
            name if name.starts_with("sample") => [
                say("Sample input:", "样例输入："),
                say("Sample output:", "样例输出："),
            ],
            name if name.starts_with("example") => [
                say(
                    "Example input (not the statement's):",
                    "示例输入（非原题样例）：",
                ),
                say("Example output:", "示例输出："),
            ],
            _ => continue,
        };
        parts.push(format!("{input}\n{}", read(&case.input)?));
        parts.push(format!("{output}\n{}", read(&case.output)?));
    }
    if arguments.hint {
        let hint = task.hint.as_deref().unwrap_or(say("None.", "暂无。"));
        parts.push(format!("{}\n{hint}", say("Hint:", "提示：")));
    }
    let parts: Vec<_> = parts
        .iter()
        .map(|it| it.trim_end())
        .filter(|it| !it.is_empty())
        .collect();
    match writeln!(io::stdout(), "{}", parts.join("\n\n")) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// The task, and the language that it is in.
fn task(problem: &Problem, wanted: Language) -> Result<(Task, Language)> {
    let (name, chinese) = (&problem.name, problem.folder.join("README.zh.md"));
    let english = problem.folder.join("README.md");
    if wanted == Language::Zh {
        if chinese.exists() {
            return Ok((Task::of(&read(&chinese)?), Language::Zh));
        }
        writeln!(
            io::stderr(),
            "note: `{name}` has no README.zh.md, so this is in English"
        )?;
    }
    if !english.exists() {
        writeln!(
            io::stderr(),
            "note: `{name}` has no README.md to take its task from"
        )?;
        return Ok((Task::of(""), Language::En));
    }
    Ok((Task::of(&read(&english)?), Language::En))
}

fn read(path: &Path) -> Result<String> {
    let trouble = || format!("cannot read {}", path.display());
    let bytes = compare::decode(fs::read(path).with_context(trouble)?);
    let text = String::from_utf8(bytes).ok().context("save it as UTF-8");
    Ok(text.with_context(trouble)?.replace("\r\n", "\n"))
}
