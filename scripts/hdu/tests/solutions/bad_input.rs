use crate::run;

/// Reads one number a case, to the end of the input.
const HEAPS: &str = "good_luck_in_cet4";

/// `complaint` is how the one line on stderr begins, after "error: ".
#[track_caller]
fn assert_refused(problem: &str, input: impl AsRef<[u8]>, earlier_answers: &str, complaint: &str) {
    let (code, stdout, stderr) = run(problem, input);
    assert_eq!(
        (code, stdout.as_str(), stderr.lines().count()),
        (2, earlier_answers, 1),
        "{stderr}"
    );
    assert!(
        stderr.starts_with(&format!("error: {complaint}")) && stderr.contains(", expected "),
        "{stderr}"
    );
}

#[test]
fn a_token_that_is_no_number() {
    for token in [
        "two",
        "-4",
        "1.5",
        "1e3",
        "4,",
        "18446744073709551616",
        "石子",
    ] {
        let complaint = format!("line 3: found \"{token}\", expected a whole number from 0 to");
        assert_refused(
            "brave_game",
            format!("2\n23 2\n{token} 3\n"),
            "first\n",
            &complaint,
        );
    }
    assert_refused(HEAPS, "1\x002\x00\n\x00", "", "line 1: found \"1␀2\"");
}

#[test]
fn bytes_that_are_not_utf8_are_named_by_their_line() {
    let complaint = "line 3: found bytes that are not UTF-8, perhaps GBK";
    assert_refused(HEAPS, b"1\n3\n\xA3\xB1\n", "Kiki\nCici\n", complaint);
    assert_refused(HEAPS, b"1\n3\n1\xE4", "Kiki\nCici\n", complaint);
}

#[test]
fn lines_are_counted_however_they_end_and_across_reads() {
    for ending in ["\n", "\r\n", "\r"] {
        let input = format!("{}\nx\n1\n", "1\n".repeat(100_000)).replace('\n', ending);
        let answers = "Kiki\n".repeat(100_000);
        assert_refused(HEAPS, &input, &answers, "line 100002: found \"x\"");
    }
}

#[test]
fn a_long_token_is_cut_short_or_refused() {
    let cut_short = format!("line 1: found \"{}\"...,", "9".repeat(40));
    assert_refused(HEAPS, "9".repeat(5000), "", &cut_short);
    assert_refused(HEAPS, "9".repeat(17 << 20), "", "line 1: found 16 MiB");
}

#[test]
fn data_after_the_last_case_gets_one_warning() {
    let warning = "warning: line 4: ignored the data after the last case, from \"7\" on\n";
    for (problem, input, answers) in [
        ("brave_game", "1\n23 2\n\n7 8\n9\n", "first\n"),
        ("nim_moves", "2\n1 1\n0\n7 x\n", "No\n"),
    ] {
        assert_eq!(run(problem, input), (0, answers.into(), warning.into()));
    }
}
