//! `hdu bundle` on a student's own solutions.

mod faithful;
mod runtime;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{
    Printed, add_problem, hdu, in_this_workspace, problems_where, this_workspace, write,
};

/// A workspace with one problem, `mine`, which may use what ours use.
struct Student(PathBuf);

impl Student {
    fn new(folder: &str, source: &str, cases: &[(&str, &str)]) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("学生 bundles")
            .join(folder);
        let _ = fs::remove_dir_all(&root);
        let project = this_workspace();
        let mut manifest = "id = 1000\ntitle = 'Mine'\ntime-limit-ms = 20000\n".to_owned();
        manifest += "[dependencies]\n";
        let common = format!("hdu-common.path = {:?}", project.join("common"));
        for (name, dependency) in [
            ("proconio", "proconio = '0.6'"),
            ("itertools", "itertools = '0.16'"),
            ("common", &common),
        ] {
            if source.contains(&format!("{name}::")) {
                manifest += &format!("{dependency}\n");
            }
        }
        add_problem(&root, "mine", &manifest, source);
        fs::copy(project.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
        for (index, (input, output)) in cases.iter().enumerate() {
            write(&root.join(format!("testdata/mine/{index}.in")), input);
            write(&root.join(format!("testdata/mine/{index}.out")), output);
        }
        Self(root)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = hdu(&self.0);
        // Every student's package has one name, so they cannot share a build folder.
        command.env("CARGO_TARGET_DIR", self.0.join("target"));
        command.args(["bundle", "mine"]).args(arguments);
        command
    }

    fn bundle(&self, arguments: &[&str]) -> Printed {
        Printed::by(self.command(&["--out", "out"]).args(arguments))
    }

    /// The C, compiled, as a function of its input.
    fn in_c(&self) -> impl Fn(&str) -> Printed {
        self.bundle(&[]).says("passed");
        let mut gcc = Command::new("gcc");
        Printed::by(gcc.current_dir(&self.0).args(["out/mine.c", "-o", "mine"])).exits(0);
        |input| self.run_built(input)
    }

    fn run_built(&self, input: &str) -> Printed {
        write(&self.0.join("input"), input);
        let input = fs::File::open(self.0.join("input")).unwrap();
        Printed::by(Command::new(self.0.join("mine")).stdin(input))
    }

    /// Gives it a referee whose only input is `0`, so that its C may have a 32-bit `usize`.
    fn allow_narrow(&self) {
        let referee =
            "use hdu_referee::*; fn main() { Problem::single(number(\"n\", 0..=0)).serve() }";
        write(
            &self.0.join("problems/mine/examples/mine_referee.rs"),
            referee,
        );
        let path = self.0.join("problems/mine/Cargo.toml");
        let manifest = fs::read_to_string(&path)
            .unwrap()
            .replace("id =", "usize-bits = 32\nid =");
        let library = this_workspace().join("scripts/referee");
        write(
            &path,
            format!("{manifest}[dev-dependencies]\nhdu-referee.path = {library:?}\n"),
        );
    }

    #[track_caller]
    fn is_refused(&self, arguments: &[&str], reason: &str) {
        let is_rust = arguments.contains(&"rust");
        let file = self
            .0
            .join(if is_rust { "out/mine.rs" } else { "out/mine.c" });
        let checksum = crc32fast::hash(b"// From an earlier run\n");
        write(&file, format!("// From an earlier run [{checksum:08x}]\n"));
        self.bundle(arguments).exits(1).complains(reason);
        assert!(!file.exists());
    }
}

fn ordinary(folder: &str) -> Student {
    // Taking 1 or 2, the multiples of 3 lose. The first search is 5,000 deep.
    let first = "Case #1: true {'a': 1, 'b': 2} 5000<9999999999\n";
    let both = format!("{first}Case #2: false {{'z': 1}} 3\n");
    let cases = [
        ("2\nbab 2 9999999999 5000\nz 1 3\n", both.as_str()),
        ("2\r\n\r\nbab 2 9999999999 5000\r\nz 1 3\x1A", &both),
        ("2\nbab 2 9999999999 5000\nz 2 3", first),
    ];
    let student = Student::new(folder, include_str!("ordinary/main.rs"), &cases);
    let game = student.0.join("problems/mine/src/game");
    write(&game.join("mod.rs"), include_str!("ordinary/game/mod.rs"));
    write(
        &game.join("rules.rs"),
        include_str!("ordinary/game/rules.rs"),
    );
    student
}

const STD_STREAMS: &str = r#"
use std::io::{self, BufRead, Read, Write};
fn main() {
    let mut first = String::new();
    io::stdin().read_line(&mut first).unwrap();
    let second = io::stdin().lock().lines().next().unwrap().unwrap();
    let mut rest = String::new();
    io::stdin().read_to_string(&mut rest).unwrap();
    // Most of the memory, in one vector that grows, and then again once it is freed.
    let sums = [0, 1].map(|_| {
        let mut big = Vec::new();
        (0..4_000_000_u32).for_each(|number| big.push(number));
        std::hint::black_box(big).iter().map(|&it| u64::from(it)).sum::<u64>()
    });
    let mut out = io::BufWriter::new(io::stdout().lock());
    writeln!(out, "{} {second} {} {sums:?}", first.trim(), rest.len()).unwrap();
    out.flush().unwrap();
    std::process::exit(0);
}"#;

#[test]
fn an_ordinary_solution_bundles_as_rust() {
    ordinary("rust")
        .bundle(&["--lang", "rust"])
        .says("passed its 3 cases");
}

