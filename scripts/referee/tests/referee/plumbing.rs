//! The client, its errors, the generators' promises and the search.

use std::io::ErrorKind;

use hdu_referee::{Method, Search, Size};

use crate::workspace::{fixture, start};

#[test]
fn a_seed_repeats_its_input() {
    let mut first = fixture("counted_heaps");
    let input = first.generate(Size::Edge, 5).unwrap();
    assert_ne!(input, first.generate(Size::Edge, 6).unwrap());
    assert_eq!(input, first.generate(Size::Edge, 5).unwrap());
    assert_eq!(
        input,
        fixture("counted_heaps").generate(Size::Edge, 5).unwrap()
    );
}

#[test]
fn the_method_is_reported() {
    let mut referee = fixture("pairs");
    let mut method = |input| referee.answer(&format!("{input}\n0 0")).unwrap().method;
    assert_eq!(method("3 5"), Method::Search);
    assert_eq!(method("3 5000"), Method::Formula);
    assert_eq!(method("3 5000\n3 5"), Method::Both);
}

#[test]
fn invalid_input_is_refused_with_its_line() {
    for (name, input, cause) in [
        (
            "counted_heaps",
            "2\n1 1\n1 5001\n",
            "line 3: a heap must be a number from 1 to 5000",
        ),
        (
            "counted_heaps",
            "2\n1 1\n",
            "line 2: the input ends before n",
        ),
        (
            "counted_heaps",
            "1\n1 1\n2 2\n",
            "line 3: \"2\" follows the last case",
        ),
        ("pairs", "1 1\n", "the input ends before a"),
        (
            "digits",
            "石\n",
            "line 1: a string must be 1 to 6 of \"0123456789\"",
        ),
    ] {
        let error = fixture(name).answer(input).unwrap_err();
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
fn a_benchmark_ignores_the_stated_count_and_scales() {
    let mut nim = fixture("counted_heaps");
    let input = nim.generate_for_bench(0, 1).unwrap();
    assert!((10_000_000..10_001_000).contains(&input.len()));
    let audit = nim.audit(&input).unwrap();
    assert!(
        audit.wins.abs_diff(audit.losses) < audit.wins / 10,
        "{audit:?}"
    );
    let twice = nim.generate_for_bench(0, 2).unwrap();
    assert!(twice.starts_with(&format!("{}\n", 2 * (audit.wins + audit.losses))));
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
    let largest = |name| fixture(name).generate(Size::Max, 1).unwrap();
    assert_eq!(largest("counted_heaps").lines().count(), 1 + 2 * 100);
    assert!((10_000_000..10_030_000).contains(&largest("queries").len()));
    let output = fixture("digits").answer(&largest("digits")).unwrap().output;
    assert!((10_000_000..10_010_000).contains(&output.len()));
}

#[test]
fn a_modest_input_is_few_cases_at_the_bounds_and_longer_ones_split_into_such() {
    let mut pairs = fixture("pairs");
    assert!(!pairs.count_is_stated().unwrap());
    let input = pairs.generate_modest(1).unwrap();
    assert_eq!(input.lines().count(), 100 + 1);
    assert!(input.contains("1000000000"));
    let parts = pairs
        .modest_parts(&input.replace("\n0 0\n", "\n1 2\n0 0\n"))
        .unwrap();
    assert_eq!(parts, [&input, "1 2\n0 0\n"]);

    let mut nim = fixture("counted_heaps");
    assert!(nim.count_is_stated().unwrap());
    assert_eq!(nim.first_cases("2\n1 5\n1 6\n", 1).unwrap(), "1\n1 5\n");
}
