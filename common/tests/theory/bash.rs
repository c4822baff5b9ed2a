use common::{bash, search, HeapGame, Outcome, Play};
use proptest::prelude::*;

use crate::{check_heaps, seeded, Solved};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_with_the_search(stones in 0..120_u64, most in 0..25_u64) {
        let moves = |&heap: &u64| Vec::from_iter(heap.saturating_sub(most)..heap);
        let solved = Solved::new([stones], Play::Normal, moves);
        for heap in solved.labels.keys() {
            solved.check(heap, bash::outcome(*heap, most), bash::winning_moves(*heap, most));
        }
        prop_assert_eq!(bash::grundy(stones, most), search::grundy_values([stones], moves).unwrap()[&stones]);
    }
}

#[test]
fn sums_agree_with_the_search() {
    for most in [0, 1, 2, 4, 5, u64::MAX - 1, u64::MAX] {
        let amounts = Vec::from_iter(1..=most.min(12));
        check_heaps(&bash::Game { most }, &amounts, vec![12, 7, 3]);
    }
}

#[test]
fn holds_at_the_top_of_u64() {
    assert!(bash::winning_moves(u64::MAX, u64::MAX).eq([0]));
    assert_eq!(bash::outcome(0, u64::MAX), Outcome::P);
    assert_eq!(bash::outcome(u64::MAX, u64::MAX - 1), Outcome::P);
    assert!(bash::winning_moves(u64::MAX, 1).eq([u64::MAX - 1]));
    assert!(bash::Game { most: u64::MAX - 1 }
        .moves_to(u64::MAX, 5)
        .eq([5]));
}
