//! Solves every position that a case leads to, whatever kind of game it is.
//!
//! A position's *worth* to the mover is its score, or else 1, 0 or -1 for a win, a draw or a loss.
//! The search goes depth first and drops a position's moves once it is solved. Positions that lead
//! to a cycle keep theirs, and `loops` settles them at the end.

mod fetch;
mod loops;
mod play;
mod positions;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rustc_hash::FxHashMap;

pub use self::play::{Move, Step};
use self::positions::{Node, Positions, State};
use crate::file::{CALL_TIME, RuleFile};
use crate::form::{Case, Reach};
use crate::python::Exceeded;

pub type Position = u32;

const MOST_BYTES: usize = 1 << 30;

/// The limits of one search.
#[derive(Clone, Copy)]
pub struct Budget {
    /// About the bytes that Python sends, and so the same on every machine.
    pub work: u64,
    pub time: Duration,
    pub depth: usize,
    /// Whether the lines that Python runs count as work too, which is slow.
    pub is_traced: bool,
}

impl Budget {
    pub const fn new(work: u64, time: Duration) -> Self {
        Self {
            work,
            time,
            depth: 2_000_000,
            is_traced: false,
        }
    }

    fn call_time(self) -> Duration {
        self.time.min(CALL_TIME)
    }
}

/// What perfect play makes of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// 1, 0 or -1 for a win, a draw or a loss. A game for points has one only if `OUTPUT` names it.
    pub fate: Option<i8>,
    pub grundy: Option<u64>,
    pub score: Option<i64>,
}

/// A move, or one part of what it leaves. One that ends the game gains its worth and leads to `OVER`.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    gain: i64,
    to: Position,
    again: bool,
    is_part: bool,
    /// Whether the next edge belongs to the same move.
    has_more: bool,
}

pub struct Game {
    pub file: RuleFile,
    pub is_misere: bool,
    /// `None` until `end` has shown what it gives.
    is_for_points: Option<bool>,
    positions: Positions,
    /// The moves of the positions that are fetched and not yet solved, and how many they are.
    edges: FxHashMap<Position, Box<[Edge]>>,
    edge_count: usize,
    edge_room: usize,
    /// Positions that have been met, to fetch along with the one that is needed: the smallest
    /// first, since they are solved soonest.
    waiting: BinaryHeap<Reverse<(u32, Position)>>,
    /// Those whose moves Python is listing now.
    requested: Vec<Position>,
    is_traced: bool,
    ahead: usize,
    solved: u32,
    /// All the work so far.
    pub work: u64,
    /// Told how many positions there are, now and then.
    pub progress: Box<dyn Fn(usize)>,
}

impl Game {
    pub fn new(file: RuleFile, is_misere: bool) -> Result<Self> {
        let is_for_points = file.is_for_points();
        let game = Self {
            file,
            is_misere,
            is_for_points,
            positions: Positions::new(),
            edges: FxHashMap::default(),
            edge_count: 0,
            edge_room: 0,
            waiting: BinaryHeap::new(),
            requested: Vec::new(),
            is_traced: false,
            ahead: 0,
            solved: 0,
            work: 0,
            progress: Box::new(|_| ()),
        };
        ensure!(
            !is_misere || is_for_points == Some(false) && !game.file.has_end(),
            game.not_misere()
        );
        Ok(game)
    }

    fn not_misere(&self) -> anyhow::Error {
        let cause = "--misere is for games in which only the last move decides, with no `end`, result, points or parts";
        self.file.mistake(None, cause)
    }

    /// Drops every position. Those that were handed out then mean nothing.
    pub(crate) fn forget(&mut self) {
        (self.positions, self.solved, self.ahead) = (Positions::new(), 0, 0);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.positions.bytes() + 48 * self.edges.len() + size_of::<Edge>() * self.edge_count
    }

    /// Solves the opening position of `case`.
    pub fn solve(&mut self, case: &Case, budget: Budget) -> Result<Position> {
        let key = self.file.opening(case);
        let was_known = self.is_for_points.is_some();
        let root = self.positions.intern(&key, 0).0;
        let searched = self.search(root, budget);
        self.abandon();
        if self.is_for_points.is_none() && searched.is_ok() {
            self.ask_other_cases()?;
        }
        if !was_known && self.is_for_points == Some(true) {
            // Until then, a position with no move was taken as lost.
            self.forget();
            return self.solve(case, budget);
        }
        searched.map(|()| root)
    }

    /// `end` gave nothing in this case, so the smallest ones must tell if the game is for points.
    fn ask_other_cases(&mut self) -> Result<()> {
        let mut cases = Vec::new();
        self.file.form.each(Reach::ALL, &mut |case| {
            cases.push(case.clone());
            if cases.len() < 200 {
                Continue(())
            } else {
                Break(())
            }
        });
        for case in &cases {
            if self.is_for_points.is_none() && self.file.allows(case)? {
                let root = self.positions.intern(&self.file.opening(case), 0).0;
                let searched = self.search(root, Budget::new(100_000, CALL_TIME));
                self.abandon();
                match searched {
                    Err(error) if error.is::<Exceeded>() => break,
                    searched => searched?,
                }
            }
        }
        self.is_for_points.get_or_insert(false);
        Ok(())
    }

    /// Drops what a search that failed has left half done.
    fn abandon(&mut self) {
        for (position, _) in self.edges.drain() {
            self.positions.states[position as usize] = State::New;
        }
        (self.edge_count, self.edge_room, self.waiting) = (0, 0, BinaryHeap::new());
        self.requested.clear();
    }

