//! The rules of HDU 1527: take any amount from one of two heaps, or the same from both.

use hdu_referee::{spaced, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 1_000_000_000;

type Pair = (u64, u64);

/// Takes from both heaps, then from the larger, then from the smaller. Pairs are ascending.
fn moves(&(a, b): &Pair) -> Vec<Pair> {
    let both = (1..=a).map(|take| (a - take, b - take));
    let all = both
        .chain((0..b).map(|left| (a, left)))
        .chain((0..a).map(|left| (left, b)));
    all.map(|(x, y)| (x.min(y), x.max(y))).collect()
}

/// 1, 2, 3, 5, 8, ...
const FIBONACCI: [u64; 46] = {
    let mut numbers = [1; 46];
    numbers[1] = 2;
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// Writes `number` greedily in Fibonacci digits. Gives its value with one more zero at the
/// end, and how many zeros it ended in.
fn shift(mut number: u64) -> (u64, usize) {
    let (mut shifted, mut zeros) = (0, 0);
    for place in (0..FIBONACCI.partition_point(|&digit| digit <= number)).rev() {
        let digit = u64::from(FIBONACCI[place] <= number);
        number -= digit * FIBONACCI[place];
        shifted += digit * FIBONACCI[place + 1];
        zeros = (zeros + 1) * (1 - digit as usize);
    }
    (shifted, zeros)
}

/// The losing pair whose heaps differ by `gap`.
fn losing_pair(gap: u64) -> Pair {
    let smaller = gap.checked_sub(1).map_or(0, |before| shift(before).0 + 1);
    (smaller, smaller + gap)
}

#[derive(Default)]
struct Rules(Search<Pair>);

impl Referee for Rules {
    type Case = Pair;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Pair, Invalid> {
        let (a, b) = (
            input.number("a", 0..=LARGEST)?,
            input.number("b", 0..=LARGEST)?,
        );
        Ok((a.min(b), a.max(b)))
    }

    fn generate(draw: &mut Draw) -> String {
        let (a, b) = if draw.wants_loss() {
            losing_pair(draw.number(0..=381_966_011, 30))
        } else if draw.size() != Size::Max && draw.one_in(2) {
            let (a, b) = losing_pair(draw.number(1..=381_966_011, 30));
            (a + draw.any(0..=2) - 1, b + draw.any(0..=2) - 1)
        } else {
            (draw.number(0..=LARGEST, 80), draw.number(0..=LARGEST, 80))
        };
        spaced(&if draw.one_in(2) { [a, b] } else { [b, a] })
    }

    /// Floating point fails where the gap times the golden ratio is nearly whole, which is
    /// where the gap ends in many zeros in Fibonacci digits.
    fn edges() -> Vec<String> {
        let mut pairs = vec![(0, 0), (0, LARGEST), (LARGEST, 0), (LARGEST, LARGEST)];
        let gaps = (1..).map(|digits| (0..31).fold(digits, |gap, _| shift(gap).0));
        for (a, b) in gaps.map(losing_pair).take_while(|&(_, b)| b < LARGEST) {
            pairs.extend([(a, b), (b, a), (a + 1, b + 1), (a - 1, b - 1)]);
        }
        pairs.into_iter().map(|(a, b)| spaced(&[a, b])).collect()
    }

    fn search(&mut self, &(a, b): &Pair) -> Option<Ruling> {
        (b <= 300).then(|| Ruling::pick(self.0.wins((a, b), moves), "1", "0"))
    }

    /// In Fibonacci digits, a losing pair is a number that ends in an even count of zeros,
    /// and the same number with one more.
    fn formula(&mut self, &(a, b): &Pair) -> Option<Ruling> {
        let (shifted, zeros) = shift(a);
        Some(Ruling::pick(zeros % 2 == 1 || shifted != b, "1", "0"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
