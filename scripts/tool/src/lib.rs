//! Finds a compiler or an interpreter: the one that a variable names, or else a usual one.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// A compiler or an interpreter that is known to run.
pub struct Tool {
    program: OsString,
    /// As in `ccache g++`.
    subcommand: Vec<String>,
    /// The user's own.
    pub flags: Vec<String>,
    /// What it said when it was tried.
    pub reply: String,
}

/// How to find a tool.
pub struct Search<'a> {
    /// Names the user's choice, with any flags.
    pub variable: &'a str,
    pub names: &'a [&'a str],
    /// Harmless arguments to try it with, and what the reply must hold.
    pub probe: &'a [&'a str],
    pub sign: &'a str,
}

/// The flags and the variables that may hold a path, which is relative to the user's folder.
const PATH_FLAGS: &str = "-I -L -B -F -isystem -iquote -idirafter -include -imacros --sysroot= @";
const PATH_VARIABLES: [&str; 4] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
];

impl<'a> Search<'a> {
    pub const fn new(variable: &'a str, names: &'a [&'a str]) -> Self {
        Self {
            variable,
            names,
            probe: &["--version"],
            sign: "",
        }
    }

    /// The user's choice, which must run, or else the first of the names that does.
    pub fn find(&self) -> Result<Option<Tool>> {
        let Some(choice) = env::var_os(self.variable).filter(|it| !it.is_empty()) else {
            let mut names = self.names.iter();
            return Ok(names.find_map(|name| self.try_out(name.into(), Vec::new()).ok()));
        };
        let mut words = words(&choice.to_string_lossy());
        let tool = if words.is_empty() || Path::new(&choice).is_file() {
            self.try_out(choice.clone(), Vec::new())
        } else {
            self.try_out(words.remove(0).into(), words)
        };
        let failure = || format!("{} is `{}`", self.variable, choice.display());
        tool.map(Some).with_context(failure)
    }

    fn try_out(&self, program: OsString, mut words: Vec<String>) -> Result<Tool> {
        let first_flag = words.iter().position(|it| it.starts_with('-'));
        let flags = words.split_off(first_flag.unwrap_or(words.len()));
        let mut tool = Tool {
            program: anchored(program),
            subcommand: words,
            flags: anchored_flags(&flags),
            reply: String::new(),
        };
        let mut probe = tool.command([""; 0]);
        let output = probe.args(self.probe).stdin(Stdio::null()).output();
        let output = output.context("it cannot be run")?;
        let reply = [output.stdout, output.stderr].concat();
        tool.reply = String::from_utf8_lossy(&reply).trim().to_owned();
        if !output.status.success() || tool.reply.is_empty() || !tool.reply.contains(self.sign) {
            let probe = self.probe.join(" ");
            bail!("it does not work: `{probe}` gives `{}`", tool.reply);
        }
        Ok(tool)
    }
}

impl Tool {
    /// The user's flags come after `defaults`, so that they win.
    pub fn command(&self, defaults: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.subcommand).args(defaults);
        command.args(&self.flags);
        for (name, list) in PATH_VARIABLES
            .iter()
            .filter_map(|it| Some((it, env::var_os(it)?)))
        {
            let paths = env::split_paths(&list).map(|it| path::absolute(&it).unwrap_or(it));
            command.env(name, env::join_paths(paths).unwrap_or(list));
        }
        command
    }

    /// Where the user's flags and variables say that headers are.
    pub fn include_folders(&self) -> Vec<PathBuf> {
        let words = self
            .flags
            .iter()
            .zip(self.flags.iter().skip(1).map(Some).chain([None]));
        let given = words.filter_map(|(flag, next)| {
            let rest = ["-I", "-iquote", "-isystem"]
                .iter()
                .find_map(|it| flag.strip_prefix(it))?;
            Some(PathBuf::from(if rest.is_empty() { next? } else { rest }))
        });
        let lists = PATH_VARIABLES.iter().filter_map(env::var_os);
        given
            .chain(lists.flat_map(|it| Vec::from_iter(env::split_paths(&it))))
            .collect()
    }
}

/// A compiler works in a temporary folder, so each file that the flags name gets its whole path.
fn anchored_flags(flags: &[String]) -> Vec<String> {
    let anchor = |(at, flag): (usize, &String)| {
        let is_name = at > 0 && ["-D", "-U", "-l", "-x"].contains(&&*flags[at - 1]);
        let prefix = PATH_FLAGS.split(' ').find(|it| flag.starts_with(it));
        let (prefix, rest) = flag.split_at(prefix.map_or(0, str::len));
        match path::absolute(rest) {
            Ok(whole) if !is_name && whole.exists() && Path::new(rest).is_relative() => {
                format!("{prefix}{}", whole.display())
            }
            _ => flag.clone(),
        }
    };
    flags.iter().enumerate().map(anchor).collect()
}

/// A relative path must survive a change of folder. A bare name is left for PATH.
pub fn anchored(program: OsString) -> OsString {
    if Path::new(&program).components().count() < 2 {
        return program;
    }
    path::absolute(&program).map_or(program, Into::into)
}

/// Splits as a shell would, but a backslash escapes nothing, since Windows paths have them.
fn words(text: &str) -> Vec<String> {
    shlex::split(&text.replace('\\', r"\\")).unwrap_or_default()
}

/// Python 3, which must be there.
pub fn python() -> Result<Tool> {
    // Windows has a `python` that only points to its store, and some systems' is Python 2.
    let search = Search {
        sign: "Python 3",
        ..Search::new("PYTHON", &["python3", "python", "py"])
    };
    (search.find()?).context("no Python: install python3, or name one in PYTHON")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_backslashes_stay() {
        assert_eq!(
            words(r#" "C:\Li's tools\g++"  -O0 -I'a b'"#),
            [r"C:\Li's tools\g++", "-O0", "-Ia b"]
        );
    }
}
