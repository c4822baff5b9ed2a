//! `hdu stress` with the user's own generator and brute force, and where no count is stated.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use crate::support::{FAKES, Printed, hdu, in_this_workspace, this_workspace};

static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let actor = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("stress_actor.exe");
    let source = this_workspace().join("scripts/hdu/tests/hdu/stress_actor.rs");
    let mut rustc = Command::new("rustc");
    rustc
        .arg("--edition=2021")
        .arg(source)
        .arg("-o")
        .arg(&actor);
    assert!(rustc.status().unwrap().success());
    actor
});

/// A folder outside any workspace.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Runs `hdu stress`, where each `.exe` among the arguments is the actor.
    fn run(&self, mut command: Command, arguments: &str) -> Printed {
        for part in arguments
            .split_whitespace()
            .filter(|it| it.ends_with(".exe"))
        {
            let file = self.0.path().join(part);
            if !file.exists() {
                fs::copy(&*ACTOR, file).unwrap();
            }
        }
        command.arg("stress").args(arguments.split_whitespace());
        Printed::by(command.current_dir(self.0.path()))
    }

    fn alone(&self, arguments: &str) -> Printed {
        let mut command = in_this_workspace();
        command.env("PATH", "").env_remove("CARGO");
        self.run(command, arguments)
    }

    fn on_1847(&self, arguments: &str) -> Printed {
        let mut command = in_this_workspace();
        command
            .arg("--manifest-path")
            .arg(this_workspace().join("Cargo.toml"));
        self.run(command, &format!("1847 --seconds 0 {arguments}"))
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }
}

#[test]
fn the_shortest_failure_is_shown_and_its_command_repeats_it() {
    let folder = Folder::new();
    let first =
        folder.alone("--solution wrong.exe --brute right.exe --gen gen.exe --compare tokens");
    let texts = "Input:\n    7\n    1\nExpected, from the brute force:\n    Kiki\n    Kiki\n";
    first
        .says(texts)
        .says("--compare tokens --seed 3 ")
        .exits(1);
    let (_, arguments) = first.stdout.split_once("    hdu stress").unwrap();
    folder.alone(arguments).says(texts).exits(1);
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 3);
}

#[test]
fn the_comparison_decides_and_a_constant_generator_is_warned_of() {
    let folder = Folder::new();
    let run = |rest| {
        folder.alone(&format!(
            "--solution spaced.exe --brute right.exe --seconds 0 {rest}"
        ))
    };
    run("--gen gen.exe").says("  PE ").exits(1);
    let passed = run("--gen gen.exe --compare tokens");
    assert!(
        !passed
            .says("Passed 1 input ")
            .exits(0)
            .stdout
            .contains("warning")
    );
    run("--gen constant.exe --compare tokens")
        .says("constant.exe ignores the seed")
        .exits(0);
    run("--gen gen.exe --checker crash.exe").is_refusal("checker");
}

#[test]
fn a_failure_is_saved_if_asked_or_too_long_or_not_repeatable() {
    let folder = Folder::new();
    let run = |rest| {
        folder.alone(&format!(
            "--solution wrong.exe --brute right.exe --seconds 0 {rest}"
        ))
    };
    run("--gen gbk.exe --save --testdata cases").exits(1);
    assert_eq!(folder.read("cases/stress_1.in"), b"7\n\xcf\xc8\n");
    assert_eq!(folder.read("cases/stress_1.out"), b"Kiki\n");
    run("--gen unseeded.exe")
        .says("two different inputs")
        .exits(1);
    run("--gen long.exe").says("Saved whole");
    assert!(
        folder
            .read("stress-failures/stress_1.in")
            .starts_with(b"7 ")
    );
    assert_eq!(folder.read("stress-failures/stress_1_2.in").len(), 62);
}

