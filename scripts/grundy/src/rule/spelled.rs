//! A named rule, written in one line.

use common::pairs::Game::{Steps, Wythoff};
use itertools::Itertools;

use super::{Amounts, Moves};

const NIM: &str = "n -> n-k for k in 1..n";

/// `None` for one that is written already, or cannot be.
pub fn in_one_line(moves: &Moves) -> Option<String> {
    Some(match moves {
        Moves::Take(Amounts::Listed(ranges)) => {
            let clause = |range: &std::ops::RangeInclusive<u64>| match (range.start(), range.end())
            {
                (only, end) if only == end => format!("n-{only}"),
                (low, high) => format!("n-k for k in {low}..{high}"),
            };
            format!("n -> {}", ranges.iter().map(clause).join("; "))
        }
        Moves::Take(Amounts::Squares) => "n -> n-k*k for k in 1..n".into(),
        Moves::Take(Amounts::PowersOfTwo) => "n -> n-pow(2, k) for k in 0..n".into(),
        Moves::Take(Amounts::Primes) => "n -> n-k for k in 2..n if prime_factors(k) == 1".into(),
        Moves::Nim => NIM.into(),
        Moves::Lasker => format!("{NIM}; k and n-k for k in 1..n/2"),
        Moves::GrundysGame => "n -> k and n-k for k in 1..(n-1)/2".into(),
        Moves::Octal(game) => {
            let ways = game.digits().iter().enumerate().flat_map(|(taken, digit)| {
                let all = [
                    format!("0 if n == {taken}"),
                    format!("n-{taken} if n > {taken}"),
                    format!("k and n-{taken}-k for k in 1..n-{taken}-1"),
                ];
                all.into_iter()
                    .zip(0..)
                    .filter(move |it| digit >> it.1 & 1 == 1)
                    .map(|it| it.0)
            });
            format!(
                "n -> {}",
                ["n if 0".to_owned()].into_iter().chain(ways).join("; ")
            )
        }
        Moves::Pairs(Wythoff) => {
            "a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b; a-k, b-k for k in 1..a".into()
        }
        Moves::Pairs(Steps(steps)) => format!(
            "a, b -> {}",
            steps
                .iter()
                .map(|(x, y)| format!("a-{x}, b-{y}"))
                .join("; ")
        ),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use common::Play;

    use super::super::{Rule, cube};
    use super::*;

    #[test]
    fn has_the_same_moves() {
        for name in [
            "take:1..3,7",
            "take:squares",
            "take:powers-of-2",
            "take:primes",
            "nim",
            "lasker",
            "grundy",
            "kayles",
            "dawson",
            "octal:4.21",
            "octal:0.0",
            "wythoff",
            "steps:1,0/2,3",
        ] {
            let named = Rule::parse(name, Play::Normal, &[]).unwrap();
            let written =
                Rule::parse(&in_one_line(&named.moves).unwrap(), Play::Normal, &[]).unwrap();
            let parts = |rule: &Rule, left: Vec<u64>| {
                left.chunks(rule.variables().len())
                    .map(Vec::from)
                    .sorted()
                    .collect_vec()
            };
            for position in cube::by_sum(named.variables().len(), 0..=17) {
                let [ours, theirs] = [&named, &written].map(|rule| {
                    rule.successors(&position)
                        .map(|it| parts(rule, it))
                        .sorted()
                        .dedup()
                        .collect_vec()
                });
                assert_eq!(ours, theirs, "{name} at {position:?}");
            }
        }
    }
}
