use std::cell::RefCell;
use std::fmt::Debug;

use proptest::prelude::*;

/// Evaluates each expression with the stand-in and with the real crate.
macro_rules! agree {
    ($($expression:expr;)*) => {$(
        let ours = { #[allow(unused)] use crate::itertools::{Itertools, chain, iproduct, izip}; $expression };
        let theirs = { #[allow(unused)] use ::itertools::{Itertools, chain, iproduct, izip}; $expression };
        prop_assert_eq!(ours, theirs, "{}", stringify!($expression));
    )*};
}

/// Counts up from 1, and notes in `log` each item that is drawn.
fn noisy(name: char, end: u64, log: &RefCell<String>) -> impl Iterator<Item = u64> + Clone {
    (1..end).inspect(move |item| *log.borrow_mut() += &format!("{name}{item} "))
}

/// The first items with the hint and the draws before each, then a count of what a clone has left.
fn trace<I>(mut items: I, steps: usize, is_endless: bool, log: &RefCell<String>) -> String
where
    I: Iterator<Item: Debug> + Clone,
{
    for _ in 0..steps {
        let hint = Some(items.size_hint()).filter(|_| !is_endless);
        let Some(item) = items.next() else {
            return log.take();
        };
        *log.borrow_mut() += &format!("{hint:?} {item:?}\n");
    }
    if !is_endless {
        let rest = (items.clone().count(), items.fold(0, |count, _| count + 1));
        *log.borrow_mut() += &format!("{rest:?}");
    }
    log.take()
}

proptest! {
    #![proptest_config(crate::support::seeded())]

    #[test]
    fn every_method_and_macro(items in prop::collection::vec(0_u8..5, 0..7), k in 0_usize..5) {
        let all = || items.iter().copied();
        agree! {
            all().collect_vec();
            all().join(", ");
            all().sorted().collect_vec();
            all().sorted_by(|a, b| (b / 2).cmp(&(a / 2))).collect_vec();
            all().sorted_by_key(|a| a % 2).collect_vec();
            all().sorted_by_cached_key(|a| a % 3).collect_vec();
            all().sorted_unstable().rev().collect_vec();
            all().sorted_unstable_by(|a, b| b.cmp(a)).collect_vec();
            all().sorted_unstable_by_key(|a| 9 - a).collect_vec();
            all().dedup().collect_vec();
            all().dedup_with_count().collect_vec();
            all().unique().collect_vec();
            all().unique_by(|a| a % 3).collect_vec();
            all().counts();
            all().all_equal();
            all().all_unique();
            all().positions(|a| a > 2).collect_vec();
            all().position_max();
            all().position_min();
            all().tuples().map(|(a, b)| [a, b]).collect_vec();
            all().collect_tuple::<(_, _, _)>();
            all().tuple_windows().map(|(a, b)| [a, b]).collect_vec();
            all().tuple_windows::<(_, _, _)>().collect_vec();
            all().tuple_windows::<(_, _, _, _)>().collect_vec();
            all().cartesian_product(0..k).collect_vec();
            all().map(|a| 0..a).multi_cartesian_product().collect_vec();
            all().map(|a| a..).multi_cartesian_product().take(k).collect_vec();
            all().combinations(k).collect_vec();
            all().combinations_with_replacement(k).collect_vec();
            all().permutations(k).collect_vec();
            all().powerset().collect_vec();
            iproduct!(all()).collect_vec();
            iproduct!(all(), 0..k).collect_vec();
            iproduct!(0..k, &items, 0..2).collect_vec();
            iproduct!(0..k, &items, 0..2, 5..7,).collect_vec();
            izip!(&items).collect_vec();
            izip!(&items, 0..k).collect_vec();
            izip!(&items, 0..k, 3.., all().rev()).collect_vec();
            chain!(all(), [7], all().rev()).collect_vec();
            all().unique().rev().collect_vec();
            all().positions(|a| a > 2).rev().collect_vec();
            format!("{:>3} {:#b}", all().format(", "), all().format(""));
            all().circular_tuple_windows::<(_, _, _)>().collect_vec();
            all().circular_tuple_windows::<(_, _)>().len();
            all().next_tuple::<(_, _)>();
            all().tuples::<(_,)>().len();
            all().tuple_windows::<(_, _, _, _, _)>().len();
            all().cycle().take(30).tuple_windows::<(_, _, _, _, _, _, _, _, _, _, _, _)>().collect_vec();
            (0..60).combinations(26 + k).count();
        }
    }

    #[test]
    fn adaptors_draw_and_hint_as_the_crate_does(
        end in prop_oneof![1_u64..7, Just(u64::MAX)], k in 0_usize..4, steps in 0_usize..40
    ) {
        let log = &RefCell::default();
        let (all, other) = (|| noisy('a', end, log), || noisy('b', k as u64 + 1, log));
        macro_rules! traces {
            ($($items:expr;)*) => { agree! { $(trace($items, steps, end > 7, log);)* } };
        }
        traces! {
            all().map(|a| a / 3).dedup();
            all().map(|a| a / 2).dedup_with_count();
            all().map(|a| a / 2).unique();
            all().unique_by(|a| a / 3);
            all().positions(|a| a % 2 == 0);
            all().tuples::<(_, _)>();
            all().tuple_windows::<(_, _, _)>();
            all().cartesian_product(other());
            other().cartesian_product(all());
            (0..k).map(|_| all()).multi_cartesian_product();
            all().combinations(k);
            all().combinations_with_replacement(k);
            all().permutations(k);
            all().powerset();
            iproduct!(other(), all(), other());
            izip!(all(), other(), all());
            chain!(other(), all());
        }
    }
}
