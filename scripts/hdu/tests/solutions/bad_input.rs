use crate::run;

/// `complaint` is how the one line on stderr begins, after "error: ".
#[track_caller]
pub fn assert_refused(problem: &str, input: &str, earlier_answers: &str, complaint: &str) {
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
            &format!("2\n23 2\n{token} 3\n"),
            "first\n",
            &complaint,
        );
    }
    assert_refused(
        "digital_deletions",
        "1\n+1\n",
        "No\n",
        "line 2: found \"+1\"",
    );
    assert_refused(
        "good_luck_in_cet4",
        "1\x002\x00\n\x00",
        "",
        "line 1: found \"1␀2\"",
    );
}

#[test]
fn lines_are_counted_however_they_end_and_across_reads() {
    for ending in ["\n", "\r\n", "\r"] {
        let input = format!(
            "{}{ending}x{ending}1{ending}",
            format!("1{ending}").repeat(100_000)
        );
        assert_refused(
            "good_luck_in_cet4",
            &input,
            &"Kiki\n".repeat(100_000),
            "line 100002: found \"x\"",
        );
    }
}

#[test]
fn a_position_that_the_rules_do_not_define() {
    assert_refused(
        "brave_game",
        "1\n5 0\n",
        "",
        "line 2: found \"0\", expected a whole number from 1",
    );
    assert_refused("s_nim", "2 1 0\n1\n1 1\n", "", "line 1: found \"0\"");
    assert_refused(
        "kikis_game",
        "2 2\n0 5\n",
        "Wonderful!\n",
        "line 2: found \"0\"",
    );
    assert_refused("kikis_game", "5 0\n", "", "line 1: found \"0\"");
    assert_refused("public_sale", "0 5\n", "", "line 1: found \"0\"");
    assert_refused("volunteer_selection", "1\n0 5\n", "", "line 2: found \"0\"");
    assert_refused("multiplication_game", "1\n", "", "line 1: found \"1\"");
    for date in [
        "2000 2 30",
        "1900 2 29",
        "1999 4 31",
        "2001 11 5",
        "2002 1 1",
    ] {
        let input = format!("3\n2001 11 3\n{date}\n2001 1 1\n");
        assert_refused(
            "calendar_game",
            &input,
            "YES\n",
            &format!("line 3: found {date}"),
        );
    }
    assert_refused(
        "calendar_game",
        "1\n2000 13 1\n",
        "",
        "line 2: found \"13\"",
    );
}

#[test]
fn input_that_ends_too_soon() {
    assert_refused(
        "brave_game",
        "2\n23 2\n4\n\n\n",
        "first\n",
        "line 3: found the end of the input",
    );
    assert_refused(
        "brave_game",
        "5\n23 2",
        "first\n",
        "line 2: found the end of the input, expected case 2 of 5",
    );
    assert_refused(
        "s_nim",
        "1 1\n1\n1 1\n1 1\n2\n1 1\n3 1",
        "W\n",
        "line 7: found the end of the input",
    );
    assert_refused(
        "wythoff_moves",
        "1 2\n0",
        "0\n",
        "line 2: found the end of the input",
    );
}

#[test]
fn a_request_past_a_limit() {
    assert_refused(
        "nim_moves",
        "100000000000\n1 2\n",
        "",
        "line 1: found \"100000000000\", expected a length",
    );
    assert_refused(
        "fibonacci_again_and_again",
        "1 1 10001",
        "",
        "line 1: found \"10001\"",
    );
    assert_refused("s_nim", "1 1\n1\n1 100001", "", "line 3: found \"100001\"");
    assert_refused(
        "digital_deletions",
        "12345678",
        "",
        "line 1: found \"12345678\"",
    );
    assert_refused(
        "public_sale",
        "1 18446744073709551615",
        "",
        "line 1: found 1 18446744073709551615",
    );
    assert_refused(
        "good_luck_in_cet4",
        &"9".repeat(5000),
        "",
        &format!("line 1: found \"{}\"...,", "9".repeat(40)),
    );
    assert_refused(
        "good_luck_in_cet4",
        &"9".repeat(17 << 20),
        "",
        "line 1: found 16 MiB",
    );
}

#[test]
fn data_after_the_last_case_gets_one_warning() {
    let warning = "warning: line 4: ignored the data after the last case, from \"7\" on\n";
    assert_eq!(
        run("brave_game", "1\n23 2\n\n7 8\n9\n"),
        (0, "first\n".into(), warning.into())
    );
    assert_eq!(
        run("nim_moves", "2\n1 1\n0\n7 x\n"),
        (0, "No\n".into(), warning.into())
    );
}
