//! `solve` and `table` against a search over rules written out again here.

use common::{Outcome, Play, search};
use itertools::{Itertools, iproduct};
use serde_json::{from_value, json as value};

use crate::json;

fn moves(rule: &str, position: &[u64]) -> Vec<Vec<u64>> {
    if let ("wythoff" | "steps:1,0/0,2/3,1", &[a, b]) = (rule, position) {
        let legal = |x: u64, y: u64| match rule {
            "wythoff" => x + y > 0 && (x == 0 || y == 0 || x == y),
            _ => [(1, 0), (0, 2), (3, 1)].contains(&(x, y)),
        };
        let takes = iproduct!(0..=a, 0..=b).filter(|&(x, y)| legal(x, y));
        return takes.map(|(x, y)| vec![a - x, b - y]).collect();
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
        for (large, small) in iproduct!(0..=heap, 0..=heap) {
            if small <= large.min(heap - large) && legal(heap - large - small, small, large) {
                let parts: &[u64] = if small == 0 {
                    &[large]
                } else {
                    &[small, large]
                };
                all.push([&position[..index], parts, &position[index + 1..]].concat());
            }
        }
    }
    all
}

#[test]
fn every_rule_agrees_with_the_search_under_both_plays() {
    let rules = "nim take:1..3 take:5,2,2..3 take:squares take:fibonacci take:powers-of-2 take:primes \
        kayles dawson dawson-kayles octal:0.6 grundy wythoff steps:1,0/0,2/3,1";
    let plays = [(Play::Normal, ""), (Play::Misere, "--misere")];
    for (rule, (play, flag)) in iproduct!(rules.split_whitespace(), plays) {
        let on_pairs = rule == "wythoff" || rule.starts_with("steps");
        let moves = |at: &Vec<u64>| moves(rule, at);
        let outcomes = |start: &Vec<u64>| search::outcomes([start.clone()], play, moves).unwrap();
        let mut starts = vec![vec![1, 5], vec![0, 0], vec![7, 4], vec![2, 2], vec![3, 8]];
        if !on_pairs {
            starts.extend([vec![11], vec![10], vec![1, 3, 6]]);
        }
        for start in starts {
            let line = format!("solve {rule} {} --moves 99 {flag}", start.iter().join(" "));
            let (report, labels) = (json(&line), outcomes(&start));
            assert_eq!(report["outcome"], labels[&start].pick("N", "P"), "{line}");
            let mut listed: Vec<Vec<u64>> = from_value(report["moves"].clone()).unwrap();
            listed.sort();
            let mut winning = moves(&start).into_iter().sorted().dedup().collect_vec();
            winning.retain(|to| labels[to] == Outcome::P);
            assert_eq!(listed, winning, "{line}");
        }
        let line = format!("table {rule} --upto 9 {flag}");
        let rows = json(&line)["rows"].as_array().unwrap().clone();
        assert_eq!(rows.len(), if on_pairs { 100 } else { 10 });
        for row in rows {
            let at = Vec::from_iter(["n", "a", "b"].iter().filter_map(|name| row[name].as_u64()));
            let values = search::grundy_values([at.clone()], moves).unwrap();
            let grundy = value!((play == Play::Normal).then_some(values[&at]));
            let outcome = outcomes(&at)[&at].pick("N", "P");
            assert_eq!(row["outcome"], outcome, "{line}: {row}");
            assert_eq!(row["grundy"], grundy, "{line}: {row}");
        }
    }
}

#[test]
fn heaps_reach_ten_to_the_eighteenth() {
    let huge = 10_u64.pow(18);
    let take = json(&format!("solve take:1..10 {huge}"));
    assert_eq!(take["moves"], value!([[huge - 1]]));
    let take_any = json(&format!("solve take:1..{huge} {huge} 5"));
    assert_eq!(take_any["moves"], value!([[5, 5]]));
    let misere = json(&format!("solve take:1..10 {huge} --misere"));
    assert_eq!(misere["outcome"], "P");
    let wythoff = json("solve wythoff 1618033988749894848 2618033988749894848");
    assert_eq!(wythoff["outcome"], "P");
    let kayles = json(&format!("solve kayles {huge}"));
    assert_eq!(kayles["moves"].as_array().unwrap().len(), 20);
    assert_eq!(kayles["more_moves"], true);
}
