//! The positions that have been met, each with a number and what is known of it.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Position;

/// Where a move that ends the game leads.
pub const OVER: Position = 0;
/// What `parts()` leaves.
pub const NOTHING: Position = 1;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum State {
    New,
    /// Its moves are known.
    Fetched,
    /// It is on the current line of play.
    Open,
    /// It leads to a cycle.
    Looping,
    Solved,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Until it is solved, its size.
    pub worth: i64,
    value: u32,
    /// When it was solved. Play that always goes to an earlier position comes to an end.
    pub rank: u32,
}

impl Node {
    pub fn new(worth: i64, value: Option<u32>, rank: u32) -> Self {
        Self {
            worth,
            value: value.unwrap_or(u32::MAX),
            rank,
        }
    }

    /// The Grundy value.
    pub fn value(self) -> Option<u32> {
        (self.value != u32::MAX).then_some(self.value)
    }
}

/// All keys share one vector, which takes half the memory of a map of them.
pub struct Positions {
    keys: Vec<u8>,
    starts: Vec<u32>,
    numbers: HashTable<Position>,
    pub nodes: Vec<Node>,
    pub states: Vec<State>,
}

fn key<'a>(keys: &'a [u8], starts: &[u32], position: Position) -> &'a [u8] {
    &keys[starts[position as usize] as usize..starts[position as usize + 1] as usize]
}

impl Positions {
    pub fn new() -> Self {
        Self {
            keys: Vec::new(),
            starts: vec![0; 3],
            numbers: HashTable::new(),
            nodes: vec![Node::new(0, None, 0), Node::new(-1, Some(0), 0)],
            states: vec![State::Solved; 2],
        }
    }

    pub fn key(&self, position: Position) -> &[u8] {
        key(&self.keys, &self.starts, position)
    }

    pub fn size(&self, unsolved: Position) -> i64 {
        self.nodes[unsolved as usize].worth
    }

    pub fn bytes(&self) -> usize {
        self.keys.len() + 32 * self.nodes.len()
    }

    pub fn find(&self, wanted: &[u8]) -> Option<Position> {
        let hash = FxBuildHasher.hash_one(wanted);
        self.numbers
            .find(hash, |&it| self.key(it) == wanted)
            .copied()
    }

    /// The position's number, and whether it is new.
    pub fn intern(&mut self, wanted: &[u8], size: u64) -> (Position, bool) {
        if let Some(position) = self.find(wanted) {
            return (position, false);
        }
        let position = self.nodes.len() as Position;
        self.keys.extend(wanted);
        self.starts.push(self.keys.len() as u32);
        self.nodes.push(Node::new(size as i64, None, 0));
        self.states.push(State::New);
        let hash = |&it: &Position| FxBuildHasher.hash_one(key(&self.keys, &self.starts, it));
        self.numbers.insert_unique(hash(&position), position, hash);
        (position, true)
    }
}
