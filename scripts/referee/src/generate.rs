//! Fills an input up to its size, with wins and losses about equally often.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::court::{Court, excerpt};
use crate::draw::{Draw, Size};
use crate::ruling::Method;

const LARGEST_BYTES: usize = 10_000_000;
const EDGE_BYTES: usize = 300_000;
/// Few enough that unbuffered output, or a table for each case, costs little.
const MODEST_CASES: usize = 100;
const MODEST_BYTES: usize = 200_000;
const BENCH_CASES: usize = 1_000_000;
/// A million costly cases would take hours to draw.
const BENCH_DRAWING: Duration = Duration::from_secs(30);
/// The random cases of a small or an edge input.
const DRAWN_CASES: usize = 100;
/// The most corners of a shape in one edge input, and how many bytes are enough of them.
const CORNERS: usize = 20;
const CORNER_BYTES: usize = 300_000;
/// Beyond this the largest input repeats its cases, so that it is ready sooner.
const DISTINCT_CASES: usize = 50_000;
/// How often a case is drawn before any valid one will do.
const TRIES: usize = 100;

/// The cases so far, and the length of their output.
#[derive(Default)]
struct Filling {
    lines: String,
    count: usize,
    output_bytes: usize,
}

impl Filling {
    fn push(&mut self, case: &str) {
        self.lines.extend([case, "\n"]);
        self.count += 1;
    }

    fn bytes(&self) -> usize {
        self.lines.len().max(self.output_bytes)
    }

    fn repeat(&mut self, times: usize) {
        if times > 1 {
            self.lines = self.lines.repeat(times);
            self.count *= times;
            self.output_bytes *= times;
        }
    }

    fn fill(
        &mut self,
        court: &mut Court,
        draw: &mut Draw,
        count: usize,
        bytes: usize,
    ) -> io::Result<()> {
        while self.count < count && self.bytes() < bytes {
            let (case, output_bytes) = draw_case(court, draw)?;
            self.push(&case);
            self.output_bytes += (court.facts.heading)(self.count).len() + output_bytes;
        }
        Ok(())
    }
}

pub fn sized(court: &mut Court, size: Size, seed: u64) -> io::Result<String> {
    let draw = &mut Draw::new(size, seed);
    let mut filling = Filling::default();
    let most = court.facts.most_cases;
    match size {
        Size::Small => filling.fill(court, draw, most.min(DRAWN_CASES), EDGE_BYTES)?,
        Size::Edge => {
            // Fixed cases take half of the room, or half of the inputs that hold one case.
            let room = match most {
                1 => draw.any(0..=1) as usize,
                _ => most.div_ceil(2),
            };
            fixed_cases(court, draw, room)?
                .iter()
                .for_each(|case| filling.push(case));
            let bytes = filling.lines.len() + EDGE_BYTES;
            filling.fill(court, draw, most.min(filling.count + DRAWN_CASES), bytes)?;
        }
        Size::Max => {
            filling.fill(court, draw, most.min(DISTINCT_CASES), LARGEST_BYTES)?;
            filling
                .repeat((LARGEST_BYTES / filling.bytes().max(1)).min(most / filling.count.max(1)));
            filling.fill(court, draw, most, LARGEST_BYTES)?;
        }
    }
    Ok(court.frame(filling.count, filling.lines))
}

fn modest_cases(court: &Court) -> usize {
    let count = court.facts.modest_cases.unwrap_or(MODEST_CASES);
    count.min(court.facts.most_cases).max(1)
}

pub fn modest(court: &mut Court, seed: u64) -> io::Result<String> {
    // Another seed, or this would be only the start of the largest input.
    let draw = &mut Draw::new(Size::Max, !seed);
    let mut filling = Filling::default();
    filling.fill(court, draw, modest_cases(court), MODEST_BYTES)?;
    Ok(court.frame(filling.count, filling.lines))
}

