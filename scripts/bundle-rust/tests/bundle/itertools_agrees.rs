use proptest::prelude::*;

/// Evaluates each expression with the stand-in and with the real crate.
macro_rules! agree {
    ($($expression:expr;)*) => {$(
        let ours = { #[allow(unused)] use crate::itertools::{Itertools, chain, iproduct, izip}; $expression };
        let theirs = { #[allow(unused)] use ::itertools::{Itertools, chain, iproduct, izip}; $expression };
        prop_assert_eq!(ours, theirs, "{}", stringify!($expression));
    )*};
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
        }
    }
}
