//! The rules of HDU 3980: paint exactly M adjacent unpainted beads of a ring of N.

use hdu_referee::{in_one_part, spaced};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 1000;

/// M, and the lengths of the unpainted runs that have room for a move.
type Position = (u64, Vec<u64>);

fn moves((width, runs): &Position) -> Vec<Position> {
    let width = *width;
    let paintings = |run: u64| {
        let sides = (width..=run).map(move |end| [end - width, run - end]);
        sides.map(move |sides| sides.into_iter().filter(move |&side| side >= width))
    };
    in_one_part(runs, paintings)
        .into_iter()
        .map(|runs| (width, runs))
        .collect()
}

/// Sprague and Grundy: a run's value is the least that no move reaches.
fn grundy_values(width: usize) -> Vec<usize> {
    let mut values = vec![0; width];
    // The last run that reached each value. A value is at most the length of its run.
    let mut reached_by = [usize::MAX; 1025];
    for run in width..=LARGEST as usize {
        let rest = run - width;
        for left in 0..=rest / 2 {
            reached_by[values[left] ^ values[rest - left]] = run;
        }
        values.push(reached_by.iter().take_while(|&&by| by == run).count());
    }
    values
}

#[derive(Default)]
struct Rules {
    search: Search<Position>,
    values_by_width: std::collections::HashMap<u64, Vec<usize>>,
}

impl Referee for Rules {
    type Case = (u64, u64);
    const FRAMING: Framing = Framing::Counted;
    /// No count is stated, and a case can cost a quarter of a million steps.
    const MOST_CASES: usize = 1000;
    const BENCH_CASES: Option<usize> = Some(1000);

    fn read(input: &mut Input) -> Result<(u64, u64), Invalid> {
        Ok((
            input.number("N", 1..=LARGEST)?,
            input.number("M", 1..=LARGEST)?,
        ))
    }

    fn generate(draw: &mut Draw) -> String {
        // Short strokes give the long games.
        let widest = [10, 100, LARGEST][draw.any(0..=2) as usize];
        spaced(&[draw.number(1..=LARGEST, 30), draw.number(1..=widest, 7)])
    }

    fn edges() -> Vec<String> {
        let sizes = [1, 2, 3, 499, 500, 501, 999, LARGEST];
        sizes
            .iter()
            .flat_map(|&n| sizes.map(|m| spaced(&[n, m])))
            .collect()
    }

    fn whole_domain() -> Vec<String> {
        (1..=LARGEST)
            .flat_map(|m| (1..=LARGEST).map(move |n| spaced(&[n, m])))
            .collect()
    }

    fn search(&mut self, &(beads, width): &(u64, u64)) -> Option<Ruling> {
        // Every first move opens the ring into the same run.
        let mut opening_wins = |run| !self.search.wins((width, vec![run]), moves);
        (beads <= 30 || beads <= 4 * width)
            .then(|| ruling(beads.checked_sub(width).is_some_and(&mut opening_wins)))
    }

    fn formula(&mut self, &(beads, width): &(u64, u64)) -> Option<Ruling> {
        let values = self
            .values_by_width
            .entry(width)
            .or_insert_with(|| grundy_values(width as usize));
        Some(ruling(
            beads >= width && values[(beads - width) as usize] == 0,
        ))
    }

    fn heading(number: usize) -> String {
        format!("Case #{number}: ")
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "aekdycoin", "abcdxyzk")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
