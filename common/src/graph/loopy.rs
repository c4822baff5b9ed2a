//! Grundy values on a graph with cycles, and their sums: the theory of Smith, Fraenkel and Yesha.

use std::collections::BTreeSet;
use std::ops::BitXor;

use super::Graph;
use crate::{Move, Outcome};

/// The Grundy value of a game that may go on for ever. `&a ^ &b` is the value of a sum.
/// See [`Loopy`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoopyValue {
    /// In any sum it acts as a Nim heap of this size.
    Finite(u64),
    /// ∞(K): it acts as no heap, and K holds the finite values that one move can reach.
    Infinite(BTreeSet<u64>),
}

use LoopyValue::{Finite, Infinite};

impl LoopyValue {
    /// P at 0; N at any other finite value, or if K holds 0; else `None`, a draw. O(log |K|).
    /// See [`Loopy`] for an example.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Finite(value) => Some(Outcome::of_grundy(*value)),
            Infinite(exits) => exits.contains(&0).then_some(Outcome::N),
        }
    }
}

impl BitXor for &LoopyValue {
    type Output = LoopyValue;

    fn bitxor(self, other: Self) -> LoopyValue {
        match (self, other) {
            (Finite(a), Finite(b)) => Finite(a ^ b),
            (Finite(value), Infinite(exits)) | (Infinite(exits), Finite(value)) => {
                Infinite(exits.iter().map(|exit| exit ^ value).collect())
            }
            (Infinite(_), Infinite(_)) => Infinite(BTreeSet::new()),
        }
    }
}

/// Tokens on a [`Graph`] that may have cycles. A turn moves any one, a player with no move
/// loses, and endless play is a draw.
///
/// ```
/// use common::graph::{Graph, Loopy, LoopyValue::{Finite, Infinite}};
/// use common::{Move, Outcome};
///
/// // 0 is the end, 1 and 2 lead to each other, and 3 leads to itself.
/// let graph = Graph::new(4, [(1, 0), (1, 2), (2, 1), (3, 0), (3, 3)]).unwrap();
/// let game = Loopy::new(&graph);
/// assert_eq!([1, 2, 3].map(|at| game.grundy(at)), [&Finite(1), &Finite(0), &Infinite([0].into())]);
/// assert_eq!(game.outcome(&[2, 3]), Some(Outcome::N));
/// // Beside a Nim heap of 1, vertex 3 is a draw.
/// assert_eq!((game.grundy(3) ^ &Finite(1)).outcome(), None);
/// // From 1 both moves keep the win, but only one gets any nearer to it.
/// assert!(game.winning_moves(&[1]).map(|win| win.to).eq([0, 2]));
/// assert_eq!(game.best_move(&[1]), Some(Move { index: 0, to: 0 }));
/// ```
#[derive(Clone, Debug)]
pub struct Loopy<'a> {
    graph: &'a Graph,
    values: Vec<LoopyValue>,
    /// How many vertices got a finite value before this one did.
    order: Vec<i64>,
}

impl<'a> Loopy<'a> {
    /// Finds every vertex's value. O(V + E) for each distinct finite value, of which there are
    /// O(√E). See [`Loopy`] for an example.
    pub fn new(graph: &'a Graph) -> Self {
        let count = graph.successors.len();
        let (mut finite, mut order) = (vec![None; count], vec![0; count]);
        for (place, (vertex, value)) in (0..).zip(finite_values(graph)) {
            (finite[vertex], order[vertex]) = (Some(value), place);
        }
        let infinite = |at| Infinite(graph.moves(at).filter_map(|to| finite[to]).collect());
        let value = |at: usize| finite[at].map_or_else(|| infinite(at), Finite);
        let values = (0..count).map(value).collect();
        Self {
            graph,
            values,
            order,
        }
    }

    /// The value of one token. O(1). See [`Loopy`] for an example.
    ///
    /// # Panics
    /// If a vertex is out of range, as do the other methods.
    pub fn grundy(&self, vertex: usize) -> &LoopyValue {
        &self.values[vertex]
    }

