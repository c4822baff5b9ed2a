//! Runs the commands in the docs' `console` blocks, and compares what they print and draw.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, bail, ensure};

const PAGES_THAT_MUST_SHOW_A_COMMAND: [&str; 5] = [
    "README.md",
    "docs/guide.md",
    "docs/guide-2.md",
    "docs/zh/guide.md",
    "docs/zh/guide-2.md",
];

#[derive(Debug, PartialEq)]
struct Example {
    line: usize,
    command: String,
    stdout: String,
}

fn example(line: usize, command: &str, stdout: &str) -> Example {
    Example {
        line,
        command: command.to_owned(),
        stdout: stdout.to_owned(),
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn examples(page: &str) -> Result<Vec<Example>> {
    let mut found = Vec::new();
    let mut lines = page.lines().zip(1..);
    while let Some((opening, _)) = lines.find(|(text, _)| text.trim() == "```console") {
        // A block in a list is indented as a whole.
        let indent = &opening[..opening.len() - opening.trim_start().len()];
        let mut block: Vec<Example> = Vec::new();
        for (text, line) in lines.by_ref().take_while(|(text, _)| text.trim() != "```") {
            let text = text.strip_prefix(indent).unwrap_or(text);
            match (text.strip_prefix("$ "), block.last_mut()) {
                (Some(command), _) => block.push(example(line, command, "")),
                (None, Some(example)) => example.stdout.extend([text, "\n"]),
                (None, None) => bail!("line {line} is output with no `$ ` command before it"),
            }
        }
        found.append(&mut block);
    }
    Ok(found)
}

/// Runs in an empty folder, so that a picture is compared with the committed one and never replaces it.
fn run_grundy(arguments: &[&str]) -> Result<Output> {
    let folder = tempfile::tempdir()?;
    let picture = arguments.iter().enumerate().find_map(|(index, &word)| {
        let next = arguments.get(index + 1).filter(|_| word == "--svg");
        word.strip_prefix("--svg=").or(next.copied())
    });
    if let Some(picture) = picture {
        ensure!(
            Path::new(picture).is_relative() && !picture.contains(".."),
            "a picture's path must be inside the project"
        );
        fs::create_dir_all(folder.path().join(picture).with_file_name(""))?;
    }
    let output = Command::new(env!("CARGO_BIN_EXE_grundy"))
        .args(arguments)
        .current_dir(&folder)
        .output()?;
    if let Some(picture) = picture.filter(|_| output.status.success()) {
        ensure!(
            read(&folder.path().join(picture))? == read(&root().join(picture))?,
            "{picture} is not what this draws; run the command to renew it"
        );
    }
    Ok(output)
}

fn check(example: &Example) -> Result<()> {
    let words = shlex::split(&example.command).context("a quote is not closed")?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let output = match words[..] {
        ["cargo", "grundy", ref arguments @ ..] => run_grundy(arguments)?,
        ["cargo", "run", "-q", "-p", package, "<", input] => Command::new(env!("CARGO"))
            .args(["run", "-q", "-p", package])
            .current_dir(root())
            .stdin(File::open(root().join(input)).with_context(|| format!("cannot open {input}"))?)
            .output()?,
        _ => bail!("this test cannot run that command; show it in an `sh` block"),
    };
    let is_refuted_guess = words[2..].starts_with(&["check"]) && output.status.code() == Some(1);
    ensure!(
        output.status.success() || is_refuted_guess,
        "{}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    let stdout = String::from_utf8(output.stdout)?;
    ensure!(
        stdout == example.stdout,
        "the page shows:\n{}but it prints:\n{stdout}",
        example.stdout
    );
    Ok(())
}

fn pages() -> Result<Vec<String>> {
    let mut pages = PAGES_THAT_MUST_SHOW_A_COMMAND.map(String::from).to_vec();
    pages.extend(["docs/grundy.md", "docs/guess.md"].map(String::from));
    for entry in fs::read_dir(root().join("docs/zh"))? {
        let page = format!("docs/zh/{}", entry?.file_name().to_string_lossy());
        if page.ends_with(".md") && !pages.contains(&page) {
            pages.push(page);
        }
    }
    Ok(pages)
}

#[test]
fn every_command_shown_prints_what_is_shown() -> Result<()> {
    let mut faults = Vec::new();
    for page in pages()? {
        let shown = read(&root().join(&page)).and_then(|text| examples(&text));
        let shown = shown.with_context(|| page.clone())?;
        if shown.is_empty() && PAGES_THAT_MUST_SHOW_A_COMMAND.contains(&page.as_str()) {
            faults.push(format!("{page} has no command in a `console` block"));
        }
        for example in shown {
            if let Err(error) = check(&example) {
                let Example { line, command, .. } = example;
                faults.push(format!("{page}:{line}: $ {command}\n{error:#}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
    Ok(())
}

/// cmd.exe does not know single quotes, and PowerShell reads a bare comma as making a list.
fn suits_every_shell(command: &str) -> bool {
    let mut unquoted = command.split('"').step_by(2);
    !unquoted.any(|text| text.contains(['\'', ',', '<']))
}

#[test]
fn the_commands_shown_suit_every_shell() -> Result<()> {
    assert!(suits_every_shell(r#"check "take:1,3" --losing "n < 2""#));
    assert!(!suits_every_shell("check nim --losing 'n == 0'"));
    assert!(!suits_every_shell("table take:1,3"));
    for page in pages()? {
        for Example { line, command, .. } in examples(&read(&root().join(&page))?)? {
            let has_another_form = command.starts_with("cargo run");
            assert!(
                has_another_form || suits_every_shell(&command),
                "{page}:{line}: $ {command}"
            );
        }
    }
    Ok(())
}

#[test]
fn only_console_blocks_are_read() -> Result<()> {
    let page = "```sh\n$ no\n```\n  ```console\n  $ one\n   1\n\n  $ two\n  ```\ntext\n";
    assert_eq!(
        examples(page)?,
        [example(5, "one", " 1\n\n"), example(8, "two", "")]
    );
    assert!(examples("```console\ncargo grundy solve nim 1\n```\n").is_err());
    Ok(())
}

#[test]
fn a_wrong_example_is_caught() {
    for (command, reason) in [
        ("cargo grundy solve nim 1", "but it prints"),
        ("cargo grundy solve no-such-rule 1", "error:"),
        ("cargo hdu list", "cannot run"),
        (
            "cargo grundy table nim --svg docs/pictures/wythoff.svg",
            "is not what this draws",
        ),
    ] {
        let error = check(&example(1, command, ""))
            .expect_err(command)
            .to_string();
        assert!(error.contains(reason), "{command}: {error}");
    }
}
