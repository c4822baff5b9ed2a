//! Wythoff's relatives, k-times Nim, the SJ theorem and xor bases.

use common::k_times_nim::{self, Table};
use common::xor_basis::{self, Basis};
use common::{big_wythoff, fibonacci_nim, sj_theorem, t_wythoff, wythoff, Outcome, Play};
use itertools::{iproduct, Itertools};
use num_bigint::{BigInt, BigUint};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, in_any_part, on_a_small_stack, seeded, sorted, Solved};

type Pair = (u64, u64);

fn two_heap_moves(t: u64) -> impl Fn(&Pair) -> Vec<Pair> {
    move |&(a, b)| {
        let allowed = |&(x, y): &Pair| (x == 0) != (y == 0) || (x > 0 && x.abs_diff(y) < t);
        let takes = iproduct!(0..=a, 0..=b).filter(allowed);
        takes.map(|(x, y)| (a - x, b - y)).collect()
    }
}

/// Of every length, and often next to the largest.
fn any_scale() -> impl Strategy<Value = u64> {
    let shifted = (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift);
    prop_oneof![4 => shifted, 1 => u64::MAX - 2..=u64::MAX]
}

fn big_answers<T: ToString + std::str::FromStr>(a: &T, b: &T) -> (Outcome, Vec<(T, T)>) {
    let (a, b) = (a.to_string(), b.to_string());
    let read = |text: String| {
        let number: T = text.parse().ok().unwrap();
        assert_eq!(number.to_string(), text);
        number
    };
    let moves = big_wythoff::winning_moves(&a, &b).unwrap();
    let moves = moves.map(|(x, y)| (read(x), read(y))).collect();
    (big_wythoff::outcome(&a, &b).unwrap(), moves)
}

fn pair_by_root(gap: &BigUint) -> (BigUint, BigUint) {
    let smaller = (gap + (gap * gap * 5_u8).sqrt()) / 2_u8;
    (smaller.clone(), smaller + gap)
}

#[test]
fn big_wythoff_matches_the_search() {
    let solved = Solved::new([(20, 20)], Play::Normal, two_heap_moves(1));
    for heaps @ (a, b) in solved.labels.keys() {
        let (outcome, moves) = big_answers(a, b);
        solved.check(heaps, outcome, moves);
    }
}

#[test]
fn big_wythoff_knows_the_pair_with_a_gap_of_ten_to_the_99() {
    let tail = "618033988749894848204586834365638117720309179805762862135448622705260462818902449707207204189391137";
    let outcome = big_wythoff::outcome(&format!("1{tail}"), &format!("2{tail}"));
    assert_eq!(outcome, Ok(Outcome::P));
}

#[test]
fn big_wythoff_reads_only_whole_numbers() {
    assert_eq!(big_wythoff::outcome("0000000004", "+7"), Ok(Outcome::P));
    for bad in ["", "+", "-1", "1.0", "1e9", " 1", "１"] {
        let fault = Some(big_wythoff::Error::NotANumber);
        assert_eq!(big_wythoff::outcome(bad, "1").err(), fault);
        assert_eq!(big_wythoff::winning_moves("1", bad).err(), fault);
    }
}

#[test]
fn big_wythoff_carries_in_long_products() {
    on_a_small_stack(|| {
        // Long enough that a column of the product is summed in two pieces.
        let (a, b) = pair_by_root(&(BigUint::from(10_u8).pow(9000) - 1_u8));
        let outcome = big_wythoff::outcome(&a.to_string(), &b.to_string());
        assert_eq!(outcome, Ok(Outcome::P));
    });
}

#[test]
fn big_wythoff_is_exact_where_the_gap_is_a_fibonacci_number() {
    let (mut gap, mut next) = (BigUint::from(1_u8), BigUint::from(2_u8));
    for _ in 0..500 {
        let (a, b) = pair_by_root(&gap);
        for shift in 0..3_u8 {
            let [a, b] = [&a, &b].map(|heap| (heap + shift - 1_u8).to_string());
            let expected = Outcome::win_if(shift != 1);
            assert_eq!(big_wythoff::outcome(&a, &b), Ok(expected));
        }
        (gap, next) = (next.clone(), gap + next);
    }
}

#[test]
fn t_wythoff_matches_the_search() {
    for t in [0, 1, 2, 3, 4, 7, u64::MAX] {
        let solved = Solved::new([(13, 17)], Play::Normal, two_heap_moves(t));
        for heaps @ &(a, b) in solved.labels.keys() {
            let moves = t_wythoff::winning_moves(a, b, t);
            solved.check(heaps, t_wythoff::outcome(a, b, t), moves);
        }
    }
}

#[test]
fn t_wythoff_has_the_known_pairs() {
    let pairs = |t| (1..=5).flat_map(move |n| t_wythoff::pair(n, t));
    assert!(pairs(2).eq([(1, 3), (2, 6), (4, 10), (5, 13), (7, 17)]));
    assert!(pairs(3).eq([(1, 4), (2, 8), (3, 12), (5, 17), (6, 21)]));
    assert_eq!(t_wythoff::pair(1, u64::MAX - 1), Some((1, u64::MAX)));
    assert_eq!(t_wythoff::pair(1, u64::MAX), None);
    assert_eq!(t_wythoff::pair(u64::MAX, 0), Some((u64::MAX, u64::MAX)));
}

