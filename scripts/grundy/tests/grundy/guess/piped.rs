//! Tables on standard input.

use std::io::Write;

use itertools::Itertools;

use super::{outcomes, piped, says};
use crate::{command, run};

#[test]
fn recurrences_and_beatty_sequences() {
    let fibonacci = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89];
    says(&piped(outcomes(100, &fibonacci), ""), "Fibonacci");
    let losses = (0..400_u64).map(|k| (2 * k * k).isqrt()).collect_vec();
    let report = piped(outcomes(500, &losses), "");
    says(&report, "Beatty");
    assert!(report["losing"].is_string());
}

#[test]
fn a_table_with_a_negative_number_holds_scores() {
    let report = piped((0..60).map(|n| n % 3 - 1), "");
    assert_eq!(report["score"], "n % 3 - 1");
    assert!(
        !report["words"].as_str().unwrap().contains("los"),
        "{report}"
    );
}

#[test]
fn noise_has_no_formula() {
    let mut random = fastrand::Rng::with_seed(2);
    let sparse = (0..200)
        .map(|_| u64::from(random.u64(..30) > 0))
        .collect_vec();
    let large = (0..40).map(|_| random.u64(..)).collect_vec();
    let short = (0..20).map(|_| random.u64(..4)).collect_vec();
    let twice = short.repeat(2);
    let early = outcomes(500, &[3, 17, 40]).collect_vec();
    for values in [sparse, large, short, twice, early, vec![0, 1, 0, 1]] {
        let report = piped(values, "");
        assert_eq!(report["status"], "not-found", "{report}");
    }
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    let clean = "1 2 0 ".repeat(7);
    let expected = run("guess - --from 1", &clean).1;
    assert!(expected.contains(" n % 3\n") && expected.contains("from 1 to 21"));
    let marked = format!("\u{feff}{}", "1,\r\n2,\r\n0,\r\n".repeat(7));
    for bytes in [
        "１，２、０\u{3000}".repeat(7).into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (marked + "\x1a\r\n").into_bytes(),
    ] {
        let mut child = command("guess - --from 1").spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(&bytes).unwrap();
        assert_eq!(
            child.wait_with_output().unwrap().stdout,
            expected.as_bytes()
        );
    }
}

#[test]
fn a_bad_table_is_refused_with_the_place() {
    for (line, typed, cause) in [
        ("guess -", "0 1\n2 1.5", "line 2, column 3: found `1.5`"),
        ("guess -", "0,,1", "column 3: a value is missing"),
        ("guess -", "\n", "no values"),
        ("guess - --from 18446744073709551615", "1 2", "no room"),
        ("guess nim --from 1", "", "standard input"),
        ("guess wythoff --upto 3000", "", "smaller --upto"),
    ] {
        let (code, _, stderr) = run(line, typed);
        assert!(code == 2 && stderr.contains(cause), "{line}: {stderr}");
    }
}
