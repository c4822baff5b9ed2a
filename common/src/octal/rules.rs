//! The moves of an octal game or of Grundy's game, in the form that solving needs.

use itertools::Itertools;

use super::game::unsplit;
use crate::period::Repeat;

#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub(super) digits: Vec<u8>,
    /// The amounts, ascending, whose taking may leave one heap.
    pub(super) shrinking: Vec<usize>,
    /// The amounts, ascending, whose taking may leave two.
    pub(super) splitting: Vec<usize>,
    /// The two must differ. Only Grundy's game, which has no other move, says so.
    pub(super) unequal: bool,
}

impl Rules {
    pub(super) fn new(digits: &[u8], unequal: bool) -> Self {
        let places_with = |bit: u8| digits.iter().positions(move |digit| digit & bit != 0);
        Self {
            digits: digits.to_vec(),
            shrinking: places_with(2).collect(),
            splitting: places_with(4).collect(),
            unequal,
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

    /// The moves from `heap` to the value `wanted`. With a `repeat`, a search of splits ends
    /// once a whole period has none.
    pub(super) fn moves_to<'a>(
        &'a self,
        heap: u64,
        wanted: u64,
        value: impl Fn(u64) -> u64 + Copy + 'a,
        repeat: Option<Repeat>,
    ) -> impl Iterator<Item = Vec<u64>> + 'a {
        let places = (0..=heap).zip(&self.digits);
        places.flat_map(move |(taken, &digit)| {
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
                (previous + 1..=horizon).find(|&small| value(small) ^ value(rest - small) == wanted)
            };
            let smaller = std::iter::successors(Some(0), next).skip(1);
            let splits = smaller.map(move |small| vec![small, rest - small]);
            whole.into_iter().chain(splits)
        })
    }
}

/// What each of the ascending `amounts` leaves of `heap`, while that is not nothing.
#[inline]
pub(super) fn remainders(amounts: &[usize], heap: usize) -> impl Iterator<Item = usize> + '_ {
    let possible = amounts.iter().take_while(move |&&taken| taken < heap);
    possible.map(move |taken| heap - taken)
}
