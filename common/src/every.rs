//! Sums in which a turn moves in **every** component that is not over, and the
//! player with no move at all loses.
//!
//! Only the longest game matters, so each player drags out the games that they
//! win and hurries those that they lose. How long a game then lasts is its
//! suspense number, which is odd exactly when the player to move wins it.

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
    let mut options: Vec<Vec<(u64, T)>> = Vec::new();
    let mut candidates: Vec<(u64, usize, usize)> = Vec::new();
    let mut can_move = false;
    for (index, component) in components.iter().enumerate() {
        let mut left: Vec<(u64, T)> = moves(component)
            .into_iter()
            .map(|to| (suspense(&to), to))
            .collect();
        can_move |= !left.is_empty();
        if left.is_empty() {
            left.push((0, component.clone()));
        }
        left.sort_by_key(|&(length, _)| length);
        let even = left
            .iter()
            .enumerate()
            .filter(|(_, (length, _))| length % 2 == 0);
        candidates.extend(even.map(|(option, &(length, _))| (length, index, option)));
        options.push(left);
    }
    candidates.retain(|_| can_move);

    // Each move is listed under its first longest component, which limits the others.
    let mut wheels: Vec<Wheel> = Vec::new();
    std::iter::from_fn(move || {
        while !wheels.iter_mut().any(Wheel::turn) {
            let (longest, leader, option) = candidates.pop()?;
            let wheel = |(index, left): (usize, &Vec<(u64, T)>)| {
                let end = left.partition_point(|&(length, _)| (length, leader) < (longest, index));
                let (start, end) = if index == leader {
                    (option, option + 1)
                } else {
                    (0, end)
                };
                (start < end).then_some(Wheel {
                    start,
                    at: start,
                    end,
                })
            };
            wheels = options
                .iter()
                .enumerate()
                .map(wheel)
                .collect::<Option<_>>()
                .unwrap_or_default();
            if !wheels.is_empty() {
                break;
            }
        }
        Some(
            wheels
                .iter()
                .zip(&options)
                .map(|(wheel, left)| left[wheel.at].1.clone())
                .collect(),
        )
    })
    .fuse()
}

/// One digit of an odometer.
struct Wheel {
    start: usize,
    at: usize,
    end: usize,
}

impl Wheel {
    /// False when it comes round to the start.
    fn turn(&mut self) -> bool {
        self.at = if self.at + 1 < self.end {
            self.at + 1
        } else {
            self.start
        };
        self.at != self.start
    }
}
