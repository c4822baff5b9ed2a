//! The rules of HDU 1851: take from one heap, up to a limit of its own.

use hdu_referee::{in_one_part, paired, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The stones, then the most that a turn may take.
type Heap = (u64, u64);

/// Each take leads to a different value, so the values count up to the limit and start again.
fn grundy_value(&(stones, limit): &Heap) -> u64 {
    stones % (limit + 1)
}

fn text(heaps: &[Heap]) -> String {
    paired(&[heaps.len() as u64], heaps)
}

#[derive(Default)]
struct Rules(Search<Vec<Heap>>);

impl Referee for Rules {
    type Case = Vec<Heap>;
    const FRAMING: Framing = Framing::Counted;

    fn read(input: &mut Input) -> Result<Vec<Heap>, Invalid> {
        input.list("n", 1..=10, |input| {
            Ok((input.number("M", 1..=20)?, input.number("L", 1..=20)?))
        })
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=10, 4);
        let small = [20, 20, 10, 6][count.min(4) as usize - 1];
        let heap = |_| (draw.number(1..=20, small), draw.number(1..=20, small));
        let mut heaps: Vec<Heap> = (0..count).map(heap).collect();
        draw.aim_at_loss(&mut heaps, grundy_value, |&(stones, limit), value| {
            let mut smaller = (1..=stones).rev().map(|stones| (stones, limit));
            smaller.find(|heap| grundy_value(heap) == value)
        });
        text(&heaps)
    }

    fn edges() -> Vec<String> {
        let single = [(1, 1), (1, 20), (20, 1), (20, 19), (20, 20)].map(|heap| text(&[heap]));
        single
            .into_iter()
            .chain([text(&[(20, 20); 9]), text(&[(20, 20); 10])])
            .collect()
    }

    fn search(&mut self, heaps: &Vec<Heap>) -> Option<Ruling> {
        let takes = |(stones, limit): Heap| {
            (1..=limit.min(stones)).map(move |take| Some((stones - take, limit)))
        };
        let stones: Vec<u64> = heaps.iter().map(|&(stones, _)| stones).collect();
        small_enough(&stones).then(|| {
            ruling(
                self.0
                    .wins(heaps.clone(), |heaps| in_one_part(heaps, takes)),
            )
        })
    }

    fn formula(&mut self, heaps: &Vec<Heap>) -> Option<Ruling> {
        Some(ruling(
            heaps.iter().fold(0, |sum, heap| sum ^ grundy_value(heap)) != 0,
        ))
    }
}

/// The statement asks whether the second player wins.
fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "No", "Yes")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