#[test]
fn k_times_nim_matches_the_search() {
    for k in [1, 2, 3, 4, 5, 9, u64::MAX] {
        // A limit above the heap is the same as the heap.
        let position = |stones: u64, take: u64| (stones, take.saturating_mul(k).min(stones));
        let moves = |&(stones, most): &Pair| {
            let takes = 1..=most;
            takes.map(|take| position(stones - take, take)).collect()
        };
        let starts = iproduct!(0..=32, 0..=32).filter(|(stones, most)| most <= stones);
        let solved = Solved::new(starts, Play::Normal, moves);
        for start @ &(stones, most) in solved.labels.keys() {
            let table = Table::new(k, stones).unwrap();
            let left = table.winning_moves(stones, most).collect_vec();
            let moves = left.iter().map(|&left| position(left, stones - left));
            solved.check(start, table.outcome(stones, most), moves);
            let least = left.last().map(|left| stones - left);
            assert_eq!(table.least_winning_take(stones, most), least);
        }
    }
}

#[test]
fn k_times_nim_has_the_sizes_of_the_recurrence() {
    let sizes = |k, largest| Table::new(k, largest).unwrap().losing_sizes().collect_vec();
    assert_eq!(sizes(1, u64::MAX), (0..64).map(|n| 1 << n).collect_vec());
    let known = [1, 2, 3, 4, 6, 8, 11, 15, 21, 29, 40, 55, 76, 105];
    assert_eq!(sizes(3, 105), known);
    let known = [1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 24, 31, 40, 52];
    assert_eq!(sizes(4, 52), known);
    for (k, largest) in [(7, u64::MAX), (300, u64::MAX), (100_000, 100_000_000)] {
        let (mut plain, mut step) = (vec![1], 0);
        while let Some(&size) = plain.last().filter(|&&size| size <= u128::from(largest)) {
            while u128::from(k) * plain[step] < size {
                step += 1;
            }
            plain.push(size + plain[step]);
        }
        plain.pop();
        assert!(sizes(k, largest).into_iter().map(u128::from).eq(plain));
    }
}

#[test]
fn k_times_nim_has_limits() {
    let fault = |k| Table::new(k, u64::MAX).err();
    assert_eq!(fault(0), Some(k_times_nim::Error::ZeroFactor));
    assert_eq!(fault(1 << 32), Some(k_times_nim::Error::TooLarge));
    let table = Table::new(u64::MAX, u64::MAX).unwrap();
    assert_eq!(table.outcome(u64::MAX, u64::MAX - 1), Outcome::P);
}

#[test]
#[should_panic(expected = "past the table's largest")]
fn k_times_nim_does_not_guess_past_its_table() {
    Table::new(3, 10).unwrap().outcome(11, 10);
}

#[test]
fn the_sj_theorem_is_not_misere_play() {
    // One tree, of two paths of 2 from the root.
    let edges = [(0, 1), (1, 2), (0, 3), (3, 4)];
    let value = common::hackenbush::tree_grundy(5, &edges).unwrap();
    let cuts = in_any_part(crate::take_any);
    let literal = Solved::new([vec![2, 2]], Play::Misere, cuts);
    assert_eq!(literal.labels[&vec![2, 2]], Outcome::P);
    assert_eq!(sj_theorem::outcome([value]), Outcome::N);
}

