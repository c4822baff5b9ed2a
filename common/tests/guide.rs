//! Compiles and runs the code of the guide and the library's page. `hdu`'s tests run `console` blocks.
//!
//! A `rust` block is the body of a function, and asserts its results. A `cpp` block is a whole
//! program, and the `text` block after it is what it prints.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

const PAGES: [&str; 2] = ["guide.md", "guide-2.md"];
/// The MinGW that many Windows users have is older than C++20.
const NEW_CPP: &str = if cfg!(windows) {
    "-std=c++17"
} else {
    "-std=c++20"
};

struct Block {
    place: String,
    language: String,
    code: String,
}

fn blocks(page: &str) -> Vec<Block> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let text = fs::read_to_string(docs.join(page)).expect(page);
    let mut lines = text.lines().zip(1..);
    let mut found = Vec::new();
    while let Some((opening, line)) = lines.find(|(text, _)| text.trim().starts_with("```")) {
        let inside = lines.by_ref().map(|(text, _)| text);
        found.push(Block {
            place: format!("docs/{page}:{line}"),
            language: opening.trim().replace('`', ""),
            code: inside.take_while(|text| text.trim() != "```").join("\n"),
        });
    }
    found
}

fn english_blocks() -> Vec<Block> {
    PAGES.into_iter().flat_map(blocks).collect()
}

/// Writes a source file, and names the program to make of it.
fn save(name: &str, code: &str) -> (PathBuf, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join(name), code).unwrap();
    let program = name.replace('.', "_") + EXE_SUFFIX;
    (folder.join(name), folder.join(program))
}

fn run(place: &str, command: &mut Command) -> String {
    let output = (command.output()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(
        output.status.success(),
        "{place}: {command:?}\n{stdout}{stderr}"
    );
    stdout.into_owned()
}

#[test]
fn no_block_is_of_a_kind_that_goes_untested() {
    let mut previous = String::new();
    for block in english_blocks() {
        let is_tested = match block.language.as_str() {
            "console" | "cpp" => true,
            // The transcripts use these files.
            language if language.starts_with("python ") => true,
            "rust" => block.code.contains("assert"),
            "text" => previous == "cpp",
            _ => false,
        };
        assert!(is_tested, "{}", block.place);
        previous = block.language;
    }
}

#[test]
fn the_chinese_pages_have_the_same_blocks() {
    for page in PAGES {
        let (english, chinese) = (blocks(page), blocks(&format!("zh/{page}")));
        for (english, chinese) in english.iter().zip(&chinese) {
            assert_eq!(
                (&english.language, &english.code),
                (&chinese.language, &chinese.code),
                "{}",
                chinese.place
            );
        }
        assert_eq!(english.len(), chinese.len(), "{page}");
    }
}

/// One program for them all, since a doctest would be compiled and linked for each.
#[test]
fn the_rust_blocks_pass_their_assertions() {
    let mut blocks = Vec::from_iter(english_blocks().into_iter().chain(blocks("library.md")));
    blocks.retain(|block| block.language == "rust");
    assert!(!blocks.is_empty());
    let body = (blocks.iter())
        .map(|Block { place, code, .. }| format!("println!({place:?});\n{{\n{code}\n}}"))
        .join("\n");
    let (source, program) = save("guide.rs", &format!("fn main() {{\n{body}\n}}\n"));

    // Only `cargo build` leaves the library under a name without a hash.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "-p", "hdu-common", "--target-dir"]);
    run("common", cargo.arg(target));

    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2021", "-Dwarnings"]);
    rustc.arg("--extern").arg(format!(
        "common={}",
        target.join("debug/libcommon.rlib").display()
    ));
    rustc.arg("-L").arg(target.join("debug/deps"));
    run("the guide", rustc.arg(source).arg("-o").arg(&program));
    let ran = run("the last block named below", &mut Command::new(program));
    assert_eq!(ran.lines().count(), blocks.len());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_blocks_print_what_is_shown_in_old_and_new_cpp() {
    let blocks = english_blocks();
    let programs = blocks.iter().positions(|block| block.language == "cpp");
    let programs = programs.collect_vec();
    assert!(!programs.is_empty());
    for index in programs {
        let Block { place, code, .. } = &blocks[index];
        let shown = blocks.get(index + 1).filter(|it| it.language == "text");
        let shown = shown.unwrap_or_else(|| panic!("{place} shows no output"));
        let (source, program) = save("guide.cpp", &format!("{code}\n"));
        for standard in ["-std=c++98", NEW_CPP] {
            let mut compiler = Command::new("g++");
            compiler.args([standard, "-pedantic", "-Wall", "-Wextra", "-Werror"]);
            // MinGW cannot open a path that has Chinese in it.
            let [from, to] = [&source, &program].map(|it| it.file_name().unwrap());
            compiler.current_dir(source.parent().unwrap());
            run(place, compiler.arg(from).arg("-o").arg(to));
            let printed = run(place, &mut Command::new(&program));
            let printed = printed.lines().map(str::trim_end).join("\n");
            assert_eq!(printed, shown.code, "{place} {standard}");
        }
    }
}
