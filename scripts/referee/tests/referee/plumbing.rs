//! The client, its errors, the generators' promises and the search.

use std::io::ErrorKind;

use hdu_referee::{Method, Search, Size};

use crate::workspace::{referee, start};

#[test]
fn a_seed_repeats_its_input() {
    let mut first = referee("john");
    let input = first.generate(Size::Edge, 5).unwrap();
    assert_ne!(input, first.generate(Size::Edge, 6).unwrap());
    assert_eq!(input, first.generate(Size::Edge, 5).unwrap());
    assert_eq!(input, referee("john").generate(Size::Edge, 5).unwrap());
}

#[test]
fn the_method_is_reported() {
    let mut referee = referee("wythoff_game");
    let mut method = |input| referee.answer(input).unwrap().method;
    assert_eq!(method("3 5"), Method::Search);
    assert_eq!(method("3 5000"), Method::Formula);
    assert_eq!(method("3 5000\n3 5"), Method::Both);
}

#[test]
fn invalid_input_is_refused_with_its_line() {
    for (name, input, cause) in [
        (
            "brave_game",
            "2\n1 1\n1001 1\n",
            "line 3: n must be a number from 1 to 1000",
        ),
        ("brave_game", "2\n1 1\n", "line 2: the input ends before n"),
        (
            "brave_game",
            "1\n1 1\n2 2\n",
            "line 3: \"2\" follows the last case",
        ),
        ("kikis_game", "1 1\n", "the input ends before n"),
        (
            "calendar_game",
            "1\n1900 2 29\n",
            "line 2: there is no such date",
        ),
        (
            "digital_deletions",
            "石\n",
            "line 1: a string must be 1 to 6 of \"0123456789\"",
        ),
    ] {
        let error = referee(name).answer(input).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_template_is_not_filled_in() {
    let mut template = start("referee_template");
    for error in [
        template.generate(Size::Small, 0).unwrap_err(),
        template.answer("1 1").unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains("not filled in yet"), "{error}");
    }
}

#[test]
fn a_referees_own_faults_are_reported() {
    let mut faulty = start("faulty_referee");
    let panic = faulty.answer("1 13 0").unwrap_err().to_string();
    assert!(
        panic.contains("panicked at") && panic.contains("unlucky"),
        "{panic}"
    );
    assert_eq!(
        faulty.answer("1 7 0 1 1 0").unwrap().output,
        "Case 1: Yes\nCase 2: Yes\n"
    );
    let mismatch = faulty.audit("1 7 0").unwrap_err().to_string();
    assert!(
        mismatch.contains("search gives \"Yes\" and its formula \"No\""),
        "{mismatch}"
    );
    let exit = faulty.answer("1 14 0").unwrap_err().to_string();
    assert!(exit.contains("ended without an answer"), "{exit}");
}

#[test]
fn only_what_the_statement_leaves_open_is_tolerated() {
    let mut wythoff = referee("wythoff_moves");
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
        referee("brave_game")
            .tolerates("1 1 1", b"second\n")
            .unwrap(),
        None
    );
}

#[test]
fn a_benchmark_ignores_the_stated_count_and_scales() {
    let mut john = referee("john");
    let input = john.generate_for_bench(0, 1).unwrap();
    assert!((10_000_000..10_001_000).contains(&input.len()));
    let audit = john.audit(&input).unwrap();
    assert!(
        audit.wins.abs_diff(audit.losses) < audit.wins / 10,
        "{audit:?}"
    );
    let twice = john.generate_for_bench(0, 2).unwrap();
    assert!(twice.starts_with(&format!("{}\n", 2 * (audit.wins + audit.losses))));

    let input = referee("s_nim").generate_for_bench(0, 1).unwrap();
    assert_eq!(
        input.split_whitespace().count(),
        200 * (101 + 1 + 100 * 101) + 1
    );
}

#[test]
fn one_search_keeps_normal_and_misere_play_apart() {
    let mut search = Search::default();
    let moves = |&heap: &u64| (1..=heap.min(2)).map(|take| heap - take).collect();
    for heap in 0..20 {
        assert_eq!(search.wins(heap, moves), heap % 3 != 0);
        assert_eq!(search.wins_misere(heap, moves), heap % 3 != 1);
    }
}

#[test]
#[should_panic(expected = "lead back")]
fn the_plain_search_refuses_a_cycle() {
    Search::default().wins(0, |&side: &u8| vec![1 - side]);
}

#[test]
fn cycles_are_won_lost_or_drawn() {
    let graph: [&[usize]; 6] = [&[], &[0, 2], &[1], &[4, 1], &[3], &[5, 2]];
    let mut search = Search::default();
    let outcomes =
        [5, 4, 3, 2, 1, 0].map(|at| search.wins_with_cycles(at, |&at| graph[at].to_vec()));
    assert_eq!(
        outcomes,
        [Some(true), None, None, Some(false), Some(true), Some(false)]
    );
}

#[test]
fn the_largest_input_has_the_stated_count_or_ten_megabytes() {
    let largest = |name| referee(name).generate(Size::Max, 1).unwrap();
    assert_eq!(largest("brave_game").lines().count(), 1 + 100);
    assert!((10_000_000..10_001_000).contains(&largest("being_a_good_boy").len()));
    let output = referee("public_sale")
        .answer(&largest("public_sale"))
        .unwrap()
        .output;
    assert!((10_000_000..10_010_000).contains(&output.len()));
}

/// In the losing pair with a gap of k, a is the largest number that makes a² - ak - k² negative.
#[test]
fn one_edge_input_holds_every_losing_pair_that_f64_gets_wrong() {
    let input = referee("wythoff_game").generate(Size::Edge, 0).unwrap();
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

#[test]
fn a_modest_input_is_few_cases_at_the_bounds_and_longer_ones_split_into_such() {
    let mut wythoff = referee("wythoff_game");
    assert!(!wythoff.count_is_stated().unwrap());
    let input = wythoff.generate_modest(1).unwrap();
    assert_eq!(input.lines().count(), 100);
    assert!(input.contains("1000000000"));
    let parts = wythoff.modest_parts(&format!("{input}1 2\n")).unwrap();
    assert_eq!(parts, [&input, "1 2\n"]);

    let mut john = referee("john");
    assert!(john.count_is_stated().unwrap());
    assert_eq!(john.first_cases("2\n1 5\n1 6\n", 1).unwrap(), "1\n1 5\n");
}
