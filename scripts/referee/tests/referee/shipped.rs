//! What two of the project's own referees promise, beyond what `verify` can see.

use hdu_referee::Size;

use crate::workspace::{fixture, start};

#[test]
fn only_what_the_statement_leaves_open_is_tolerated() {
    let mut wythoff = start("wythoff_moves_referee");
    let input = "10 13\n1 2\n0 0\n";
    assert_eq!(
        wythoff.answer(input).unwrap().output,
        "1\n4 7\n6 10\n8 13\n0\n"
    );
    for (output, tolerated) in [
        ("1\n4 7\n8 13\n6 10\n0\n", true),
        ("1\r\n4 7\r\n6 10\r\n4 7\r\n8 13\r\n0\r\n", true),
        ("1\n6 10\n4 7\n8 13\n0\n", false),
        ("1\n4 7\n6 10\n0\n", false),
        ("1\n4 7\n6 10\n8 13\n3 5\n0\n", false),
        ("1\n4 7\n6 10\n8 13\n", false),
        ("1\n4 7\n6 10\n8 13\n0\n0\n", false),
    ] {
        let reason = wythoff.tolerates(input, output.as_bytes()).unwrap();
        assert_eq!(reason.is_some(), tolerated, "{output:?}");
    }
    assert_eq!(
        fixture("pairs").tolerates("1 1 0 0", b"Yes\n").unwrap(),
        None
    );
}

/// In the losing pair with a gap of k, a is the largest number that makes a² - ak - k² negative.
#[test]
fn one_edge_input_holds_every_losing_pair_that_f64_gets_wrong() {
    let input = start("wythoff_game_referee")
        .generate(Size::Edge, 0)
        .unwrap();
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    let mut misjudged = std::collections::BTreeSet::new();
    for line in input.lines() {
        let (a, b) = line.split_once(' ').unwrap();
        let (a, b): (i64, i64) = (a.parse().unwrap(), b.parse().unwrap());
        let (smaller, gap) = (a.min(b), (a - b).abs());
        let below = |a: i64| a * a - a * gap - gap * gap < 0;
        if below(smaller) && !below(smaller + 1) && (gap as f64 * golden) as i64 != smaller {
            misjudged.insert((smaller, smaller + gap));
        }
    }
    assert_eq!(misjudged.first(), Some(&(165_580_140, 267_914_295)));
    assert_eq!(misjudged.len(), 14, "{misjudged:?}");
}
