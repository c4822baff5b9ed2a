//! The last step: prints verdicts and counts them.
//!
//! anstream drops the colours unless stdout is a terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem;
use std::process::ExitCode;

use anstream::stdout;
use anstyle::{AnsiColor, Style};

use crate::build::CompileError;
use crate::judge::diff::{self, Diff, Excerpt};
use crate::judge::{CaseResult, Judgement, Verdict};
use crate::problem::Problem;
use crate::run::Limit;

const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
const COMPILER_LINES_SHOWN: usize = 40;

#[derive(Default)]
pub struct Report {
    passed: usize,
    failed: usize,
    has_advised: bool,
}

impl Report {
    pub fn heading(&self, problem: &Problem) -> io::Result<()> {
        let (origin, title) = (&problem.origin, &problem.title);
        self.title(&problem.name, &format!("{origin}, {title}"))
    }

    pub fn title(&self, name: &dyn Display, about: &str) -> io::Result<()> {
        writeln!(stdout(), "{BOLD}{name}{BOLD:#} ({about})")
    }

    /// A failure that has no verdict, because nothing could be run.
    pub fn failure(&mut self, error: &anyhow::Error) -> io::Result<()> {
        self.failed += 1;
        writeln!(stdout(), "  {BAD}FAIL{BAD:#} {error:#}")
    }

    pub fn compile_error(&mut self, CompileError(message): &CompileError) -> io::Result<()> {
        self.failed += 1;
        let mut out = stdout().lock();
        let mut lines = message.lines();
        let first = lines.next().unwrap_or_default();
        writeln!(out, "  {BAD}CE{BAD:#}   {first}")?;
        for line in lines.by_ref().take(COMPILER_LINES_SHOWN) {
            writeln!(out, "       {line}")?;
        }
        match lines.count() {
            0 => Ok(()),
            more => writeln!(out, "       ... and {more} more lines"),
        }
    }

    pub fn case(&mut self, result: &CaseResult) -> io::Result<()> {
        let judgement = match &result.judgement {
            Ok(judgement) => judgement,
            Err(error) => return self.failure(error),
        };
        let Judgement { verdict, usage, .. } = judgement;
        let (count, style) = if verdict.is_accepted() {
            (&mut self.passed, GOOD)
        } else {
            (&mut self.failed, BAD)
        };
        *count += 1;

        let (code, name, time) = (verdict.code(), &result.name, usage.cpu_time.as_millis());
        let memory = usage.peak_kib.map_or("-".into(), |it| format!("{it} KiB"));
        let mut out = stdout().lock();
        writeln!(
            out,
            "  {style}{code:<4}{style:#} {name:<32} {time:>5} ms {memory:>11}"
        )?;
        let warnings = judgement.warnings.iter().map(|it| format!("warning: {it}"));
        let mut details = details(judgement);
        details.retain(|it| {
            Some(&**it) != judgement.advice || !mem::replace(&mut self.has_advised, true)
        });
        (details.into_iter().chain(warnings)).try_for_each(|line| writeln!(out, "       {line}"))
    }

    /// Prints the closing line. Succeeds only if nothing failed.
    pub fn finish(self, drafts: usize) -> io::Result<ExitCode> {
        let Self { passed, failed, .. } = self;
        let style = if failed == 0 { GOOD } else { BAD };
        let text = format!("{style}{passed} passed, {failed} failed{style:#}");
        writeln!(stdout(), "\n{text}{}", left_out(drafts))?;
        Ok(ExitCode::from(u8::from(failed > 0)))
    }
}

/// As in "1 case" and "2 cases".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The end of a closing line, which must not hide that problems were left out.
pub fn left_out(drafts: usize) -> String {
    match drafts {
        0 => String::new(),
        _ => format!(", {drafts} left out for having no cases yet"),
    }
}

/// Fails, with an explanation, unless the verdict is AC.
pub fn require_pass(judgement: &Judgement) -> anyhow::Result<()> {
    anyhow::ensure!(judgement.verdict.is_accepted(), explained(judgement));
    Ok(())
}

/// The verdict, and under it the lines that explain it.
pub fn explained(judgement: &Judgement) -> String {
    let (code, details) = (judgement.verdict.code(), details(judgement));
    format!("the solution gets {code}\n{}", details.join("\n"))
}

/// The lines that explain a verdict.
pub fn details(judgement: &Judgement) -> Vec<String> {
    let Judgement { usage, limits, .. } = judgement;
    let mut lines = match &judgement.verdict {
        Verdict::Accepted => Vec::new(),
        Verdict::Tolerated(reason) => vec![format!("warning: {reason}")],
        Verdict::WrongAnswer(diff) => both_sides(diff),
        Verdict::PresentationError(diff) => {
            let legend = r"only white space differs (· is a space, \n ends a line)";
            [vec![legend.to_owned()], both_sides(diff)].concat()
        }
        Verdict::Checked { code, message } if message.is_empty() && *code != "AC" => {
            vec!["the checker gives no reason".into()]
        }
        Verdict::Checked { message, .. } => {
            message.iter().map(|it| format!("checker: {it}")).collect()
        }
        Verdict::LimitExceeded(limit) => vec![match limit {
            Limit::CpuTime => format!("the limit is {} ms", limits.time.as_millis()),
            Limit::WallTime => format!(
                "still running after {} ms on the clock; the limit is {} ms",
                usage.wall_time.as_millis(),
                limits.time.as_millis()
            ),
            Limit::Memory => format!("the limit is {} KiB", limits.memory_kib),
            Limit::Output => format!("wrote more than {} KiB", limits.output_bytes / 1024),
        }],
        Verdict::RuntimeError(status) => vec![status.clone()],
    };
    lines.extend(judgement.advice.map(String::from));
    if !judgement.verdict.is_accepted() {
        let shown = diff::last_lines(&judgement.stderr).into_iter();
        lines.extend(shown.map(|line| format!("stderr: {line}")));
    }
    lines
}

pub fn both_sides(diff: &Diff) -> Vec<String> {
    let side = |label: &str, style: Style, excerpt: &Excerpt| {
        if excerpt.is_empty() {
            return vec![format!("{style}{label:<8} the end of the output{style:#}")];
        }
        excerpt
            .iter()
            .map(|(number, text)| format!("{style}{label:<8} line {number}: {text}{style:#}"))
            .collect()
    };
    let expected = side("expected", GOOD, &diff.expected);
    [expected, side("got", BAD, &diff.actual)].concat()
}