#[test]
fn xor_bases_count_known_and_huge_sets() {
    let count = |values: &[u64]| Basis::from_iter(values.to_vec()).count_losing_subsets();
    assert_eq!(count(&[1, 2, 3]), Some(2));
    assert_eq!(count(&[2, 2, 2]), Some(4));
    assert_eq!(count(&[1, 2, 4]), Some(1));
    assert_eq!((count(&[0; 63]), count(&[0; 64])), (Some(1 << 63), None));

    let mut values = (0..64).map(|bit| 1 << bit).collect_vec();
    assert_eq!(xor_basis::losing_subset(&values), None);
    values.extend([u64::MAX; 1000]);
    assert_eq!(xor_basis::losing_subset(&values), Some((0..65).collect()));
    let basis = Basis::from_iter(values);
    assert_eq!(basis.rank(), 64);
    for modulus in [1, 1_000_007, u64::MAX - 58] {
        let expected = (BigUint::from(1_u8) << 1000) % modulus;
        assert_eq!(expected, basis.count_losing_subsets_modulo(modulus).into());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_wythoffs_agree_on_u64(a in any_scale(), b in any_scale()) {
        let expected = (wythoff::outcome(a, b), wythoff::winning_moves(a, b).collect_vec());
        let with_t = (t_wythoff::outcome(a, b, 1), t_wythoff::winning_moves(a, b, 1).collect());
        prop_assert_eq!(&big_answers(&a, &b), &expected);
        prop_assert_eq!(with_t, expected);
    }

    #[test]
    fn big_wythoff_moves_to_the_pairs_of_the_square_root(gap in "[1-9][0-9]{0,40}") {
        let (a, b) = pair_by_root(&gap.parse().unwrap());
        prop_assert_eq!(big_answers(&a, &b), (Outcome::P, vec![]));
        for (x, y) in [(1_u8, 1_u8), (0, 1), (1, 0)] {
            let (outcome, moves) = big_answers(&(&a + x), &(&b + y));
            prop_assert_eq!(outcome, Outcome::N);
            prop_assert!(moves.contains(&(a.clone(), b.clone())));
        }
    }

    #[test]
    fn t_wythoff_has_the_pairs_of_the_square_root(n in any_scale(), t in any_scale()) {
        let t = t.max(1);
        let (wide_n, wide_t) = (BigInt::from(n), BigInt::from(t));
        let root = (wide_n.pow(2) * (wide_t.pow(2) + 4_u8)).sqrt();
        let a: BigInt = ((2 - &wide_t) * &wide_n + root) / 2;
        let expected = u64::try_from(&a).ok().zip(u64::try_from(&a + wide_n * t).ok());
        prop_assert_eq!(t_wythoff::pair(n, t), expected);
        if let Some((a, b)) = expected {
            prop_assert_eq!(t_wythoff::outcome(b, a, t), Outcome::P);
            for (x, y) in [(1, 1), (0, 1), (1, 0), (1, t)] {
                if let Some((x, y)) = a.checked_add(x).zip(b.checked_add(y)) {
                    prop_assert_eq!(t_wythoff::outcome(x, y, t), Outcome::N);
                    prop_assert!(t_wythoff::winning_moves(x, y, t).contains(&(a, b)));
                }
            }
        }
    }

    #[test]
    fn t_wythoff_wins_by_legal_moves(a in any_scale(), b in any_scale(), t in any_scale()) {
        let moves = t_wythoff::winning_moves(a, b, t).collect_vec();
        prop_assert_eq!(t_wythoff::outcome(a, b, t), Outcome::win_if(!moves.is_empty()));
        for (x, y) in moves {
            prop_assert!((x == a) != (y == b) || (a - x).abs_diff(b - y) < t);
            prop_assert_eq!(t_wythoff::outcome(x, y, t), Outcome::P);
        }
    }

    #[test]
    fn twice_is_fibonacci_nim(stones in any_scale(), most in any_scale()) {
        let table = Table::new(2, u64::MAX).unwrap();
        prop_assert_eq!(table.outcome(stones, most), fibonacci_nim::outcome(stones, most));
        prop_assert!(table.winning_moves(stones, most).eq(fibonacci_nim::winning_moves(stones, most)));
    }

    #[test]
    fn the_sj_theorem_holds_where_play_stops_at_all_zeros(
        edges in vec(any::<u8>(), 7),
        tokens in vec(0..7_usize, 0..=3),
    ) {
        // Any acyclic game on seven positions.
        let moves = |&from: &usize| (0..from).filter(|to| edges[from] >> to & 1 == 1).collect_vec();
        let values = common::search::grundy_values(0..7, moves).unwrap();
        let value = |at: &usize| values[at];
        let until_all_zero = |tokens: &Vec<usize>| match tokens.iter().all(|at| value(at) == 0) {
            true => Vec::new(),
            false => in_any_part(moves)(tokens),
        };
        let solved = Solved::new([tokens], Play::Misere, until_all_zero);
        for tokens in solved.labels.keys() {
            let wins = sj_theorem::winning_moves(tokens, value, moves);
            let outcome = sj_theorem::outcome(tokens.iter().map(value));
            solved.check(tokens, outcome, wins.map(|best| after(tokens, best)));
        }
    }

    #[test]
    fn a_basis_matches_all_the_subsets(small in vec(0..32_u64, 0..8), shift in 0..60) {
        let values = small.iter().map(|value| value << shift).collect_vec();
        let xor = |subset: &Vec<usize>| subset.iter().fold(0, |sum, &at| sum ^ values[at]);
        let subsets = (0..values.len()).powerset().collect_vec();
        let span = sorted(subsets.iter().map(xor).unique());
        let losing = subsets.into_iter().filter(|subset| xor(subset) == 0).collect_vec();

        let mut basis = Basis::default();
        let raised = values.iter().filter(|&&value| basis.insert(value)).count();
        prop_assert_eq!((1 << basis.rank(), raised), (span.len(), basis.rank()));
        let contained = (0..32_u64).map(|value| value << shift).filter(|&value| basis.contains(value));
        prop_assert_eq!(contained.collect_vec(), span);
        prop_assert_eq!(basis.count_losing_subsets(), Some(losing.len() as u64));
        prop_assert_eq!(basis.count_losing_subsets_modulo(7), losing.len() as u64 % 7);
        let soonest = losing.into_iter().skip(1).min_by_key(|subset| subset.last().copied());
        prop_assert_eq!(xor_basis::losing_subset(&values), soonest);
    }
}
