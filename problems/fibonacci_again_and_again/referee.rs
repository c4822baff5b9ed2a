//! The rules of HDU 1848: three heaps, take a Fibonacci number from one, the last stone wins.

use hdu_referee::{in_one_part, spaced};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const TAKES: [u64; 15] = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];

fn leaves(heap: u64) -> impl Iterator<Item = u64> {
    TAKES
        .into_iter()
        .filter_map(move |take| heap.checked_sub(take))
}

#[derive(Default)]
struct Rules {
    search: Search<Vec<u64>>,
    grundy: Vec<u32>,
}

impl Referee for Rules {
    type Case = [u64; 3];
    const FRAMING: Framing = Framing::EndedBy("0 0 0");

    fn read(input: &mut Input) -> Result<[u64; 3], Invalid> {
        let mut heap = || input.number("a heap", 1..=1000);
        Ok([heap()?, heap()?, heap()?])
    }

    fn generate(draw: &mut Draw) -> String {
        spaced(&[(); 3].map(|()| draw.number(1..=1000, 25)))
    }

    fn edges() -> Vec<String> {
        let around = |take| (1..=5).map(move |heap| format!("{take} {heap} 4"));
        TAKES.into_iter().chain([1000]).flat_map(around).collect()
    }

    fn search(&mut self, heaps: &[u64; 3]) -> Option<Ruling> {
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| leaves(heap).map(Some));
        let small = heaps.iter().product::<u64>() <= 25 * 25 * 25;
        small.then(|| ruling(self.search.wins(heaps.to_vec(), moves)))
    }

    /// Sprague and Grundy: a heap's value is the least that no move reaches.
    fn formula(&mut self, heaps: &[u64; 3]) -> Option<Ruling> {
        for heap in self.grundy.len() as u64..=1000 {
            let reached =
                leaves(heap).fold(0u32, |set, left| set | 1 << self.grundy[left as usize]);
            self.grundy.push(reached.trailing_ones());
        }
        let [a, b, c] = heaps.map(|heap| self.grundy[heap as usize]);
        Some(ruling(a ^ b != c))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Fibo", "Nacci")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
