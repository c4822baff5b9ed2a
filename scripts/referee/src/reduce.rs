//! Cuts a failing input down to the fewest cases, and then makes each of them smaller.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use crate::court::Court;
use crate::draw::{Draw, Size};
use crate::generate::draw_case;
use crate::rules::Ruled;
use crate::ruling::Method;
use crate::shrink;
use crate::wire::Answer;

/// A fault that needs more cases than this needs them for their number, not for their values.
const MOST_PICKED: usize = 8;
/// Shrinking stops after this many runs of the solution, or this much input.
const MOST_RUNS: usize = 1000;
const MOST_BYTES: usize = 100_000_000;
/// How many small random cases are tried in the place of a larger one.
const STAND_INS: usize = 40;

pub type StillFails<'a> = dyn FnMut(&str, &Answer) -> io::Result<bool> + 'a;

/// A case keeps its ruling, so that a trial costs no more than joining texts.
#[derive(Clone)]
struct Case<'a> {
    text: Cow<'a, str>,
    ruled: Ruled,
}

struct Reducer<'a, 'b> {
    court: &'a mut Court,
    still_fails: &'a mut StillFails<'b>,
    /// False for a fault that shows without an answer, such as a crash.
    answered: bool,
    runs: usize,
    bytes: usize,
}

pub fn reduce(
    court: &mut Court,
    input: &str,
    answered: bool,
    still_fails: &mut StillFails,
) -> io::Result<String> {
    let texts = court.split(input)?;
    let mut cases = Vec::with_capacity(texts.len());
    for &text in &texts {
        let ruled = answered.then(|| court.must_rule(text, Court::method_for(texts.len())));
        cases.push(Case {
            text: text.into(),
            ruled: ruled.transpose()?,
        });
    }
    let mut reducer = Reducer {
        court,
        still_fails,
        answered,
        runs: 0,
        bytes: 0,
    };
    let mut kept = reducer.fewest(&cases)?;
    if kept.len() <= MOST_PICKED {
        reducer.bytes = 0;
        while reducer.shrink_each(&mut kept)? {
            kept = reducer.fewest(&kept)?;
        }
    }
    Ok(reducer.join(&[], &kept).0)
}

impl Reducer<'_, '_> {
    fn join(&self, front: &[Case], back: &[Case]) -> (String, Answer) {
        let (mut lines, mut answer) = (String::new(), Answer::empty());
        for (index, case) in front.iter().chain(back).enumerate() {
            lines.extend([&case.text, "\n"]);
            if let Some(ruled) = &case.ruled {
                self.court.append(&mut answer, index + 1, ruled);
            }
        }
        (self.court.frame(front.len() + back.len(), lines), answer)
    }

    fn fails(&mut self, front: &[Case], back: &[Case]) -> io::Result<bool> {
        let (input, answer) = self.join(front, back);
        self.runs += 1;
        self.bytes += input.len();
        (self.still_fails)(&input, &answer)
    }

    fn spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.bytes >= MOST_BYTES
    }

    /// The last case of the shortest failing prefix is needed. Set it aside, and look in the
    /// same way for what it needs before it. `rest` and `needed` together always fail.
    fn fewest<'c>(&mut self, mut rest: &[Case<'c>]) -> io::Result<Vec<Case<'c>>> {
        let mut needed = Vec::new();
        while !rest.is_empty() && needed.len() < MOST_PICKED {
            if !needed.is_empty() && self.fails(&[], &needed)? {
                return Ok(needed);
            }
            // Lengths double before they are bisected, since most faults show early.
            let (mut passing, mut failing) = (0, rest.len());
            while failing - passing > 1 {
                let length = (2 * passing + 1).min((passing + failing) / 2);
                if self.fails(&rest[..length], &needed)? {
                    failing = length;
                } else {
                    passing = length;
                }
            }
            needed.insert(0, rest[passing].clone());
            rest = &rest[..passing];
        }
        Ok([rest, &needed].concat())
    }

    /// One round over all cases; true if any became smaller.
    fn shrink_each(&mut self, cases: &mut [Case]) -> io::Result<bool> {
        let mut changed = false;
        for index in 0..cases.len() {
            changed |= self.shrink(cases, index)?;
        }
        Ok(changed)
    }

    fn shrink(&mut self, cases: &mut [Case], index: usize) -> io::Result<bool> {
        let before = cases[index].text.clone();
        // Lowering one value at a time rarely gets from one losing position to another.
        let draw = &mut Draw::new(Size::Small, self.runs as u64);
        for _ in 0..STAND_INS {
            let (text, _) = draw_case(self.court, draw)?;
            self.offer(cases, index, text)?;
        }
        'shapes: while !self.spent() {
            for smaller in self.court.rules.smaller(&cases[index].text) {
                if self.offer(cases, index, smaller)? {
                    continue 'shapes;
                }
            }
            break;
        }
        for step in shrink::STEPS {
            // An edit that works is tried again at the same place.
            let mut place = 0;
            'edits: while !self.spent() {
                let text = cases[index].text.to_string();
                let lists = self.court.lists(&text)?;
                for (found_at, smaller) in step(&text, &lists, place) {
                    if self.offer(cases, index, smaller)? {
                        place = found_at;
                        continue 'edits;
                    }
                    if self.spent() {
                        break;
                    }
                }
                break;
            }
        }
        Ok(cases[index].text != before)
    }

    /// Puts `text` in the place of a case if it is smaller, is valid and still fails.
    fn offer(&mut self, cases: &mut [Case], index: usize, text: String) -> io::Result<bool> {
        let old = &*cases[index].text;
        if self.spent() || (text.len(), &*text) >= (old.len(), old) {
            return Ok(false);
        }
        // Invalid offers count too: a long case has very many.
        self.bytes += text.len();
        let ruled = match self.court.rule(&text, Method::Search) {
            Err(error) if error.kind() == ErrorKind::InvalidInput => return Ok(false),
            Ok(None) if self.answered => return Ok(false),
            ruled => ruled?,
        };
        let old = std::mem::replace(
            &mut cases[index],
            Case {
                text: text.into(),
                ruled,
            },
        );
        let fails = self.fails(&[], cases)?;
        if !fails {
            cases[index] = old;
        }
        Ok(fails)
    }
}
