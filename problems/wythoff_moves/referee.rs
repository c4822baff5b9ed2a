//! The rules of HDU 2177: Wythoff's game, and the positions that a winning move leaves.

use std::collections::BTreeSet;

use hdu_referee::{number, wythoff, Problem, Ruling, Search, Shape};

type Pair = (u64, u64);

fn ruling(losing: impl Iterator<Item = Pair>) -> Ruling {
    let (mut text, mut printed) = (String::from("1"), Vec::new());
    for (x, y) in losing {
        if !printed.contains(&(x, y)) {
            printed.push((x, y));
            text += &format!("\n{x} {y}");
        }
    }
    match printed.is_empty() {
        true => Ruling::new(false, "0"),
        false => Ruling::new(true, text),
    }
}

/// The lines of an output, case by case.
fn answers(output: &str) -> Vec<Vec<&str>> {
    let mut answers: Vec<Vec<&str>> = Vec::new();
    for line in output.split_inclusive('\n') {
        match answers.last_mut() {
            Some(answer) if line.contains(' ') => answer.push(line),
            _ => answers.push(vec![line]),
        }
    }
    answers
}

fn tolerates(cases: &[Pair], expected: &str, actual: &str) -> Option<String> {
    let (expected, actual) = (answers(expected), answers(actual));
    let alike = |((&(a, b), ours), theirs): ((&Pair, &Vec<&str>), &Vec<&str>)| {
        let (smaller, _) = wythoff::losing_pair(b - a);
        // The move in both heaps, if there is one, must come first.
        let fixed = if smaller < a { 2 } else { 1 };
        ours.iter().take(fixed).eq(theirs.iter().take(fixed))
            && BTreeSet::from_iter(ours) == BTreeSet::from_iter(theirs)
    };
    let same =
        expected.len() == actual.len() && cases.iter().zip(&expected).zip(&actual).all(alike);
    let reason = "the moves in a single heap come in another order, or a pair is printed \
                  twice; the statement leaves this open";
    same.then(|| reason.into())
}

fn main() {
    let pair = number("a", 0..=1_000_000)
        .small(40)
        .then(|&a| number("b", a..=1_000_000).small(40));
    let close_calls = (0..27).flat_map(|zeros| wythoff::close_calls(zeros, 1_000_000).take(1));
    let mut search = Search::default();
    Problem::ended_by("0 0", pair.adjusted(wythoff::aim))
        // No count is stated, and trying every move takes 3 million steps.
        .modest_cases(10)
        .edges([(5, 7), (10, 13)])
        .edges(close_calls.flat_map(|(a, b)| [(a, b), (a + 1, b + 1)]))
        .search(move |pair| {
            let loses = |&left: &Pair| !search.wins(left, wythoff::moves);
            ruling(wythoff::moves(pair).into_iter().filter(loses))
        })
        .searched_when(|&(_, b)| b <= 300)
        // A move keeps the gap or one heap, and each of those belongs to one losing pair.
        .formula(|&(a, b)| {
            let both = Some(wythoff::losing_pair(b - a)).filter(|left| left.0 < a);
            let keeping = |kept, other| {
                let left = wythoff::partner(kept);
                (left < other).then_some((left.min(kept), left.max(kept)))
            };
            ruling([both, keeping(a, b), keeping(b, a)].into_iter().flatten())
        })
        .tolerates(tolerates)
        .serve();
}
