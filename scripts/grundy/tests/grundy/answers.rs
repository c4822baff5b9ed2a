//! `solve` and `table` against a search over rules written out again here.

use std::collections::BTreeSet;

use common::{Outcome, Play, search};
use serde_json::json as value;

use crate::json;

fn moves(rule: &str, position: &[u64]) -> Vec<Vec<u64>> {
    if let ("wythoff" | "steps:1,0/0,2/3,1", &[a, b]) = (rule, position) {
        let legal = |x: u64, y: u64| match rule {
            "wythoff" => x + y > 0 && (x == 0 || y == 0 || x == y),
            _ => [(1, 0), (0, 2), (3, 1)].contains(&(x, y)),
        };
        let takes = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y)));
        return takes
            .filter(|&(x, y)| legal(x, y))
            .map(|(x, y)| vec![a - x, b - y])
            .collect();
    }
    let legal = |taken: u64, small: u64, large: u64| match rule {
        "nim" => small == 0 && taken > 0,
        "take:1..3" => small == 0 && (1..=3).contains(&taken),
        "take:5,2,2..3" => small == 0 && [2, 3, 5].contains(&taken),
        "take:squares" => small == 0 && [1, 4, 9].contains(&taken),
        "take:fibonacci" => small == 0 && [1, 2, 3, 5, 8].contains(&taken),
        "take:powers-of-2" => small == 0 && [1, 2, 4, 8].contains(&taken),
        "take:primes" => small == 0 && [2, 3, 5, 7, 11].contains(&taken),
        "kayles" => taken == 1 || taken == 2,
        "dawson" => taken == 3 || (taken == 2 && small == 0) || (taken == 1 && large == 0),
        "dawson-kayles" => taken == 2,
        "octal:0.6" => taken == 1 && large > 0,
        "grundy" => taken == 0 && 0 < small && small < large,
        _ => panic!("{rule}"),
    };
    let mut all = Vec::new();
    for (index, &heap) in position.iter().enumerate() {
        for large in 0..=heap {
            for small in (0..=large.min(heap - large))
                .filter(|small| legal(heap - large - small, *small, large))
            {
                let parts = if small == 0 {
                    vec![large]
                } else {
                    vec![small, large]
                };
                all.push([&position[..index], &parts, &position[index + 1..]].concat());
            }
        }
    }
    all
}

#[test]
fn every_rule_agrees_with_the_search_under_both_plays() {
    let rules = "nim take:1..3 take:5,2,2..3 take:squares take:fibonacci take:powers-of-2 take:primes \
        kayles dawson dawson-kayles octal:0.6 grundy wythoff steps:1,0/0,2/3,1";
    for rule in rules.split_whitespace() {
        let on_pairs = rule == "wythoff" || rule.starts_with("steps");
        for (play, flag) in [(Play::Normal, ""), (Play::Misere, "--misere")] {
            let outcomes = |start: &Vec<u64>| {
                search::outcomes([start.clone()], play, |at| moves(rule, at)).unwrap()
            };
            let mut starts = vec![vec![1, 5], vec![0, 0], vec![7, 4], vec![2, 2], vec![3, 8]];
            starts.extend(
                (!on_pairs)
                    .then(|| [vec![11], vec![10], vec![1, 3, 6]])
                    .into_iter()
                    .flatten(),
            );
            for start in starts {
                let labels = outcomes(&start);
                let report = json(&format!(
                    "solve {rule} {} --moves 99 {flag}",
                    itertools::join(&start, " ")
                ));
                assert_eq!(
                    report["outcome"],
                    labels[&start].pick("N", "P"),
                    "{rule} {start:?} {flag}"
                );
                let mut listed: Vec<Vec<u64>> =
                    serde_json::from_value(report["moves"].clone()).unwrap();
                listed.sort();
                let winning = BTreeSet::from_iter(
                    moves(rule, &start)
                        .into_iter()
                        .filter(|to| labels[to] == Outcome::P),
                );
                assert_eq!(listed, Vec::from_iter(winning), "{rule} {start:?} {flag}");
            }
            let table = json(&format!("table {rule} --upto 9 {flag}"));
            assert_eq!(
                table["rows"].as_array().unwrap().len(),
                if on_pairs { 100 } else { 10 }
            );
            for row in table["rows"].as_array().unwrap() {
                let at =
                    Vec::from_iter(["n", "a", "b"].iter().filter_map(|name| row[name].as_u64()));
                let values = search::grundy_values([at.clone()], |at| moves(rule, at)).unwrap();
                assert_eq!(
                    row["outcome"],
                    outcomes(&at)[&at].pick("N", "P"),
                    "{rule} {row} {flag}"
                );
                assert_eq!(
                    row["grundy"],
                    value!((play == Play::Normal).then_some(values[&at])),
                    "{rule} {row}"
                );
            }
        }
    }
}

#[test]
fn heaps_reach_ten_to_the_eighteenth() {
    let huge = 10_u64.pow(18);
    assert_eq!(
        json(&format!("solve take:1..10 {huge}"))["moves"],
        value!([[huge - 1]])
    );
    assert_eq!(
        json(&format!("solve take:1..{huge} {huge} 5"))["moves"],
        value!([[5, 5]])
    );
    assert_eq!(
        json(&format!("solve take:1..10 {huge} --misere"))["outcome"],
        "P"
    );
    assert_eq!(
        json(&format!(
            "solve wythoff 1618033988749894848 {}",
            1_618_033_988_749_894_848 + huge
        ))["outcome"],
        "P"
    );
    let kayles = json(&format!("solve kayles {huge}"));
    assert_eq!(
        (
            kayles["moves"].as_array().unwrap().len(),
            &kayles["more_moves"]
        ),
        (20, &value!(true))
    );
}
