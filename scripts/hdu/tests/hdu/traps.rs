//! The test data and the generators must both catch every wrong solution in `tests/traps`.
//!
//! To add one, write `<problem>-<trap>.rs` there. It starts with `//! <verdict>: ` and is right
//! once its `TRAPPED` is false. If it fails the sample, it says "The sample catches this."

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::{Printed, in_this_workspace};

const SWITCH: &str = "const TRAPPED: bool = true;";

struct Trap {
    file: PathBuf,
    problem: String,
    verdict: String,
    source: String,
}

fn traps() -> Vec<Trap> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/traps");
    let trap = |file: PathBuf| {
        let source = fs::read_to_string(&file).unwrap();
        let name = file.file_name().unwrap().to_str().unwrap();
        let verdict = source["//! ".len()..].split(':').next().unwrap();
        assert!(["WA", "RE", "TLE"].contains(&verdict), "{name}");
        assert!(source.contains(SWITCH), "{name}");
        Trap {
            problem: name.split('-').next().unwrap().to_owned(),
            verdict: format!("\n  {verdict} "),
            file,
            source,
        }
    };
    let files = folder.read_dir().unwrap();
    let traps: Vec<_> = files.map(|entry| trap(entry.unwrap().path())).collect();
    assert!(!traps.is_empty());
    traps
}

fn run(command: &str, problem: &str, file: &Path) -> Printed {
    Printed::by(
        in_this_workspace()
            .args([command, problem, "--solution"])
            .arg(file),
    )
}

#[test]
fn each_trap_fails_the_test_data() {
    for trap in traps() {
        let printed = run("test", &trap.problem, &trap.file);
        assert_eq!(printed.says(&trap.verdict).code, Some(1));
        assert_eq!(
            printed.stdout.contains("\n  AC   sample "),
            !trap.source.contains("The sample catches this."),
            "{:?}: {printed:#?}",
            trap.file
        );
    }
}

#[test]
fn each_trap_fails_a_default_stress() {
    for trap in traps() {
        let printed = run("stress", &trap.problem, &trap.file);
        assert_eq!(printed.says(&trap.verdict).code, Some(1));
    }
}

#[test]
fn each_trap_is_right_apart_from_its_fault() {
    let folder = TempDir::new().unwrap();
    for trap in traps() {
        let mended = folder.path().join(trap.file.file_name().unwrap());
        let source = trap.source.replace(SWITCH, "const TRAPPED: bool = false;");
        fs::write(&mended, source).unwrap();
        let printed = run("test", &trap.problem, &mended);
        assert_eq!(printed.code, Some(0), "{mended:?}: {printed:#?}");
    }
}
