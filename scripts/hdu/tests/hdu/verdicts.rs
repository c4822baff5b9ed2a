//! Each verdict, earned by a fake solution.

use crate::support::{Printed, Testdata};

fn judge(problem: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Printed {
    let data = Testdata::new().case(&format!("{problem}/case"), input, expected);
    data.judge(&[problem])
}

#[test]
fn expected_files_saved_on_windows_are_accepted() {
    let marked = "\u{feff}胜 1\r\n2\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> { marked.encode_utf16().flat_map(bytes).collect() };
    let input = "print 胜 1\n2\n";
    Testdata::new()
        .case("obedient/plain", input, "胜 1\n2\n")
        .case("obedient/crlf", input, "胜 1\r\n2\r\n")
        .case("obedient/crlf.printed", "print 1\r\n", "1\n")
        .case("obedient/marked", input, marked)
        .case("obedient/little", input, utf16(u16::to_le_bytes))
        .case("obedient/big", input, utf16(u16::to_be_bytes))
        .judge(&["obedient"])
        .has_verdicts(&["AC"; 6]);
}

#[test]
fn a_wrong_answer_shows_a_few_lines_from_the_first_wrong_one() {
    let printed = judge("obedient", "print a\nX\nc\nd\ne\n", "a\nb\nc\nd\ne\n");
    printed.has_verdicts(&["WA"]);
    printed.says("expected line 2: b\n");
    printed.says("got      line 2: X\n");
    assert!(!printed.stdout.contains("line 1") && !printed.stdout.contains("line 5"));
}

#[test]
fn output_that_stops_early_is_wrong() {
    judge("obedient", "print a\n", "a\nb\n")
        .has_verdicts(&["WA"])
        .says("got      the end of the output");
}

#[test]
fn a_line_that_stops_early_is_shown() {
    judge("obedient", "print 1\n", "1 2\n")
        .has_verdicts(&["WA"])
        .says("got      line 1: 1\n");
}

#[test]
fn a_long_line_is_cut_between_characters() {
    let long = "先".repeat(3000);
    for (order, code) in [("print", "WA"), ("panic", "RE")] {
        let printed = judge(
            "obedient",
            format!("{order} {long}"),
            "先".repeat(50) + "后",
        );
        printed.has_verdicts(&[code]).says("先先...\n");
        assert!(!printed.stdout.contains(r"\x"), "{printed:#?}");
    }
}

#[test]
fn a_presentation_error_draws_the_white_space() {
    judge("obedient", "print 1 2 \n", "1 2\n")
        .has_verdicts(&["PE"])
        .says(r"expected line 1: 1·2\n")
        .says(r"got      line 1: 1·2·\n");
}

#[test]
fn output_that_is_not_utf8_is_escaped() {
    judge("obedient", "garbage", "ok\n")
        .has_verdicts(&["WA"])
        .says(r"\xff\xfe\u{1b}[2J");
}

#[test]
fn spinning_and_sleeping_both_time_out() {
    judge("hurried", "spin", "").has_verdicts(&["TLE"]);
    judge("hurried", "sleep", "")
        .has_verdicts(&["TLE"])
        .says("on the clock");
}

#[test]
fn hoarding_exceeds_the_memory_limit_whether_or_not_the_program_ends() {
    judge("obedient", "hoard", "").has_verdicts(&["MLE"]);
    judge("obedient", "hoard-and-sleep", "").has_verdicts(&["MLE"]);
}

#[test]
fn endless_output_exceeds_the_output_limit() {
    judge("obedient", "flood", "").has_verdicts(&["OLE"]);
    judge("obedient", "flood-stderr", "").has_verdicts(&["OLE"]);
}

#[test]
fn a_crash_or_exit_code_is_a_runtime_error_despite_the_right_output() {
    judge("obedient", "abort", "").has_verdicts(&["RE"]);
    judge("obedient", "exit", "")
        .has_verdicts(&["RE"])
        .says(": 3\n");
    judge("obedient", "panic out of stones", "")
        .has_verdicts(&["RE"])
        .says("stderr: out of stones");
}

#[test]
fn a_program_need_not_read_its_input() {
    judge("deaf", vec![b'1'; 4 << 20], "ok\n").has_verdicts(&["AC"]);
}

#[test]
fn a_large_output_passes_and_its_memory_is_not_charged_to_any_program() {
    // 40 MiB is over both the memory limit and the default output limit.
    Testdata::new()
        .case("obedient/1_large", "megabytes x", "x".repeat(40 << 20))
        .case("obedient/2_small", "print x", "x")
        .judge(&["obedient"])
        .has_verdicts(&["AC", "AC"]);
}
