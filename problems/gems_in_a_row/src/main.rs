//! HDU 6199, gems gems gems: take gems from the left of a row, 1 or 2 at first,
//! then as many as the last take or one more; print the opener's best margin.
//!
//! A position is the gems left and the last take, which never falls. So solve
//! one last take at a time, from the largest down to 1, which is how play starts.
//! O(gems^1.5) time and O(gems) memory a case.

use common::input;
use common::judge::{self, List, Signed};

type Gem = Signed<-1_000_000_000_000, 1_000_000_000_000>;

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, gems: List<Gem, 200_000> }
        // The worth of the last 0, 1, 2, ... gems.
        let mut worth: Vec<i64> = vec![0];
        for (left, gem) in gems.iter().rev().enumerate() {
            worth.push(worth[left] + gem);
        }
        // To reach a take of k, the takes 2, 3, ..., k must all be made.
        let used_to_reach = |k: usize| k * (k + 1) / 2 - 1;
        let largest_take = (1..)
            .take_while(|&k| used_to_reach(k) <= gems.len())
            .count();

        // The margin for each number of gems left, after a take of k + 1.
        let mut after_more: Vec<i64> = Vec::new();
        for k in (1..=largest_take).rev() {
            let most_left = gems.len() - used_to_reach(k);
            let mut after_same: Vec<i64> = vec![0; most_left + 1];
            for left in k..most_left + 1 {
                let take = |count: usize, after: &[i64]| {
                    worth[left] - worth[left - count] - after[left - count]
                };
                let same = take(k, &after_same);
                after_same[left] = if left > k {
                    same.max(take(k + 1, &after_more))
                } else {
                    same
                };
            }
            after_more = after_same;
        }
        out.signed(after_more[gems.len()]).line("");
    });
}