#[test]
fn a_wrong_or_oversized_file_is_not_left_behind() {
    let wrong = Student::new("wrong", r#"fn main() { println!("no") }"#, &[("", "yes\n")]);
    wrong.is_refused(&["--lang", "rust"], "got WA on the case `0`");
    let long = format!("fn main() {{}} // {}", "long ".repeat(14_000));
    Student::new("long", &long, &[("", "")]).is_refused(&["--lang", "rust"], "at most 65535");
    Student::new("no cases", "fn main() {}", &[]).is_refused(&["--lang", "rust"], "no cases");
}

#[test]
fn a_missing_toolchain_is_explained() {
    let student = Student::new("toolchain", "fn main() {}", &[]);
    Printed::by(student.command(&[]).env("HDU_WASM_RUSTC", "no-such-rustc"))
        .is_refusal("HDU_WASM_RUSTC names");
    Printed::by(&mut student.command(&["1000", "--stdout"])).is_refusal("exactly one problem");
}

#[test]
#[ignore = "needs the wasm target, gcc, MinGW and wine"]
fn an_ordinary_solution_bundles_as_c_the_same_in_any_folder() {
    let student = ordinary("c");
    student
        .bundle(&["--portable"])
        .says("passed its 3 cases")
        .says("submit.php?pid=1000 and choose G++");
    let text = fs::read_to_string(student.0.join("out/mine.c")).unwrap();
    assert!(
        text.is_ascii() && text.contains("---- game/rules.rs ----") && !text.contains("registry")
    );
    let elsewhere = ordinary("c in another folder");
    assert!(Printed::by(&mut elsewhere.command(&["--stdout"])).stdout == text);
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn std_streams_and_large_allocations_work_in_c() {
    let input = format!("a\nb\n{}", "x".repeat(200_000));
    let answer = "a b 200000 [7999998000000, 7999998000000]\n";
    Student::new("streams", STD_STREAMS, &[(&input, answer)])
        .bundle(&[])
        .says("passed its 1 case");
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn signed_numbers_grids_and_case_numbers_work_in_c() {
    let source = r##"use common::judge::{self, Grid, List, Signed};
    fn main() { judge::single_case(|source, out| {
        proconio::input! { from source, grid: with Grid(2, 3, ".#"), numbers: List<Signed> }
        for (row, number) in grid.iter().zip(numbers) {
            out.case("Row ", ": ").signed(number).line(std::str::from_utf8(row).unwrap());
        }
    }) }"##;
    let answer = "Row 1: -9223372036854775808..#\nRow 2: 7#..\n";
    let cases = [
        ("..#\r\n#..\r\n2 -9223372036854775808 7", answer),
        ("", ""),
        ("..#", ""),
    ];
    let student = Student::new("forms", source, &cases);
    assert_eq!(student.in_c()("..# #x. 0").exits(2).stdout, "");
}

#[test]
#[ignore = "needs the wasm target"]
fn what_cannot_work_in_c_is_refused_with_advice() {
    for (statement, advice) in [
        ("std::thread::park()", "main.rs:1: this uses std::thread"),
        (
            "use std::thread; thread::sleep(Default::default())",
            "when it is joined",
        ),
        ("std::fs::File::open(\"in.txt\")", "read stdin"),
        ("use std::time::Instant; Instant::now()", "no clock"),
        (
            "static mut BIG: [u8; 1 << 26] = [0; 1 << 26]; std::hint::black_box(&raw mut BIG)",
            "does not fit",
        ),
    ] {
        let source = format!("fn main() {{ {statement}; }}");
        Student::new("refused", &source, &[("", "")]).is_refused(&[], advice);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs the wasm target"]
fn without_a_c_compiler_only_a_right_program_is_written_and_it_is_marked_unchecked() {
    use std::os::unix::fs::PermissionsExt;

    let student = Student::new("unchecked", "fn main() {}", &[("", "")]);
    let broken = student.0.join("bin");
    for name in ["g++", "clang++", "gcc", "clang", "cc"] {
        write(&broken.join(name), "#!/bin/sh\nexit 127\n");
        fs::set_permissions(broken.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", broken.display(), std::env::var("PATH").unwrap());
    // Rust still has its linker, as it has on Windows.
    let linker = "[target.'cfg(unix)']\nlinker = '/usr/bin/cc'";
    write(&student.0.join(".cargo/config.toml"), linker);
    let mut command = student.command(&["--out", "out"]);
    command.env("PATH", path).env_remove("CC").env_remove("CXX");
    let printed = Printed::by(&mut command);
    printed
        .exits(0)
        .says("UNCHECKED")
        .complains("no C compiler");
    assert!(!printed.stdout.contains("Paste"));
    let file = student.0.join("out/mine.c");
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .starts_with("/* UNCHECKED")
    );

    write(&student.0.join("testdata/mine/0.out"), "something\n");
    Printed::by(&mut command).exits(1).complains("got WA");
    assert!(!file.exists());
}

/// Bundles the course's problems, or all the others, and checks that no file passes its size.
fn bundle_within(in_course: bool, c_bytes: u64, rust_bytes: u64) {
    let out = tempfile::tempdir().unwrap();
    let names =
        problems_where(|it| it["supplied"] == true && it.get("course").is_some() == in_course);
    for (language, extension, limit) in [("c", "c", c_bytes), ("rust", "rs", rust_bytes)] {
        let mut command = in_this_workspace();
        command.args(["bundle", "--lang", language]).args(&names);
        Printed::by(command.arg("--out").arg(out.path())).exits(0);
        for name in &names {
            let file = out.path().join(format!("{name}.{extension}"));
            let size = file.metadata().unwrap().len();
            assert!(size <= limit, "{name}.{extension} has {size} bytes");
        }
    }
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn the_course_is_bundled_inside_its_sizes() {
    bundle_within(true, 40_000, 16_000);
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn every_other_problem_is_bundled() {
    bundle_within(false, 65_535, 65_535);
}
