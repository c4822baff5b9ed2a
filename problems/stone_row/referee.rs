//! The rules of HDU 2999: remove a run of adjacent stones whose length is in a set. Gaps stay.
//!
//! The rules and the bounds are unconfirmed.

use std::collections::BTreeSet;

use hdu_referee::{counted, in_one_part, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LONGEST: u64 = 1000;

struct Case {
    takes: BTreeSet<u64>,
    rows: Vec<u64>,
}

/// Sprague and Grundy: a row's value is the least that no move reaches.
fn grundy_values(takes: &BTreeSet<u64>, longest: u64) -> Vec<u16> {
    let mut values = Vec::<u16>::new();
    // The last row that reached each value.
    let mut reached_by = vec![u16::MAX; 1 << 16];
    for row in 0..=longest {
        for take in takes.range(..=row) {
            let sides = &values[..=(row - take) as usize];
            for (left, right) in sides.iter().zip(sides[sides.len() / 2..].iter().rev()) {
                reached_by[usize::from(left ^ right)] = row as u16;
            }
        }
        values.push(
            reached_by
                .iter()
                .take_while(|&&by| by == row as u16)
                .count() as u16,
        );
    }
    values
}

fn text(takes: &[u64], rows: &[u64]) -> String {
    let lines: String = rows.iter().map(|row| format!("\n{row}")).collect();
    format!("{}\n{}{lines}", counted(takes), rows.len())
}

#[derive(Default)]
struct Rules;

impl Referee for Rules {
    type Case = Case;
    const FRAMING: Framing = Framing::ToEndOfFile;
    /// No count is known, and a case can cost 25 million steps.
    const MOST_CASES: usize = 10;
    const BENCH_CASES: Option<usize> = Some(10);

    fn read(input: &mut Input) -> Result<Case, Invalid> {
        let takes = input.list("n", 1..=100, |input| input.number("a member", 1..=LONGEST))?;
        let rows = input.list("m", 1..=1000, |input| input.number("a row", 1..=LONGEST))?;
        Ok(Case {
            takes: takes.into_iter().collect(),
            rows,
        })
    }

    fn generate(draw: &mut Draw) -> String {
        let most = [20, 100, LONGEST][draw.any(0..=2) as usize];
        // A set that holds 1 may have no losing row.
        let least = draw.any(1..=4);
        let takes: Vec<u64> = (0..draw.length(1..=100, 4))
            .map(|_| draw.number(least..=most, 8))
            .collect();
        let longest = if draw.size() == Size::Small {
            26
        } else {
            LONGEST
        };
        let values = grundy_values(&takes.iter().copied().collect(), longest);
        let (lost, won): (Vec<u64>, Vec<u64>) =
            (1..=longest).partition(|&row| values[row as usize] == 0);
        let mut rows = Vec::new();
        for _ in 0..draw.length(1..=1000, 20) {
            let side = if won.is_empty() || (!lost.is_empty() && draw.one_in(2)) {
                &lost
            } else {
                &won
            };
            rows.push(side[draw.any(0..=side.len() as u64 - 1) as usize]);
            // With one outcome only, more rows would tip the balance.
            if draw.size() != Size::Max && (lost.is_empty() || won.is_empty()) {
                break;
            }
        }
        text(&takes, &rows)
    }

    /// An unsorted set with a repeat, the longest take, and the largest set.
    fn edges() -> Vec<String> {
        let hundred: Vec<u64> = (2..=101).rev().collect();
        vec![
            text(&[5, 2, 5], &[1, 2, 3, 4, 5, 9, LONGEST]),
            text(&[LONGEST], &[1, LONGEST - 1, LONGEST]),
            text(&hundred, &[1, 2, 102, LONGEST]),
        ]
    }

    fn search(&mut self, Case { takes, rows }: &Case) -> Option<Ruling> {
        let removals = |row: u64| {
            let rests = takes.range(..=row).map(move |take| row - take);
            let sides = rests.flat_map(|rest| (0..=rest).map(move |left| [left, rest - left]));
            sides.map(|sides| sides.into_iter().filter(|&side| side > 0))
        };
        let mut search = Search::default();
        let wins = |&row: &u64| search.wins(vec![row], |rows| in_one_part(rows, removals));
        rows.iter()
            .all(|&row| row <= 26)
            .then(|| ruling(rows.iter().map(wins)))
    }

    fn formula(&mut self, Case { takes, rows }: &Case) -> Option<Ruling> {
        let values = grundy_values(takes, *rows.iter().max()?);
        Some(ruling(rows.iter().map(|&row| values[row as usize] != 0)))
    }
}

fn ruling(wins: impl Iterator<Item = bool>) -> Ruling {
    let wins: Vec<bool> = wins.collect();
    let winner = |&won: &bool| if won { "1" } else { "2" };
    Ruling::of_queries(
        &wins,
        wins.iter().map(winner).collect::<Vec<_>>().join("\n"),
    )
}

fn main() {
    hdu_referee::serve::<Rules>();
}
