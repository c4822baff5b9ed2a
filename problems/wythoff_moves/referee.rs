//! The rules of HDU 2177: Wythoff's game, and the positions that a winning move leaves.

use std::collections::BTreeSet;

use hdu_referee::Size;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 1_000_000;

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
const FIBONACCI: [u64; 32] = {
    let mut numbers = [1; 32];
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

/// The other heap of the one losing pair that holds `heap`.
fn partner(heap: u64) -> u64 {
    let (shifted, zeros) = shift(heap);
    // One zero more, or one fewer: the three numbers follow Fibonacci's rule.
    if zeros % 2 == 0 {
        shifted
    } else {
        shifted - heap
    }
}

#[derive(Default)]
struct Rules(Search<Pair>);

impl Referee for Rules {
    type Case = Pair;
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(input: &mut Input) -> Result<Pair, Invalid> {
        let a = input.number("a", 0..=LARGEST)?;
        Ok((a, input.number("b", a..=LARGEST)?))
    }

    fn generate(draw: &mut Draw) -> String {
        let (a, b) = if draw.wants_loss() {
            losing_pair(draw.number(1..=381_966, 20))
        } else if draw.size() != Size::Max && draw.one_in(2) {
            let (a, b) = losing_pair(draw.number(1..=381_966, 20));
            (a + draw.any(0..=2) - 1, b + draw.any(0..=2) - 1)
        } else {
            (draw.number(0..=LARGEST, 40), draw.number(0..=LARGEST, 40))
        };
        format!("{} {}", a.min(b), a.max(b))
    }

    fn edges() -> Vec<String> {
        let mut pairs = vec![
            (0, 1),
            (1, 1),
            (5, 7),
            (10, 13),
            (0, LARGEST),
            (LARGEST, LARGEST),
        ];
        for (a, b) in FIBONACCI[..27].iter().map(|&gap| losing_pair(gap)) {
            pairs.extend([(a, b), (a + 1, b + 1)]);
        }
        pairs.into_iter().map(|(a, b)| format!("{a} {b}")).collect()
    }

    fn search(&mut self, pair: &Pair) -> Option<Ruling> {
        let loses = |&left: &Pair| !self.0.wins(left, moves);
        (pair.1 <= 300).then(|| ruling(moves(pair).into_iter().filter(loses)))
    }

    /// A move keeps the gap or one heap, and each of those belongs to one losing pair.
    fn formula(&mut self, &(a, b): &Pair) -> Option<Ruling> {
        let both = Some(losing_pair(b - a)).filter(|left| left.0 < a);
        let keeping = |kept, other| {
            let left = partner(kept);
            (left < other).then_some((left.min(kept), left.max(kept)))
        };
        Some(ruling(
            [both, keeping(a, b), keeping(b, a)].into_iter().flatten(),
        ))
    }

    fn tolerates(cases: &[Pair], expected: &str, actual: &str) -> Option<String> {
        let (expected, actual) = (answers(expected), answers(actual));
        let alike = |((&(a, b), ours), theirs): ((&Pair, &Vec<&str>), &Vec<&str>)| {
            let (smaller, _) = losing_pair(b - a);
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
}

fn ruling(losing: impl Iterator<Item = Pair>) -> Ruling {
    let (mut text, mut printed) = (String::from("1"), Vec::new());
    for (x, y) in losing {
        if !printed.contains(&(x, y)) {
            printed.push((x, y));
            text += &format!("\n{x} {y}");
        }
    }
    if printed.is_empty() {
        Ruling::new(false, "0")
    } else {
        Ruling::new(true, text)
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

fn main() {
    hdu_referee::serve::<Rules>();
}
