//! Runs the commands in the docs' `console` blocks, and compares what they print and draw.
//!
//! They run in a folder with the files of `transcripts/`, and with each block of the page whose
//! fence names a file, as in `cpp a.cpp`. A line `...` stands for any lines.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::support::{in_this_workspace, this_workspace, write};

/// The figures in a line with one of these depend on the machine.
const MEASURED: [&str; 5] = [
    " KiB",
    " s, from seed",
    " answered by",
    " runs of",
    " seeds.",
];

#[derive(Debug, PartialEq)]
struct Example {
    command: String,
    stdout: String,
}

fn example(command: &str, stdout: &str) -> Example {
    let (command, stdout) = (command.to_owned(), stdout.to_owned());
    Example { command, stdout }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let below = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => vec![path],
    };
    entries.flat_map(below).sorted().collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let mut paths = files_in(&this_workspace().join("docs"));
    paths.retain(|path| path.extension().is_some_and(|it| it == "md"));
    paths.push(this_workspace().join("README.md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    paths.into_iter().map(read).collect()
}

/// What follows each opening fence, and the lines inside.
fn blocks(page: &str) -> Vec<(&str, Vec<&str>)> {
    let (mut found, mut lines) = (Vec::new(), page.lines());
    while let Some((indent, label)) = lines.find_map(|line| line.split_once("```")) {
        let inside = lines.by_ref().take_while(|line| line.trim() != "```");
        let inside = inside.map(|line| line.strip_prefix(indent).unwrap_or(line));
        found.push((label, inside.collect()));
    }
    found
}

fn examples(page: &str) -> Result<Vec<Example>> {
    let mut found: Vec<Example> = Vec::new();
    for (_, lines) in blocks(page).iter().filter(|it| it.0 == "console") {
        ensure!(lines[0].starts_with("$ "), "no command: {}", lines[0]);
        for line in lines {
            match line.strip_prefix("$ ") {
                Some(command) => found.push(example(command, "")),
                None => found.last_mut().unwrap().stdout.extend([line, "\n"]),
            }
        }
    }
    Ok(found)
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    let without_figures = |line: &str| line.replace(|it| " .0123456789".contains(it), "");
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        ([line, shown @ ..], [other, printed @ ..]) => {
            let is_measured = MEASURED.iter().any(|it| line.contains(it));
            let is_alike = is_measured && without_figures(line) == without_figures(other);
            (line == other || is_alike) && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn check(example: &Example, folder: &Path) -> Result<()> {
    let words = shlex::split(&example.command).context("a quote is not closed")?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (mut cargo, mut hdu) = (Command::new(env!("CARGO")), in_this_workspace());
    let command = match &words[..] {
        ["cargo", "hdu", arguments @ ..] => hdu.args(arguments),
        ["cargo", "grundy", ..] => cargo.args(&words[1..]),
        ["cargo", arguments @ .., "<", input] => {
            let input = File::open(this_workspace().join(input))?;
            cargo.args(arguments).stdin(input)
        }
        _ => bail!("this test cannot run that command; show it in an `sh` block"),
    };
    let output = command.current_dir(folder).output()?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    // A counterexample or a failing solution is what some pages show.
    ensure!(matches!(output.status.code(), Some(0 | 1)), "{stderr}");
    if let Some(["--svg", picture]) = words.last_chunk() {
        ensure!(
            fs::read(folder.join(picture))? == fs::read(this_workspace().join(picture))?,
            "{picture} is not what this draws; run the command to renew it"
        );
    }
    let here = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    let stdout = String::from_utf8(output.stdout)?.replace(&here, "");
    let [shown, printed] = [&example.stdout, &stdout].map(|it| it.lines().collect_vec());
    ensure!(fits(&shown, &printed), "it prints:\n{stdout}{stderr}");
    Ok(())
}

/// Inside the workspace, so that cargo finds it.
fn folder_for(page: &str) -> tempfile::TempDir {
    let target = this_workspace().join("target");
    fs::create_dir_all(&target).unwrap();
    let folder = tempfile::tempdir_in(target).unwrap();
    fs::create_dir_all(folder.path().join("docs/pictures")).unwrap();
    let given = this_workspace().join("scripts/hdu/tests/hdu/transcripts");
    for file in files_in(&given) {
        let copy = folder.path().join(file.strip_prefix(&given).unwrap());
        write(&copy, fs::read(&file).unwrap());
    }
    for (label, lines) in blocks(page) {
        if let Some((_, name)) = label.split_once(' ') {
            write(&folder.path().join(name), lines.join("\n") + "\n");
        }
    }
    folder
}

fn check_all(with_tools: bool) {
    let (mut faults, mut count) = (Vec::new(), 0);
    for (path, page) in pages() {
        let folder = folder_for(&page);
        for example in examples(&page).unwrap() {
            let needs_tools = [".py", "--solution", "grundy check", "grundy guess"]
                .map(|it| example.command.contains(it));
            if needs_tools.contains(&true) == with_tools {
                count += 1;
                if let Err(error) = check(&example, folder.path()) {
                    faults.push(format!("{path:?}: $ {}\n{error:#}", example.command));
                }
            }
        }
    }
    assert!(count > 0 && faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_command_shown_prints_what_is_shown() {
    check_all(false);
}

#[test]
#[ignore = "needs a C++ compiler, Python and z3"]
fn so_does_every_command_that_runs_another_tool() {
    check_all(true);
}

/// cmd.exe does not know single quotes, and PowerShell reads a bare comma as making a list.
fn suits_every_shell(command: &str) -> bool {
    let mut unquoted = command.split('"').step_by(2);
    !unquoted.any(|text| text.contains(['\'', ',', '<']))
}

#[test]
fn the_commands_shown_suit_every_shell() {
    assert!(suits_every_shell(r#"check "take:1,3" --losing "n < 2""#));
    assert!(!suits_every_shell("check nim --losing 'n == 0'"));
    assert!(!suits_every_shell("table take:1,3"));
    for (path, page) in pages() {
        for Example { command, .. } in examples(&page).unwrap() {
            let has_another_form = command.starts_with("cargo run");
            let suits = has_another_form || suits_every_shell(&command);
            assert!(suits, "{path:?}: $ {command}");
        }
    }
}

#[test]
fn the_referee_shown_is_one_that_is_verified() {
    let read = |path: &str| fs::read_to_string(this_workspace().join(path)).unwrap();
    let page = read("docs/your-own-problem.md");
    let (_, lines) = blocks(&page).into_iter().find(|it| it.0 == "rust").unwrap();
    assert!(read("problems/brave_game/referee.rs").contains(&lines.join("\n")));
}

#[test]
fn only_console_blocks_are_read() {
    let page = "```sh\n$ no\n```\n  ```console\n  $ one\n   1\n\n  $ two\n  ```\ntext\n";
    let expected = [example("one", " 1\n\n"), example("two", "")];
    assert_eq!(examples(page).unwrap(), expected);
    assert!(examples("```console\ncargo grundy solve nim 1\n```\n").is_err());
}

#[test]
fn a_wrong_example_is_caught() {
    assert!(fits(&["a", "...", "1 KiB"], &["a", "b", "c", " 20 KiB"]));
    assert!(!fits(&["line 1", "..."], &["line 2"]));
    let drawing = "cargo grundy table nim --svg docs/pictures/wythoff.svg";
    for (command, reason) in [
        ("cargo grundy solve nim 1", "it prints"),
        ("cargo grundy solve no-such-rule 1", "error:"),
        ("cargo hdu list", "it prints"),
        ("ls", "cannot run"),
        (drawing, "is not what this draws"),
    ] {
        let error = check(&example(command, ""), folder_for("").path());
        let error = error.expect_err(command).to_string();
        assert!(error.contains(reason), "{command}: {error}");
    }
}
