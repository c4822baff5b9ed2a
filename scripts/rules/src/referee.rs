//! A rule file as a referee for `hdu`.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Error, Result};
use hdu_referee::custom::{self, Facts, Ruled, Rules};
use hdu_referee::{Draw, Framing, Input, Invalid, Method, Ruling, Size};

use crate::file::RuleFile;
use crate::form::{Case, Cases, Reach};
use crate::python::Exceeded;
use crate::search::{Budget, Game, Position};
use crate::sizes::{self, PATIENT, Sizes};

/// For a case that a person gave. Each that is too large leaves a quarter of it for the next.
const GENEROUS: Budget = Budget::new(300_000_000, Duration::from_secs(10));
/// Past this, the memo starts afresh.
const MOST_KEPT_BYTES: usize = 300 << 20;
const SHRINK_BYTES: usize = 2_000_000;

struct Referee {
    game: RefCell<Game>,
    /// Measured when they are first needed, which is for making input.
    sizes: Option<Sizes>,
    spare: Budget,
    too_large: HashSet<Case>,
}

/// Answers a [`Client`](hdu_referee::Client) on standard input until that is closed.
pub fn serve(path: &Path) {
    let game = match RuleFile::load(path).and_then(|file| Game::new(file, false)) {
        Ok(game) => game,
        Err(error) => return custom::refuse(&format!("{error:#}")),
    };
    let (cases, form) = (game.file.cases, &game.file.form);
    let facts = Facts {
        framing: match cases {
            Cases::One | Cases::UntilEnd => Framing::ToEndOfFile,
            Cases::Counted(_) => Framing::Counted,
            Cases::UntilZeros => Framing::EndedBy(form.zeros().leak()),
        },
        single: matches!(cases, Cases::One),
        most_cases: match cases {
            Cases::One => 1,
            Cases::Counted(most) => most,
            _ => usize::MAX,
        },
        // Statements bound the sum of the lengths, which a rule file cannot say.
        modest_cases: (!matches!(cases, Cases::One) && form.lists().contains(&true)).then_some(1),
        bench_cases: matches!(cases, Cases::One).then_some(1),
        filled_in: true,
        heading: |_| String::new(),
        numbers_cases: true,
        losses_in_domain: None,
    };
    let referee = Referee {
        game: game.into(),
        sizes: None,
        spare: GENEROUS,
        too_large: HashSet::new(),
    };
    custom::serve(facts, Box::new(referee));
}

fn failed(error: Error) -> io::Error {
    io::Error::other(format!("{error:#}"))
}

impl Referee {
    fn read(&self, input: &mut Input) -> io::Result<Case> {
        let file = &mut self.game.borrow_mut().file;
        let case = file.form.read(input)?;
        input.require(
            file.allows(&case).map_err(failed)?,
            "`valid` does not allow this case",
        )?;
        Ok(case)
    }

    fn search(&mut self, case: Case) -> Result<Option<Ruling>> {
        let game = self.game.get_mut();
        let budget = match &self.sizes {
            _ if self.too_large.contains(&case) => return Ok(None),
            Some(sizes) if sizes.hold(game, &case) => PATIENT,
            // Most of the input that it makes at the bounds would use up any budget.
            Some(_) => return Ok(None),
            None => self.spare,
        };
        if game.bytes() > MOST_KEPT_BYTES {
            game.forget();
        }
        match game.solve(&case, budget) {
            Ok(position) => Ok(Some(ruling(game, position))),
            Err(error) => {
                error.downcast::<Exceeded>()?;
                // Tells rules that never end from a case that is merely large.
                if self.too_large.is_empty() && self.sizes.is_none() {
                    Sizes::measure(game)?;
                }
                self.spare = Budget::new(self.spare.work / 4, self.spare.time / 2);
                self.too_large.insert(case);
                Ok(None)
            }
        }
    }

    fn draw(&mut self, draw: &mut Draw) -> Result<Case> {
        let game = self.game.get_mut();
        let sizes = match &mut self.sizes {
            Some(sizes) => sizes,
            none => none.insert(Sizes::measure(game)?),
        };
        let (mut length, is_full) = match draw.size() {
            Size::Max => (u64::MAX, true),
            Size::Edge if draw.one_in(3) => {
                (draw.pick(&[2, 3, 5, 5, 5, 100, 1000]), draw.one_in(2))
            }
            _ => return sizes.draw(game, draw),
        };
        // A condition may allow no case at the bounds, or too few to find.
        for attempt in 1..200 {
            if let Some(case) = sizes::valid(
                game,
                Reach {
                    length,
                    ..Reach::ALL
                },
                is_full,
                draw,
            )? {
                return Ok(case);
            }
            if attempt % 8 == 0 {
                length = (length.min(1 << 20) * 2 / 3).max(2);
            }
        }
        sizes.draw(game, draw)
    }
}

fn ruling(game: &Game, position: Position) -> Ruling {
    let answer = game.answer(&[position]);
    let text = game.file.printed(&answer);
    // A draw is as rare as a loss, and as telling.
    Ruling::of_queries(answer.fate.map(|it| it > 0).as_slice(), text)
}

impl Rules for Referee {
    fn check(&self, input: &mut Input) -> io::Result<()> {
        self.read(input).map(drop)
    }

    fn rule(&mut self, input: &mut Input, _: [Method; 2]) -> io::Result<Ruled> {
        let ruling = self.search(self.read(input)?).map_err(failed)?;
        Ok(ruling.map(|it| (it, Method::Search)))
    }

    fn generate(&mut self, draw: &mut Draw) -> io::Result<String> {
        let case = self.draw(draw).map_err(failed)?;
        Ok(self.game.get_mut().file.form.write(&case))
    }

    fn smaller(&self, text: &str) -> Vec<String> {
        let form = &self.game.borrow().file.form;
        let case: Result<Case, Invalid> = form.read(&mut Input::new(text));
        let smaller = case.iter().flat_map(|case| form.smaller(case));
        smaller
            .take(1 + SHRINK_BYTES / text.len().max(1))
            .map(|it| form.write(&it))
            .collect()
    }
}
