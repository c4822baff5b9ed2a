//! Asks Python for the moves of positions, many at once, and checks their form.

use std::cmp::Reverse;

use anyhow::{Error, Result, ensure};
use itertools::Itertools;

use super::positions::{NOTHING, OVER, State};
use super::{Budget, Edge, Game, Position};
use crate::file::{CALL_TIME, Opening};
use crate::marshal::{self, Reader};

const BATCH: usize = 128;
const MOST_AHEAD: usize = 512;
/// Moves that are fetched early take memory, so past this many those that are ready get solved.
const EARLY_EDGES: usize = 30_000;
const MOST_MOVE_BYTES: u64 = 16 << 20;
/// What a position, a move and a line of Python cost, in bytes sent.
const WORK: [u64; 3] = [100, 20, 4];

/// A cause, and whether it was `end` that gave the value.
type Refusal = (String, bool);

impl Game {
    /// Fetches some of the positions that are waiting. `needed` is among them this time or the next.
    pub(super) fn fetch(&mut self, needed: Position, budget: Budget) -> Result<()> {
        if self.edge_count > self.edge_room {
            self.sweep()?;
        }
        let (mut batch, mut is_narrow) = (std::mem::take(&mut self.requested), false);
        if batch.is_empty() {
            batch = self.batch(needed);
            // A long, narrow game would spend its time on round trips.
            is_narrow = batch.len() < BATCH / 4 && self.has_only_numbers();
            self.request(&batch, if is_narrow { self.ahead + 1 } else { 0 }, budget)?;
        }
        let reply = self.reply(batch[0])?;
        // Python works on the next batch while this one is read.
        if self.waiting.len() >= BATCH {
            let mut next = self.batch(batch[0]);
            next.retain(|it| !batch.contains(it));
            if !next.is_empty() {
                self.request(&next, 0, budget)?;
            }
            self.requested = next;
        }
        let (mut reader, mut used) = (Reader(&reply), 0);
        for index in 0.. {
            let position = match batch.get(index) {
                _ if reader.0.is_empty() => break,
                Some(&position) => Some(position),
                None => self.positions.find(reader.bytes()),
            };
            let Some(position) =
                position.filter(|&it| self.positions.states[it as usize] == State::New)
            else {
                reader.skip_moves();
                continue;
            };
            let edges = self.read_moves(position, &mut reader)?;
            self.work += WORK[0] + WORK[1] * edges.len() as u64;
            self.edge_count += edges.len();
            self.edges.insert(position, edges.into());
            self.positions.states[position as usize] = State::Fetched;
            used += usize::from(index >= batch.len());
        }
        // A long reply is cut short.
        let unanswered = batch
            .into_iter()
            .filter(|&it| self.positions.states[it as usize] == State::New);
        self.waiting
            .extend(unanswered.map(|it| Reverse((self.positions.size(it) as u32, it))));
        if is_narrow {
            self.ahead = (2 * used).min(MOST_AHEAD);
        }
        (self.progress)(self.positions.nodes.len());
        Ok(())
    }

    fn batch(&mut self, first: Position) -> Vec<Position> {
        let waiting = std::iter::from_fn(|| Some(self.waiting.pop()?.0.1));
        let others =
            waiting.filter(|&it| it != first && self.positions.states[it as usize] == State::New);
        std::iter::once(first).chain(others).take(BATCH).collect()
    }

    fn sweep(&mut self) -> Result<()> {
        let positions = &self.positions;
        let fetched = self.edges.keys().copied();
        let fetched = fetched.filter(|&it| positions.states[it as usize] == State::Fetched);
        for at in fetched.sorted_unstable_by_key(|&it| (positions.size(it), it)) {
            self.close_if_ready(at)?;
        }
        self.edge_room = EARLY_EDGES + self.edge_count * 5 / 4;
        Ok(())
    }

    fn has_only_numbers(&self) -> bool {
        self.file.arguments.iter().all(|it| match &it.opening {
            Opening::Item(item) => self.file.form.is_number(*item),
            Opening::Default(value) => value.len() <= 5,
        })
    }

    pub(super) fn request(
        &mut self,
        batch: &[Position],
        ahead: usize,
        budget: Budget,
    ) -> Result<()> {
        let mut arguments = Vec::new();
        marshal::start(b'[', batch.len(), &mut arguments);
        batch
            .iter()
            .for_each(|&it| marshal::bytes(b's', self.positions.key(it), &mut arguments));
        for number in [ahead as u64, self.file.has_turn.into(), MOST_MOVE_BYTES] {
            marshal::number(number.into(), &mut arguments);
        }
        let most_steps = if budget.is_traced {
            budget.work / WORK[2] + 1
        } else {
            0
        };
        self.is_traced = budget.is_traced;
        self.file
            .idle_python()?
            .send("expand", (budget.call_time(), most_steps), 4, &arguments);
        Ok(())
    }

    /// The moves that were requested, starting with those of `first`.
    pub(super) fn reply(&mut self, first: Position) -> Result<Vec<u8>> {
        match self.file.python()?.receive() {
            Ok((reply, steps)) => {
                self.work += reply.len() as u64 + WORK[2] * steps;
                Ok(reply)
            }
            Err(fault) => {
                let key = if fault.key.is_empty() {
                    self.positions.key(first)
                } else {
                    &fault.key
                };
                Err(match fault.is_limit {
                    true => self
                        .file
                        .exceeded(fault.line, key, fault.cause, !self.is_traced),
                    false => self.file.mistake_at(fault.line, key, fault.cause),
                })
            }
        }
    }