pub fn modest_parts(court: &Court, input: &str) -> io::Result<Vec<String>> {
    let mut parts: Vec<Filling> = Vec::new();
    for case in court.split(input)? {
        let is_full = |it: &Filling| it.count >= modest_cases(court) || it.bytes() >= MODEST_BYTES;
        if parts.last().is_none_or(is_full) {
            parts.push(Filling::default());
        }
        parts.last_mut().expect("one was added").push(case);
    }
    let frame = |part: Filling| court.frame(part.count, part.lines);
    Ok(parts.into_iter().map(frame).collect())
}

pub fn first_cases(court: &Court, input: &str, count: usize) -> io::Result<String> {
    let mut filling = Filling::default();
    for case in court.split(input)?.into_iter().take(count) {
        filling.push(case);
    }
    Ok(court.frame(filling.count, filling.lines))
}

/// The referee's own edges, then some corners of its shape.
fn fixed_cases(court: &mut Court, draw: &mut Draw, room: usize) -> io::Result<Vec<String>> {
    let mut cases = court.rules.edges();
    draw.shuffle(&mut cases);
    for edge in cases.iter().take(room) {
        court
            .rule(edge, Method::Formula)
            .map_err(|error| blame(edge, &error))?;
    }
    if court.corners.is_none() {
        let corners = court.rules.corners().into_iter().unique();
        court.corners = Some(corners.filter(|case| court.is_valid(case)).collect());
    }
    let mut corners: Vec<&String> = court.corners.iter().flatten().collect();
    draw.shuffle(&mut corners);
    let mut bytes = 0;
    for corner in corners.into_iter().take((room / 5).clamp(1, CORNERS)) {
        if bytes < CORNER_BYTES {
            bytes += corner.len();
            cases.push(corner.clone());
        }
    }
    if court.facts.single {
        draw.shuffle(&mut cases);
    }
    cases.truncate(room);
    Ok(cases)
}

pub fn for_bench(court: &mut Court, seed: u64, scale: usize) -> io::Result<String> {
    let draw = &mut Draw::new(Size::Max, seed);
    draw.even = true;
    let mut filling = Filling::default();
    match court.facts.bench_cases {
        Some(count) => filling.fill(court, draw, count, usize::MAX)?,
        None => {
            let deadline = Instant::now() + BENCH_DRAWING;
            while filling.count < BENCH_CASES
                && filling.bytes() < LARGEST_BYTES
                && Instant::now() < deadline
            {
                filling.fill(court, draw, filling.count + 1, usize::MAX)?;
            }
            // Another scale must have the same cases, wherever the clock stopped these.
            court.facts.bench_cases = Some(filling.count);
        }
    }
    // The same cases again, so that a larger scale is exactly that many times the work.
    filling.repeat(scale);
    Ok(court.frame(filling.count, filling.lines))
}

/// The input that holds every case, if the referee lists them and one input may hold several.
pub fn whole_domain(court: &Court) -> Option<String> {
    let (lines, count, _) = (!court.facts.single).then(|| court.domain("\n"))?;
    (count > 0).then(|| court.frame(count, lines))
}

/// A valid case whose outcome is decided by the toss of a coin, and the length of its answer.
pub fn draw_case(court: &mut Court, draw: &mut Draw) -> io::Result<(String, usize)> {
    draw.wants_loss = draw.one_in(2);
    let mut fallback = None;
    for _ in 0..TRIES {
        let case = court.rules.generate(draw)?;
        match court.rule(&case, Method::Formula) {
            Ok(None) => return Ok((case, 0)),
            Ok(Some((ruling, _))) => {
                let (wanted, unwanted) = match draw.wants_loss {
                    true => (ruling.losses, ruling.wins),
                    false => (ruling.wins, ruling.losses),
                };
                let drawn = (case, ruling.text.len() + 1);
                if wanted > 0 || unwanted == 0 {
                    return Ok(drawn);
                }
                fallback = Some(Ok(drawn));
            }
            Err(error) if error.kind() == ErrorKind::InvalidInput => {
                fallback.get_or_insert_with(|| Err(blame(&case, &error)));
            }
            Err(error) => return Err(error),
        }
    }
    fallback.expect("there was at least one try")
}

fn blame(case: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("the referee generated {}: {error}", excerpt(case)))
}
