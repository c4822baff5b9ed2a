//! The rules of HDU 3032: Nim in which a turn may instead split a heap in two.

use hdu_referee::{counted, in_one_part, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = i32::MAX as u64;

/// Lasker: 3 and 4 trade values, as do 7 and 8, and so on. So this is its own inverse.
fn grundy_value(&heap: &u64) -> u64 {
    heap.checked_sub(1)
        .map_or(0, |below| (below ^ (below >> 1 & 1)) + 1)
}

/// What may take a heap's place.
fn replacements(heap: u64) -> impl Iterator<Item = Vec<u64>> {
    let splits = (1..=heap / 2).map(move |part| vec![part, heap - part]);
    splits
        .chain((1..heap).map(|left| vec![left]))
        .chain([Vec::new()])
}

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("N", 1..=1_000_000, |input| {
            input.number("a heap", 1..=LARGEST)
        })
    }

    fn generate(draw: &mut Draw) -> String {
        // One case of a million heaps fills the largest input, so only that has one.
        let longest = if draw.size() == Size::Max {
            1_000_000
        } else {
            1000
        };
        let count = draw.length(1..=longest, 4);
        let mut heaps: Vec<u64> = (0..count)
            .map(|_| draw.number(1..=LARGEST, 28 / count.max(2)))
            .collect();
        draw.aim_at_loss(&mut heaps, grundy_value, |&old, value| {
            Some(grundy_value(&value)).filter(|heap| (1..=old).contains(heap))
        });
        counted(&heaps)
    }

    /// The largest heap has the value 2³¹, which is negative as an `int`.
    fn edges() -> Vec<String> {
        [
            &[1][..],
            &[1, 2, 3],
            &[1, 2, 4],
            &[LARGEST],
            &[LARGEST; 2],
            &[LARGEST; 3],
            &[LARGEST, LARGEST - 1, 1],
            &[LARGEST - 1, LARGEST - 2, 4],
        ]
        .map(counted)
        .into()
    }

    fn search(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, replacements);
        (heaps.iter().sum::<u64>() <= 28).then(|| ruling(self.0.wins(heaps.clone(), moves)))
    }

    fn formula(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        Some(ruling(
            heaps.iter().fold(0, |sum, heap| sum ^ grundy_value(heap)) != 0,
        ))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Alice", "Bob")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