#[test]
fn a_helper_that_fails_or_is_missing_is_named() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("bad.rs"), "nonsense").unwrap();
    for (helpers, message) in [
        (
            "--brute crash.exe --gen gen.exe",
            "the brute force crash.exe failed on seed 5",
        ),
        (
            "--brute right.exe --gen crash.exe",
            "the generator crash.exe failed on seed 5",
        ),
        (
            "--brute right.exe --gen silent.exe",
            "silent.exe printed nothing for seed 5",
        ),
        (
            "--brute bad.rs --gen gen.exe",
            "the brute force bad.rs does not compile",
        ),
        ("--gen gen.exe", "add:\n    --brute FILE"),
        ("--brute right.exe", "add:\n    --gen FILE"),
    ] {
        let arguments = format!("--solution wrong.exe --seed 5 {helpers}");
        let printed = folder.run(in_this_workspace(), &arguments);
        printed.is_refusal(message);
        assert_eq!(printed.stdout, "");
    }
}

#[test]
fn a_brute_force_that_answers_nothing_passes_nothing() {
    let folder = Folder::new();
    for (part, fault) in [
        ("silent", "prints nothing"),
        ("deaf", "reads none of its input"),
    ] {
        let both = format!("--solution {part}.exe --brute {part}.exe");
        folder
            .alone(&format!("{both} --gen gen.exe"))
            .is_refusal(fault);
        folder.on_1847(&both).is_refusal(fault);
    }
}

#[test]
fn the_input_that_a_brute_force_fails_on_is_kept() {
    let folder = Folder::new();
    let printed = folder.alone("--solution right.exe --brute crash.exe --gen unseeded.exe");
    let input = String::from_utf8(folder.read("stress-failures/stress_1.in")).unwrap();
    printed.is_refusal(&format!("Input:\n    {input}"));
}

#[test]
#[ignore = "needs python3"]
fn a_python_generator_may_use_a_set_of_strings() {
    let folder = Folder::new();
    let source = "import sys\nprint(*{str(int(sys.argv[1]) + it) for it in range(20)})";
    fs::write(folder.0.path().join("gen.py"), source).unwrap();
    let arguments = "--solution right.exe --brute right.exe --gen gen.py --seconds 0";
    let printed = folder.run(in_this_workspace(), arguments);
    assert!(!printed.exits(0).stdout.contains("warning"), "{printed:#?}");
}

#[test]
fn either_helper_stands_in_for_half_of_a_referee() {
    let folder = Folder::new();
    for helper in ["--gen gen.exe", "--brute right.exe"] {
        let printed = folder.on_1847(&format!("--solution wrong.exe {helper}"));
        printed.says("Input:\n    7\nExpected").exits(1);
    }
    let invalid = folder.on_1847("--solution right.exe --gen invalid.exe");
    invalid
        .complains("from 1 to 1000")
        .is_refusal("the generator invalid.exe");
    let crash = folder.on_1847("--solution right.exe --brute crash.exe");
    crash.is_refusal("crash.exe failed on small input, seed 1");
    for brute in ["small_only", "short_table"] {
        let printed = folder.on_1847(&format!(
            "--solution right.exe --brute {brute}.exe --size edge"
        ));
        printed.says("edge inputs are too much for").exits(0);
    }
}

#[test]
fn both_helpers_need_no_referee() {
    let mut command = hdu(&FAKES);
    command.arg("--manifest-path").arg(FAKES.join("Cargo.toml"));
    let printed = Folder::new().run(command, "deaf --brute right.exe --gen gen.exe --seconds 0");
    printed.says("Got:\n    ok\n").exits(1);
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn only_a_modest_input_can_exceed_a_limit_where_no_count_is_stated() {
    let folder = Folder::new();
    let printed = folder.on_1847("--solution hoards.exe");
    printed
        .says("1 edge, 1 modest and 0 max")
        .says("Nothing is wrong: a max input")
        .exits(0);
    let printed = folder.on_1847("--solution hoards_and_errs.exe --size max");
    printed
        .says("  WA ")
        .says("... and 181 more lines")
        .exits(1);
}

#[test]
fn a_hang_on_one_case_is_a_failure() {
    let printed =
        Folder::new().on_1847("--solution hangs_on_1000.exe --size modest --time-limit-ms 200");
    printed.says("  TLE  modest input").exits(1);
}
