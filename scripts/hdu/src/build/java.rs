//! Compiles a copy of a Java file under the name that its public class needs.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hdu_tool::{Search, Tool};
use itertools::Itertools;

use super::tokens::{self, Encoding};
use super::{CompileError, Compiled, attempt};
use crate::problem::judges::Judge;
use crate::run::Program;

const JAVAC: Search = Search {
    probe: &["-J-XX:-UsePerfData", "-J-XshowSettings", "-version"],
    sign: "javac",
    ..Search::new("JAVAC", &["javac"])
};
const FLAGS: &str = "-encoding UTF-8 -nowarn -proc:none -cp . -d . -J-XX:-UsePerfData \
    -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -J-Dfile.encoding=UTF-8 \
    -J-Dsun.stderr.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";

const ONE_FILE: &str = "a submission is one file, so copy into it the classes that it needs\n";

/// What a file declares at its top level.
#[derive(Default)]
struct Outline {
    /// With its closing dot.
    package: String,
    public: Option<String>,
    with_main: Vec<String>,
}

pub fn compile(file: &Path, judge: &Judge, folder: &Path) -> Compiled<Program> {
    let javac = (JAVAC.find()?).context("no JDK: install one, or name its javac in JAVAC")?;
    let shown = file.display();
    let source = tokens::read(file)?;
    let source = Encoding::of(&source).decode(&source);
    let outline = Outline::of(&source);
    let copy = format!("{}.java", outline.public.as_deref().unwrap_or("Main"));
    fs::write(folder.join(&copy), &source).context("cannot write a temporary file")?;

    let mut command = javac.command(FLAGS.split(' '));
    command.arg(&copy).current_dir(folder);
    // Under the C locale Java cannot open a path that is not ASCII.
    command.env("LC_ALL", "C.UTF-8");
    if let Err(failure) = attempt::compile(&command, folder)? {
        let (theirs, ours) = (format!("\n{shown}:"), format!("\n{copy}:"));
        let mut message = failure.message.replace(&ours, &theirs);
        if lacks_second_file(&message, file) {
            message.insert_str(0, ONE_FILE);
        }
        return Ok(Err(CompileError(message)));
    }
    let is_likelier = |it: &&String| (*it == "Main", Some(*it) == outline.public.as_ref());
    let Some(class) = outline.with_main.iter().max_by_key(is_likelier) else {
        let message = format!("{shown} has no class with `public static void main(String[] args)`");
        return Ok(Err(CompileError(message)));
    };
    let class = outline.package + class;
    if judge.needs_java_main && class != "Main" {
        return Ok(Err(CompileError(format!(
            "{} starts the class `Main`, in no package, and {shown} has its `main` in `{class}`",
            judge.name
        ))));
    }
    // From the sibling folder where it runs: Windows' code page may not spell the full path.
    let classes = Path::new("..").join(folder.file_name().unwrap_or_default());
    let arguments = ["-cp".as_ref(), classes.as_os_str(), class.as_ref()];
    let program = Program::new(java_of(&javac)).with_arguments(arguments);
    Ok(Ok(program.in_jvm(judge.java_times)))
}

/// Whether javac missed a package, or a class that has a file of its own beside `file`.
fn lacks_second_file(message: &str, file: &Path) -> bool {
    message
        .lines()
        .any(|line| match line.trim().split_once(' ') {
            Some(("symbol:", what)) => {
                let name = what.rsplit(' ').next().unwrap_or_default();
                file.with_file_name(format!("{name}.java")).is_file()
            }
            _ => line.contains("error: package ") && line.ends_with("does not exist"),
        })
}

/// The `java` on the PATH is often older than `javac`, and cannot load its classes.
fn java_of(javac: &Tool) -> PathBuf {
    let mut settings = javac.reply.lines();
    let home = settings.find_map(|line| line.trim().strip_prefix("java.home = "));
    let java = home.map(|it| Path::new(it).join("bin/java").with_extension(EXE_EXTENSION));
    java.filter(|it| it.is_file()).unwrap_or("java".into())
}

impl Outline {
    fn of(source: &str) -> Self {
        let tokens = tokens::split(source.as_bytes(), Encoding::Utf8).into_iter();
        let code = tokens.filter(|it| it.kind.is_code());
        let code = code
            .map(|it| String::from_utf8_lossy(it.text))
            .collect_vec();
        let code = code.iter().map(|it| &**it).collect_vec();
        let mut outline = Self::default();
        let (mut depth, mut is_public, mut class) = (0, false, "");
        for at in 0..code.len() {
            match (depth, &code[at..]) {
                (_, ["{", ..]) => depth += 1,
                (_, ["}", ..]) => depth -= 1,
                (0, ["package", rest @ ..]) => {
                    outline.package = rest.iter().take_while(|it| **it != ";").join("") + ".";
                }
                (0, ["public", ..]) => is_public = true,
                (0, ["class" | "interface" | "enum" | "record", name, ..]) => {
                    class = name;
                    if is_public
                        && name.starts_with(|it: char| it.is_alphabetic() || "_$".contains(it))
                    {
                        outline.public.get_or_insert(class.into());
                    }
                }
                (1, ["void", "main", "(", ..]) => outline.with_main.push(class.into()),
                _ => {}
            }
        }
        outline
    }
}
