//! Each solution, each committed answer and each formula against the literal rules.

use std::fs;

use hdu_referee::{Answer, Client, Method, Size};

use crate::workspace::{problems, referee, solve};

/// The problems whose domain is tested whole, and the number of its cases.
const WHOLE: [(&str, usize); 7] = [
    ("brave_game", 1000 * 1000),
    ("calendar_game", 37_198),
    ("digital_deletions", 1_111_110),
    ("good_luck_in_cet4", 1000),
    ("kikis_game", 2000 * 2000),
    ("public_sale", 1099 * 1098 / 2 + 200 * 201 / 2),
    ("volunteer_selection", 9999 * 10),
];

/// The others that must have a referee. Each has a formula too.
const SAMPLED: [&str; 27] = [
    "be_the_winner",
    "being_a_good_boy",
    "box_game",
    "chess_game",
    "climbing_the_hill",
    "daizhenyangs_coin",
    "euclids_game",
    "fibonacci_again_and_again",
    "fibonacci_nim",
    "gg_and_mm",
    "john",
    "meeting_mingxia",
    "multiplication_game",
    "nim_moves",
    "nim_or_not_nim",
    "northcott_game",
    "paint_chain",
    "play_a_game",
    "rabbit_and_grass",
    "s_nim",
    "simple_game",
    "stone_game",
    "stone_row",
    "switch_lights",
    "tree_game",
    "wythoff_game",
    "wythoff_moves",
];

/// Those of them whose domain is small enough to list, though not to search.
const WHOLE_BY_FORMULA: [(&str, usize); 2] =
    [("paint_chain", 1000 * 1000), ("play_a_game", 10_000)];

/// Fails, with a reduced input, unless the solution prints what the referee expects.
fn compare(name: &str, referee: &mut Client, input: &str) -> Answer {
    let mut differs = |input: &str, expected: &Answer| solve(name, input) != expected.output;
    let expected = referee
        .answer(input)
        .unwrap_or_else(|error| panic!("{name}: {error}"));
    if differs(input, &expected) {
        let input = referee.reduce(input, &mut differs).unwrap();
        let (expected, actual) = (referee.answer(&input).unwrap().output, solve(name, &input));
        panic!("{name} is given\n{input}and prints\n{actual}but its referee expects\n{expected}");
    }
    expected
}

#[test]
fn our_problems_have_referees() {
    for name in WHOLE.map(|(name, _)| name).iter().chain(&SAMPLED) {
        assert!(
            problems().iter().any(|problem| problem.name == *name),
            "{name}"
        );
    }
}

#[test]
fn solutions_agree_on_whole_domains() {
    for name in problems().iter().map(|problem| problem.name.as_str()) {
        let mut referee = referee(name);
        let domain = referee.whole_domain().unwrap();
        let answer = domain.map(|input| compare(name, &mut referee, &input));
        let find = |table: &[(&str, usize)]| Some(table.iter().find(|whole| whole.0 == name)?.1);
        let expected = match (find(&WHOLE), find(&WHOLE_BY_FORMULA)) {
            (Some(cases), _) => (cases, Method::Search),
            (_, Some(cases)) => (cases, Method::Formula),
            _ => continue,
        };
        let Answer { output, method } = answer.expect(name);
        assert_eq!((output.lines().count(), method), expected, "{name}");
        match name {
            "calendar_game" => assert_eq!(output.matches("YES").count(), 18_841),
            "digital_deletions" => {
                assert_eq!(
                    output.matches("No").count(),
                    1 + 9 + 81 + 772 + 7397 + 71_384
                );
            }
            _ => {}
        }
    }
}

#[test]
fn small_and_edge_inputs_are_balanced_and_answered_alike_by_all() {
    for name in problems().iter().map(|problem| problem.name.as_str()) {
        let mut referee = referee(name);
        for (size, seeds) in [(Size::Small, 10), (Size::Edge, 4)] {
            let (mut wins, mut losses, mut compared) = (0, 0, 0);
            for seed in 0..seeds {
                let input = referee.generate(size, seed).unwrap();
                let audit = referee
                    .audit(&input)
                    .unwrap_or_else(|error| panic!("{name}: {error}"));
                wins += audit.wins;
                losses += audit.losses;
                compared += audit.compared;
                let method = compare(name, &mut referee, &input).method;
                assert!(
                    size != Size::Small || method == Method::Search,
                    "{name}: not all searched"
                );
            }
            assert!(
                wins < 2 * losses && losses < 2 * wins,
                "{name}, {size:?}: {wins} wins and {losses} losses"
            );
            if size == Size::Small && SAMPLED.contains(&name) {
                // A case of `stone_row` holds many rows.
                let least = if name == "stone_row" { 100 } else { 500 };
                assert!(
                    compared >= least,
                    "{name}: its formula met the search {compared} times"
                );
            }
        }
    }
}

#[test]
fn solutions_agree_on_the_largest_inputs() {
    for name in problems().iter().map(|problem| problem.name.as_str()) {
        let mut referee = referee(name);
        let input = referee.generate(Size::Max, 1).unwrap();
        let output = compare(name, &mut referee, &input).output;
        let bytes = input.len().max(output.len());
        match name {
            "brave_game" => assert!(input.starts_with("100\n")),
            "john" => assert!(input.starts_with("474\n")),
            "box_game" => assert!(input.starts_with("100\n10000\n")),
            "switch_lights" => assert!(input.starts_with("100\n1000\n")),
            "nim_or_not_nim" => assert!(input.starts_with("1\n1000000\n")),
            "chess_game" | "kikis_game" | "nim_moves" | "public_sale" | "tree_game" => {
                assert!(
                    (10_000_000..13_000_000).contains(&bytes),
                    "{name}: {bytes} bytes"
                );
            }
            _ => {}
        }
    }
}

#[test]
fn committed_answers_are_confirmed() {
    let mut confirmed = 0;
    for problem in problems() {
        let mut referee = referee(&problem.name);
        for entry in fs::read_dir(&problem.testdata).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "out") {
                let input = fs::read_to_string(path.with_extension("in")).unwrap();
                let answer = referee.audit(&input).and_then(|_| referee.answer(&input));
                let answer = answer.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
                let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
                assert!(
                    answer.output == committed,
                    "{} is not the referee's answer",
                    path.display()
                );
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 170, "only {confirmed} answers were found");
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