    fn search(&mut self, root: Position, budget: Budget) -> Result<()> {
        let (started, last_work) = (Instant::now(), self.work.saturating_add(budget.work));
        let (mut stack, mut depth, mut looping) = (vec![root], 0, Vec::new());
        while let Some(&at) = stack.last() {
            let state = self.positions.states[at as usize];
            let excess = match state {
                _ if depth > budget.depth => Some(format!("play goes on past the limit of {} moves; does it ever end?", budget.depth)),
                State::New if self.bytes() > MOST_BYTES => Some("the search passes the limit of 1 GiB; use a smaller case, or see that play ends".into()),
                State::New if started.elapsed() > budget.time => Some(format!("the search passes the limit of {:?}; use a smaller case, or see that play ends", budget.time)),
                State::New if self.work > last_work => Some("the search is too long; see that play ends".into()),
                _ => None,
            };
            if let Some(excess) = excess {
                return Err(self.file.exceeded(
                    None,
                    self.positions.key(at),
                    excess,
                    depth > budget.depth,
                ));
            }
            match state {
                State::New => self.fetch(
                    at,
                    Budget {
                        work: last_work - self.work,
                        ..budget
                    },
                )?,
                State::Fetched => {
                    (self.positions.states[at as usize], depth) = (State::Open, depth + 1);
                    let (start, positions) = (stack.len(), &self.positions);
                    let next = self.edges[&at].iter().map(|it| it.to);
                    stack.extend(next.filter(|&to| positions.states[to as usize] < State::Open));
                    // Small positions are near the end, so taking them first keeps the line short.
                    stack[start..].sort_unstable_by_key(|&to| (Reverse(positions.size(to)), to));
                }
                State::Open => {
                    (_, depth) = (stack.pop(), depth - 1);
                    if !self.close_if_ready(at)? {
                        self.positions.states[at as usize] = State::Looping;
                        looping.push(at);
                    }
                }
                State::Looping | State::Solved => drop(stack.pop()),
            }
        }
        self.settle(&looping)
    }

    /// Solves a position if all that its moves leave is solved.
    fn close_if_ready(&mut self, at: Position) -> Result<bool> {
        let is_solved = |it: &Edge| self.positions.states[it.to as usize] == State::Solved;
        let is_ready = self.edges[&at].iter().all(is_solved);
        if is_ready {
            let edges = std::mem::take(self.edges.entry(at).or_default());
            self.close(at, &edges)?;
            self.edges.remove(&at);
            self.edge_count -= edges.len();
        }
        Ok(is_ready)
    }

    fn close(&mut self, at: Position, edges: &[Edge]) -> Result<()> {
        let mut best = None;
        let mut has_value =
            !(self.is_misere || self.file.has_turn || self.file.has_end() || self.scores());
        let count = edges.len();
        let mut is_reached = vec![false; count + 1];
        for edges in edges.split_inclusive(|it| !it.has_more) {
            let (worth, value) = self.after(at, edges)?;
            best = best.max(Some(worth));
            has_value &= value.is_some();
            is_reached[value.map_or(0, |it| it as usize).min(count)] = true;
        }
        let stuck = if self.scores() {
            0
        } else if self.is_misere {
            1
        } else {
            -1
        };
        let mex = is_reached.iter().take(count).take_while(|&&it| it).count();
        self.decide(at, best.unwrap_or(stuck), has_value.then_some(mex as u32));
        Ok(())
    }

    /// What a move is worth to its maker, and the Grundy value of what it leaves, which is solved.
    #[inline]
    fn after(&self, from: Position, edges: &[Edge]) -> Result<(i64, Option<u32>)> {
        let node = |edge: &Edge| self.positions.nodes[edge.to as usize];
        let (edge, key) = (edges[0], || self.positions.key(from));
        if edge.is_part {
            let Some(value) = edges
                .iter()
                .try_fold(0, |all, it| Some(all ^ node(it).value()?))
            else {
                bail!(self.no_parts(from));
            };
            return Ok((if value == 0 { 1 } else { -1 }, Some(value)));
        }
        let left = node(&edge);
        let worth = match edge.again {
            true => edge.gain.checked_add(left.worth),
            false => edge.gain.checked_sub(left.worth),
        };
        let worth = worth.ok_or_else(|| {
            self.file
                .exceeded(None, key(), "a score passes the limit of 2**63", false)
        })?;
        Ok((worth, left.value().filter(|_| !edge.again)))
    }

    fn no_parts(&self, at: Position) -> anyhow::Error {
        let cause = "`parts` needs Grundy values, so the game can have no `turn`, `end`, result, points, `again` or cycle";
        self.file.mistake_at(None, self.positions.key(at), cause)
    }

    fn decide(&mut self, at: Position, worth: i64, value: Option<u32>) {
        self.solved += 1;
        self.positions.nodes[at as usize] = Node::new(worth, value, self.solved);
        self.positions.states[at as usize] = State::Solved;
    }

    fn scores(&self) -> bool {
        self.is_for_points == Some(true)
    }

    fn answer_of(&self, worth: i64, value: Option<u32>) -> Answer {
        let has_fate = !self.scores() || self.file.names_a_winner();
        Answer {
            fate: has_fate.then_some(worth.signum() as i8),
            grundy: value.map(u64::from),
            score: self.scores().then_some(worth),
        }
    }

    /// The answer for one solved position, or for the parts that a move left.
    pub fn answer(&self, parts: &[Position]) -> Answer {
        let node = |&part: &Position| self.positions.nodes[part as usize];
        let value = parts
            .iter()
            .try_fold(0, |all, it| Some(all ^ node(it).value()?));
        match parts {
            [only] => self.answer_of(node(only).worth, value),
            _ => self.answer_of(if value == Some(0) { -1 } else { 1 }, value),
        }
    }
}
