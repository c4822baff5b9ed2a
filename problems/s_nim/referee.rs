//! The rules of HDU 1536: Nim in which the amount taken must be in a set S.

use hdu_referee::{in_one_part, spaced, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

struct Case {
    takes: Vec<u64>,
    positions: Vec<Vec<u64>>,
}

/// Sprague and Grundy: a heap's value is the least that no move reaches.
fn grundy_values(takes: &[u64], positions: &[Vec<u64>]) -> Vec<u8> {
    let largest = positions
        .iter()
        .flatten()
        .max()
        .map_or(0, |&heap| heap as usize);
    // A heap has at most 100 moves, so its value is at most 100.
    let mut reached = vec![0u128; largest + 1];
    let mut values = Vec::new();
    for heap in 0..=largest {
        let value = reached[heap].trailing_ones();
        values.push(value as u8);
        for &take in takes {
            if let Some(set) = reached.get_mut(heap + take as usize) {
                *set |= 1 << value;
            }
        }
    }
    values
}

fn sum(values: &[u8], heaps: &[u64]) -> u8 {
    heaps
        .iter()
        .fold(0, |sum, &heap| sum ^ values[heap as usize])
}

/// Changes heaps until the outcome is the one tossed for, since chance favours one of them.
fn aim(draw: &mut Draw, values: &[u8], heaps: &mut [u64]) {
    let lost = draw.one_in(2);
    let mut total = sum(values, heaps);
    for place in (0..heaps.len()).cycle().take(1000) {
        if (total == 0) == lost {
            break;
        }
        let other = draw.any(0..=values.len() as u64 - 1);
        total ^= sum(values, &[heaps[place], other]);
        heaps[place] = other;
    }
}

#[derive(Default)]
struct Rules;

impl Referee for Rules {
    type Case = Case;
    const FRAMING: Framing = Framing::EndedBy("0");
    /// No count is stated, and a case can cost a million steps.
    const MOST_CASES: usize = 50;
    const BENCH_CASES: Option<usize> = Some(200);

    fn read(input: &mut Input) -> Result<Case, Invalid> {
        let takes = input.list("k", 1..=100, |input| {
            input.number("a member of S", 1..=10_000)
        })?;
        let positions = input.list("m", 1..=100, |input| {
            input.list("l", 1..=100, |input| input.number("a heap", 0..=10_000))
        })?;
        Ok(Case { takes, positions })
    }

    fn generate(draw: &mut Draw) -> String {
        let most = [100, 1000, 10_000][draw.any(0..=2) as usize];
        let take = |draw: &mut Draw| match draw.size() {
            Size::Max => draw.any(1..=most),
            _ => draw.number(1..=most, 8),
        };
        let takes: Vec<u64> = (0..draw.length(1..=100, 4)).map(|_| take(draw)).collect();
        let mut positions: Vec<Vec<u64>> = (0..draw.length(1..=100, 4))
            .map(|_| {
                (0..draw.length(1..=100, 3))
                    .map(|_| draw.number(0..=10_000, 12))
                    .collect()
            })
            .collect();
        let values = grundy_values(&takes, &positions);
        let mut text = format!("{} {}\n{}", takes.len(), spaced(&takes), positions.len());
        for heaps in &mut positions {
            aim(draw, &values, heaps);
            text += &format!("\n{} {}", heaps.len(), spaced(heaps));
        }
        text
    }

    /// An unsorted set, the largest take, and the largest Grundy value.
    fn edges() -> Vec<String> {
        let every_take: Vec<u64> = (1..=100).rev().collect();
        vec![
            "3 5 2 5\n3\n1 2\n1 4\n2 5 12".into(),
            "1 10000\n3\n1 0\n1 9999\n1 10000".into(),
            format!(
                "100 {}\n3\n1 100\n2 100 9998\n3 100 64 36",
                spaced(&every_take)
            ),
        ]
    }

    fn search(&mut self, Case { takes, positions }: &Case) -> Option<Ruling> {
        let states =
            |heaps: &Vec<u64>| heaps.iter().map(|&heap| heap as f64 + 1.0).product::<f64>();
        if positions.iter().map(states).sum::<f64>() * takes.len() as f64 > 40_000.0 {
            return None;
        }
        let leaves = |heap: u64| takes.iter().filter_map(move |&take| heap.checked_sub(take));
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| leaves(heap).map(Some));
        // The set changes with the case, so nothing is worth keeping.
        let mut search = Search::default();
        Some(ruling(
            positions
                .iter()
                .map(|heaps| search.wins(heaps.clone(), moves))
                .collect(),
        ))
    }

    fn formula(&mut self, Case { takes, positions }: &Case) -> Option<Ruling> {
        let values = grundy_values(takes, positions);
        Some(ruling(
            positions
                .iter()
                .map(|heaps| sum(&values, heaps) != 0)
                .collect(),
        ))
    }
}

fn ruling(wins: Vec<bool>) -> Ruling {
    let letters: String = wins
        .iter()
        .map(|&won| if won { 'W' } else { 'L' })
        .collect();
    Ruling::of_queries(&wins, letters)
}

fn main() {
    hdu_referee::serve::<Rules>();
}
