//! HDU 6199, gems gems gems: take gems from the left of a row, 1 or 2 at first,
//! then as many as the last take or one more; print the opener's best margin.
//!
//! A position is the gems left and the last take, which never falls. So solve
//! one last take at a time, from the largest down to 1, which is how play starts.
//! O(gems^1.5) time and O(gems) memory a case.

use common::dense;
use common::judge::{self, List, Signed};
use common::scoring::Turn;
use proconio::input;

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
        let most_left = |k: usize| gems.len().checked_sub(k * (k + 1) / 2 - 1);
        let most_left: Vec<usize> = (1..).map_while(most_left).collect();

        let mut margins: Vec<i64> = Vec::new();
        for (index, most) in most_left.iter().enumerate().rev() {
            margins = margins_after(index + 1, &worth[..=*most], &margins);
        }
        out.signed(margins[gems.len()]).line("");
    });
}

/// The margin for each number of gems left after a take of `k`, given those after a take of k + 1.
fn margins_after(k: usize, worth: &[i64], after_more: &[i64]) -> Vec<i64> {
    dense::margins(worth.len(), |left| {
        let same = left
            .checked_sub(k)
            .map(|to| Turn::new(worth[left] - worth[to], to));
        // The rest of that game is solved already, so count it in and go straight to the end.
        let more = left
            .checked_sub(k + 1)
            .map(|to| Turn::new(worth[left] - worth[to] - after_more[to], 0));
        same.into_iter().chain(more)
    })
}