    pub(super) fn read_moves(&mut self, from: Position, reader: &mut Reader) -> Result<Vec<Edge>> {
        let turn = self
            .positions
            .key(from)
            .last()
            .copied()
            .filter(|_| self.file.has_turn);
        let (mut edges, mut key, mut count) = (Vec::new(), Vec::new(), 0);
        while reader.peek() != b'0' {
            let read = self.read_move(reader, turn, &mut key, &mut edges);
            read.map_err(|refusal| self.wrong_form(from, count, refusal))?;
            count += 1;
        }
        reader.take(1);
        ensure!(
            !self.is_misere || edges.iter().all(|it| !it.is_part && it.to != OVER),
            self.not_misere()
        );
        Ok(edges)
    }

    #[inline]
    fn read_move(
        &mut self,
        reader: &mut Reader,
        turn: Option<u8>,
        key: &mut Vec<u8>,
        edges: &mut Vec<Edge>,
    ) -> Result<(), Refusal> {
        let mut edge = Edge {
            gain: 0,
            to: OVER,
            again: false,
            is_part: false,
            has_more: false,
        };
        let (mut count, mut is_end, mut is_wrapped) = (1, false, false);
        while !edge.is_part
            && let Some((name, length)) = reader.marker()
        {
            match name {
                b"end" if reader.peek() == b'(' => is_end = true,
                b"end" | b"gain" => {
                    is_end = name == b"end";
                    let points = reader
                        .number()
                        .and_then(|it| edge.gain.checked_add(it.try_into().ok()?));
                    edge.gain = points.ok_or_else(|| (expected(is_end).into(), is_end))?;
                    self.note_points(true).map_err(|it| (it, is_end))?;
                    (count, is_wrapped) = (usize::from(!is_end), true);
                    if is_end {
                        break;
                    }
                }
                b"WIN" | b"LOSE" | b"DRAW" if !is_wrapped => {
                    (edge.gain, count) =
                        (i64::from(name == b"WIN") - i64::from(name == b"LOSE"), 0);
                    if name != b"DRAW" {
                        self.note_points(false).map_err(|it| (it, is_end))?;
                    }
                    break;
                }
                _ if is_end => break,
                b"again" => (edge.again, is_wrapped) = (true, true),
                b"parts" if !is_wrapped => (edge.is_part, edge.to, count) = (true, NOTHING, length),
                _ => {
                    return Err((
                        "`gain` and `again` hold a position, not a result or `parts`".into(),
                        false,
                    ));
                }
            }
        }
        if count == 0 {
            edges.push(edge);
        } else if is_end {
            return Err((expected(true).into(), true));
        }
        for left in (0..count).rev() {
            key.clear();
            let size = self.read_position(reader, key).map_err(|it| (it, false))?;
            key.extend(turn.map(|it| it ^ u8::from(!edge.again)));
            let (to, is_new) = self.positions.intern(key, size);
            self.waiting
                .extend(is_new.then_some(Reverse((size as u32, to))));
            edges.push(Edge {
                to,
                has_more: left > 0,
                ..edge
            });
        }
        Ok(())
    }

    fn note_points(&mut self, is_for_points: bool) -> Result<(), String> {
        match *self.is_for_points.get_or_insert(is_for_points) == is_for_points {
            true => Ok(()),
            false => Err("a game has scores, or WIN and LOSE, but not both; one that is for points can say so by OUTPUT = \"{score}\"".into()),
        }
    }

    /// Copies what a move leaves to `key`, and gives its size.
    #[inline]
    fn read_position(&self, reader: &mut Reader, key: &mut Vec<u8>) -> Result<u64, String> {
        let (arguments, mut size) = (&self.file.arguments, 0);
        if arguments.len() > 1 {
            if !matches!(reader.peek(), b'(' | b'[') || reader.header() as usize != arguments.len()
            {
                let names = itertools::join(arguments.iter().map(|it| &it.name), ", ");
                return Err(format!(
                    "a move must leave {} values: {names}",
                    arguments.len()
                ));
            }
            marshal::start(b'(', arguments.len(), key);
        }
        for argument in arguments {
            if let Opening::Item(item) = argument.opening {
                let (is_number, name) = (self.file.form.is_number(item), &argument.name);
                match reader.peek() {
                    b'i' | b'l' | b'T' | b'F' | b'g' if is_number => {}
                    b'(' | b'[' | b'u' | b'<' | b'>' | b'{' if !is_number => {}
                    _ if is_number => {
                        return Err(format!("a move must leave a number for `{name}`"));
                    }
                    _ => return Err(format!("a move must leave a list or a word for `{name}`")),
                }
            }
            let takes_floats = matches!(argument.opening, Opening::Default(_));
            reader
                .copy(key, &mut size, takes_floats)
                .map_err(|cause| format!("bad move: {cause}"))?;
        }
        Ok(size)
    }

    #[cold]
    fn wrong_form(&mut self, from: Position, index: usize, (cause, is_end): Refusal) -> Error {
        let (key, mut arguments) = (self.positions.key(from), Vec::new());
        marshal::bytes(b's', key, &mut arguments);
        marshal::number(index as i128, &mut arguments);
        let reply = self
            .file
            .ask("locate", (CALL_TIME, 0), 2, &arguments)
            .ok()
            .and_then(Result::ok);
        let line = reply
            .and_then(|it| serde_json::from_slice(&it.0).ok())
            .filter(|&it| it > 0);
        self.file.mistake_at(
            if is_end { self.file.line("end") } else { line },
            key,
            cause,
        )
    }
}

fn expected(is_end: bool) -> &'static str {
    match is_end {
        true => {
            "`end` must give WIN, LOSE, DRAW, a whole number below 2**63, or None if play goes on"
        }
        false => "the points of `gain` must be a whole number below 2**63",
    }
}
