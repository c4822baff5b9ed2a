//! Sums in which a turn moves in **every** component that is not over, and the
//! player with no move at all loses.
//!
//! Only the longest game matters, so each player drags out the games that they
//! win and hurries those that they lose. How long a game then lasts is its
//! suspense number, which is odd exactly when the player to move wins it.

use itertools::Itertools;

use crate::Outcome;

/// A position's suspense number, from those of its `successors`. O(n).
///
/// ```
/// assert_eq!(common::every::suspense([0, 2, 5]), 3);
/// assert_eq!(common::every::suspense([3, 5]), 4);
/// ```
pub fn suspense(successors: impl IntoIterator<Item = u64>) -> u64 {
    let preference = |&moves: &u64| {
        if moves % 2 == 0 {
            (true, moves)
        } else {
            (false, !moves)
        }
    };
    successors
        .into_iter()
        .max_by_key(preference)
        .map_or(0, |moves| moves.saturating_add(1))
}

/// N exactly when the largest of the components' suspense numbers is odd. O(n).
///
/// ```
/// assert_eq!(common::every::outcome([1, 1, 2]), common::Outcome::P);
/// ```
pub fn outcome(suspenses: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(suspenses.into_iter().max().unwrap_or(0) % 2 == 1)
}

/// The components left by each winning move, lazily, given each position's
/// `suspense` number and its `moves`.
///
/// O(m log m + mn) for n components with m moves in all, and O(n) for each result.
///
/// ```
/// // Take 1 or 2 from every heap.
/// let moves = |&heap: &usize| heap.saturating_sub(2)..heap;
/// let wins = common::every::winning_moves(&[2, 4], |&heap| [0, 1, 1, 2, 3][heap], moves);
/// assert!(wins.eq([vec![0, 3], vec![1, 3]]));
/// ```
pub fn winning_moves<T: Clone, I: IntoIterator<Item = T>>(
    components: &[T],
    suspense: impl Fn(&T) -> u64,
    mut moves: impl FnMut(&T) -> I,
) -> impl Iterator<Item = Vec<T>> {
    // For each component, what it may become and how long that lasts, shortest first.
    let mut can_move = false;
    let options = components.iter().map(|component| {
        let mut left = moves(component)
            .into_iter()
            .map(|to| (suspense(&to), to))
            .collect_vec();
        can_move |= !left.is_empty();
        if left.is_empty() {
            left.push((0, component.clone()));
        }
        left.into_iter()
            .sorted_by_key(|&(length, _)| length)
            .unzip()
    });
    let (lengths, options): (Vec<Vec<u64>>, Vec<Vec<T>>) = options.unzip();

    // Each move is listed under its first longest component, which must be even and limits the others.
    let leaders = lengths.iter().enumerate().flat_map(|(leader, lengths)| {
        let even = lengths
            .iter()
            .positions(|length| can_move && length % 2 == 0);
        even.map(move |option| (leader, option))
    });
    let choices = leaders
        .collect_vec()
        .into_iter()
        .rev()
        .flat_map(move |(leader, option)| {
            let longest = lengths[leader][option];
            let allowed = lengths.iter().enumerate().rev().map(|(index, lengths)| {
                if index == leader {
                    option..option + 1
                } else {
                    0..lengths.partition_point(|&length| (length, leader) < (longest, index))
                }
            });
            allowed.collect_vec().into_iter().multi_cartesian_product()
        });
    // Reversed twice, so that the first component changes fastest.
    choices.map(move |choice| {
        let chosen = options.iter().zip(choice.into_iter().rev());
        chosen.map(|(left, option)| left[option].clone()).collect()
    })
}
