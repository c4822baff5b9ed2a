//! The moves of an octal game or of Grundy's game, in the form that solving needs.

use super::game::unsplit;
use crate::period::Repeat;
use crate::{sum, Move};

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    digits: Vec<u8>,
    /// The amounts, ascending, whose taking may leave one heap.
    pub(super) shrinking: Vec<usize>,
    /// The amounts, ascending, whose taking may leave two.
    pub(super) splitting: Vec<usize>,
    /// The two must differ. Only Grundy's game, which has no other move, says so.
    pub(super) unequal: bool,
}

impl Rules {
    pub(super) fn octal(digits: Vec<u8>) -> Self {
        let (mut shrinking, mut splitting) = (Vec::new(), Vec::new());
        for (taken, digit) in digits.iter().enumerate() {
            for (bit, amounts) in [(2, &mut shrinking), (4, &mut splitting)] {
                if digit & bit != 0 {
                    amounts.push(taken);
                }
            }
        }
        Self {
            digits,
            shrinking,
            splitting,
            unequal: false,
        }
    }

    pub(crate) fn grundys_game() -> Self {
        Self {
            unequal: true,
            ..Self::octal(vec![4])
        }
    }

    /// The splits of `rest` stones have a smaller heap in `1..splits_end(rest)`.
    #[inline]
    pub(super) fn splits_end(&self, rest: usize) -> usize {
        (rest + 2 - usize::from(self.unequal)) / 2
    }

    /// Gives `visit` the value of each move that does not split the heap after `values`.
    #[inline]
    pub(super) fn visit_unsplit(&self, values: &[u16], mut visit: impl FnMut(usize)) {
        let heap = values.len();
        if self.digits.get(heap).is_some_and(|digit| digit & 1 != 0) {
            visit(0);
        }
        for rest in remainders(&self.shrinking, heap) {
            visit(values[rest].into());
        }
    }

    /// Every winning move. With a `repeat`, a search of splits ends once a whole period has none.
    pub(super) fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
        value: impl Fn(u64) -> u64 + Copy + 'a,
        repeat: Option<Repeat>,
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        let total = sum::grundy(heaps.iter().map(|&heap| value(heap)));
        let candidates = if total == 0 { &[] } else { heaps };
        let in_heap = move |(index, &heap): (usize, &u64)| {
            let wanted = value(heap) ^ total;
            let moves = (0..=heap)
                .zip(&self.digits)
                .flat_map(move |(taken, &digit)| {
                    let rest = heap - taken;
                    let whole = unsplit(digit, rest).filter(|_| value(rest) == wanted);
                    let last = match digit & 4 {
                        0 => 0,
                        _ => rest.saturating_sub(self.unequal.into()) / 2,
                    };
                    let next = move |&previous: &u64| {
                        let horizon = repeat.map_or(last, |repeat| {
                            last.min(previous.max(repeat.start as u64) + repeat.period as u64)
                        });
                        (previous + 1..=horizon)
                            .find(|&small| value(small) ^ value(rest - small) == wanted)
                    };
                    let smaller = std::iter::successors(Some(0), next).skip(1);
                    whole
                        .into_iter()
                        .chain(smaller.map(move |small| vec![small, rest - small]))
                });
            moves.map(move |to| Move { index, to })
        };
        candidates.iter().enumerate().flat_map(in_heap)
    }
}

/// What each of the ascending `amounts` leaves of `heap`, while that is not nothing.
#[inline]
pub(super) fn remainders(amounts: &[usize], heap: usize) -> impl Iterator<Item = usize> + '_ {
    let possible = amounts.iter().take_while(move |&&taken| taken < heap);
    possible.map(move |taken| heap - taken)
}
