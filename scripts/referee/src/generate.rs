//! Fills an input up to its size, with wins and losses about equally often.

use std::io::{self, ErrorKind};

use crate::court::{Court, excerpt};
use crate::{Draw, Method, Ruling, Size};

const LARGEST_BYTES: usize = 10_000_000;
const EDGE_BYTES: usize = 300_000;
const BENCH_CASES: usize = 1_000_000;
/// The random cases of a small or an edge input.
const DRAWN_CASES: usize = 100;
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
            let (case, ruling) = draw_case(court, draw)?;
            self.push(&case);
            self.output_bytes += (court.heading)(self.count).len() + ruling.text.len() + 1;
        }
        Ok(())
    }
}

pub fn sized(court: &mut Court, size: Size, seed: u64) -> io::Result<String> {
    let draw = &mut Draw::new(size, seed);
    let mut filling = Filling::default();
    let most = court.most_cases;
    match size {
        Size::Small => filling.fill(court, draw, most.min(DRAWN_CASES), EDGE_BYTES)?,
        Size::Edge => {
            let mut edges = (court.edges)();
            draw.shuffle(&mut edges);
            for edge in edges.iter().take(most.div_ceil(2)) {
                court
                    .rule(edge, Method::Formula)
                    .map_err(|error| blame(edge, &error))?;
                filling.push(edge);
            }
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

pub fn for_bench(court: &mut Court, seed: u64, scale: usize) -> io::Result<String> {
    let draw = &mut Draw::new(Size::Max, seed);
    draw.even = true;
    let mut filling = Filling::default();
    match court.bench_cases {
        Some(count) => filling.fill(court, draw, count, usize::MAX)?,
        None => filling.fill(court, draw, BENCH_CASES, LARGEST_BYTES)?,
    }
    // The same cases again, so that a larger scale is exactly that many times the work.
    filling.repeat(scale);
    Ok(court.frame(filling.count, filling.lines))
}

/// The input that holds every case, or nothing if the referee lists none.
pub fn whole_domain(court: &Court) -> String {
    let mut filling = Filling::default();
    for case in (court.whole_domain)() {
        filling.push(&case);
    }
    match filling.count {
        0 => String::new(),
        count => court.frame(count, filling.lines),
    }
}

/// A valid case whose outcome is decided by the toss of a coin.
pub fn draw_case(court: &mut Court, draw: &mut Draw) -> io::Result<(String, Ruling)> {
    draw.wants_loss = draw.one_in(2);
    let mut fallback = None;
    for _ in 0..TRIES {
        let case = (court.generate)(draw);
        match court.rule(&case, Method::Formula) {
            Ok((ruling, _)) => {
                let wanted = if draw.wants_loss {
                    ruling.losses
                } else {
                    ruling.wins
                };
                if wanted > 0 {
                    return Ok((case, ruling));
                }
                fallback = Some(Ok((case, ruling)));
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
