use common::{wythoff, Outcome, Play};
use proptest::prelude::*;

use crate::{seeded, Solved};

pub fn moves(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
    let from_both = (1..=a.min(b)).map(|taken| (a - taken, b - taken));
    let from_one = itertools::chain((0..a).map(|to| (to, b)), (0..b).map(|to| (a, to)));
    from_one.chain(from_both).collect()
}

/// ⌊kφ⌋ without multiplying: shift the Zeckendorf digits of k - 1 up one place, and add 1.
fn smaller_by_zeckendorf(k: u64) -> u128 {
    let mut fibonacci = vec![1_u128, 2];
    (2..95).for_each(|n| fibonacci.push(fibonacci[n - 1] + fibonacci[n - 2]));
    let (mut rest, mut shifted) = (u128::from(k) - 1, 1);
    for step in fibonacci.windows(2).rev() {
        if step[0] <= rest {
            rest -= step[0];
            shifted += step[1];
        }
    }
    shifted
}

fn check_pair(k: u64) {
    let smaller = smaller_by_zeckendorf(k);
    let [a, b] = [smaller, smaller + u128::from(k)].map(|heap| u64::try_from(heap).ok());
    assert_eq!(wythoff::pair(k), a.zip(b), "pair {k}");
    if let Some(a) = a {
        assert_eq!(wythoff::partner(a), b);
    }
    if let Some((a, b)) = a.zip(b) {
        assert_eq!(wythoff::partner(b), Some(a));
        assert_eq!(wythoff::outcome(a, b), Outcome::P);
        assert_eq!(wythoff::outcome(b, a), Outcome::P);
        assert_eq!(wythoff::outcome(a - 1, b - 1), Outcome::N);
        assert_eq!(wythoff::winning_moves(a, b).count(), 0);
        if b < u64::MAX {
            assert_eq!(wythoff::winning_moves(a + 1, b + 1).next(), Some((a, b)));
        }
    }
}

#[test]
fn both_formulas_agree_with_the_search() {
    let solved = Solved::new([(90, 90)], Play::Normal, moves);
    for (&(a, b), &outcome) in &solved.labels {
        let winning = wythoff::winning_moves(a, b);
        solved.check(&(a, b), wythoff::outcome(a, b), winning);
        if a < b {
            let is_pair = smaller_by_zeckendorf(b - a) == a.into();
            assert_eq!(is_pair, outcome == Outcome::P);
        }
    }
    assert_eq!(wythoff::pair(0), Some((0, 0)));
    assert_eq!(wythoff::partner(0), Some(0));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pairs_of_every_size_agree_with_zeckendorf(bits: u64) {
        (0..64).for_each(|shift| check_pair((bits >> shift).max(1)));
    }
}

#[test]
fn exact_where_k_phi_is_nearest_an_integer() {
    let fibonacci =
        std::iter::successors(Some((2_u64, 3_u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    for k in fibonacci
        .map(|(_, k)| k)
        .chain([1 << 31, 1 << 32, u64::MAX - 1])
    {
        (k - 1..=k + 1).for_each(check_pair);
    }
}

#[test]
fn known_large_pairs() {
    for (k, a) in [
        (1_000_000_000, 1_618_033_988),
        (1_000_000_000_000, 1_618_033_988_749),
        (1_000_000_000_000_000, 1_618_033_988_749_894),
        (1_000_000_000_000_000_000, 1_618_033_988_749_894_848),
        (9_007_199_254_740_992, 14_573_954_537_613_647),
        (4_611_686_018_427_387_904, 7_461_864_723_258_187_525),
        (7_046_029_254_386_353_130, 11_400_714_819_323_198_485),
    ] {
        assert_eq!(wythoff::pair(k), Some((a, a + k)));
    }
    assert_eq!(wythoff::pair(7_046_029_254_386_353_131), None);
    assert!(wythoff::winning_moves(0, u64::MAX).eq([(0, 0)]));
}
