//! Wythoff's game: take any amount from one of two heaps, or the same from both.
//!
//! In Fibonacci digits, a losing pair is a number that ends in an even count of zeros, and the
//! same number with one more. The formulas hold for heaps below 2³¹.

use crate::draw::{Draw, Size};

type Pair = (u64, u64);

/// Takes from both heaps, then from the larger, then from the smaller. Pairs are ascending.
pub fn moves(&(a, b): &Pair) -> Vec<Pair> {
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
pub fn losing_pair(gap: u64) -> Pair {
    let smaller = gap.checked_sub(1).map_or(0, |before| shift(before).0 + 1);
    (smaller, smaller + gap)
}

/// The other heap of the one losing pair that holds `heap`.
pub fn partner(heap: u64) -> u64 {
    let (shifted, zeros) = shift(heap);
    // One zero more, or one fewer: the three numbers follow Fibonacci's rule.
    if zeros % 2 == 0 {
        shifted
    } else {
        shifted - heap
    }
}

/// Puts a losing pair with about the same larger heap in the place of `pair` when a loss is
/// wanted, and sometimes a neighbour of one when not. Either is ascending.
pub fn aim(draw: &mut Draw, pair: &mut Pair) {
    let (a, b) = losing_pair(pair.0.max(pair.1) * 381_966 / 1_000_000);
    if draw.wants_loss() {
        *pair = (a, b);
    } else if draw.size() != Size::Max && draw.one_in(2) {
        let [a, b] = [a, b].map(|heap| (heap + draw.any(0..=2)).saturating_sub(1));
        *pair = (a.min(b), a.max(b));
    }
}

/// Losing pairs below `bound` whose gap times the golden ratio is nearly whole, so that floating
/// point may fail: the gap ends in `zeros` zeros in Fibonacci digits.
pub fn close_calls(zeros: u32, bound: u64) -> impl Iterator<Item = Pair> {
    let gaps = (1..).map(move |digits| (0..zeros).fold(digits, |gap, _| shift(gap).0));
    gaps.map(losing_pair).take_while(move |&(_, b)| b < bound)
}