    /// Who wins with tokens on these vertices, or `None` for a draw. One xor for each token.
    /// See [`Loopy`] for an example.
    pub fn outcome(&self, tokens: &[usize]) -> Option<Outcome> {
        let add = |total, &at: &usize| &total ^ &self.values[at];
        tokens.iter().fold(Finite(0), add).outcome()
    }

    /// The moves that leave a loss. They all keep the win, but may go round in a circle: to
    /// finish, play [`best_move`](Self::best_move). One xor for each move.
    /// See [`Loopy`] for an example.
    pub fn winning_moves<'b>(
        &'b self,
        tokens: &'b [usize],
    ) -> impl Iterator<Item = Move<usize>> + 'b {
        let all = self.judged_moves(tokens);
        all.filter_map(|(step, left)| (left == Some(Outcome::P)).then_some(step))
    }

    /// A winning move that makes progress, or else one that draws, or else any. `None` if there
    /// is no move. A winner who always plays it does win, though not always in the fewest moves.
    /// One xor for each move. See [`Loopy`] for an example.
    pub fn best_move(&self, tokens: &[usize]) -> Option<Move<usize>> {
        // Whatever the loser does, some reply leaves a loss with a lower sum of `order` than before.
        let cost = |&(step, left): &(Move<usize>, Option<Outcome>)| {
            let rise = self.order[step.to] - self.order[tokens[step.index]];
            (left.map_or(1, |outcome| outcome.pick(2, 0)), rise)
        };
        Some(self.judged_moves(tokens).min_by_key(cost)?.0)
    }

    /// Each move, with the outcome that it leaves.
    fn judged_moves<'b>(
        &'b self,
        tokens: &'b [usize],
    ) -> impl Iterator<Item = (Move<usize>, Option<Outcome>)> + 'b {
        // An infinite value cannot be taken out of a total, so add up what is on either side.
        let mut later = vec![Finite(0); tokens.len()];
        for index in (1..tokens.len()).rev() {
            later[index - 1] = &later[index] ^ &self.values[tokens[index]];
        }
        let mut earlier = Finite(0);
        tokens.iter().enumerate().flat_map(move |(index, &at)| {
            let others = &earlier ^ &later[index];
            earlier = &earlier ^ &self.values[at];
            let judge = move |to| (Move { index, to }, (&others ^ &self.values[to]).outcome());
            self.graph.moves(at).map(judge)
        })
    }
}

/// The vertices that have a finite value, with that value, in the order of labelling.
///
/// A vertex gets m if it has moves to all below m, and each of its moves to an unlabelled vertex
/// can be answered by a move to m.
fn finite_values(graph: &Graph) -> Vec<(usize, u64)> {
    let (count, predecessors) = (graph.successors.len(), graph.predecessors());
    let mut labelled: Vec<(usize, u64)> = Vec::new();
    let mut unlabelled: Vec<usize> = (0..count).collect();
    let mut has_value = vec![false; count];
    // The mex of the values that a vertex can move to, and the last of those values to be given.
    let (mut mex, mut reaches) = (vec![0; count], vec![None; count]);
    let mut unanswered = vec![0; count];
    for value in 0.. {
        let first = labelled.len();
        for &at in unlabelled.iter().filter(|&&at| mex[at] == value) {
            unanswered[at] = graph.moves(at).filter(|&to| !has_value[to]).count();
            if unanswered[at] == 0 {
                labelled.push((at, value));
            }
        }
        let mut next = first;
        while let Some(&(vertex, _)) = labelled.get(next) {
            next += 1;
            has_value[vertex] = true;
            for &answered in &predecessors[vertex] {
                if has_value[answered] || reaches[answered] == Some(value) {
                    continue;
                }
                reaches[answered] = Some(value);
                mex[answered] += u64::from(mex[answered] == value);
                for &from in predecessors[answered]
                    .iter()
                    .filter(|&&from| mex[from] == value)
                {
                    unanswered[from] -= 1;
                    if unanswered[from] == 0 {
                        labelled.push((from, value));
                    }
                }
            }
        }
        if next == first {
            break;
        }
        unlabelled.retain(|&at| !has_value[at]);
    }
    labelled
}
