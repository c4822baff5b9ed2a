//! How large a case may be and still be searched in a moment, and random cases of such sizes.
//!
//! That differs a thousandfold between games, so it is measured, from the smallest cases up. The
//! measure is work and not time, so that a seed gives the same case on every machine.

use std::time::Duration;

use anyhow::{Result, bail};
use hdu_referee::{Draw, Size};

use crate::form::{Case, Reach};
use crate::python::Exceeded;
use crate::search::{Answer, Budget, Game};

const LENGTHS: [u64; 13] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 40, 100];
const VALUES: [u64; 19] = [
    1,
    2,
    3,
    4,
    6,
    8,
    12,
    16,
    32,
    64,
    128,
    256,
    1 << 10,
    1 << 12,
    1 << 14,
    1 << 17,
    1 << 20,
    1 << 32,
    u64::MAX,
];
const SAMPLES: usize = 4;
const QUICK: Budget = Budget {
    is_traced: true,
    ..Budget::new(600_000, Duration::from_secs(2))
};
/// For a case within the sizes, which is hardly ever that much worse than the samples.
pub(crate) const PATIENT: Budget = Budget {
    depth: 100_000,
    ..Budget::new(40 * QUICK.work, Duration::from_secs(20))
};
/// Any game can be searched this far, so a failure here is a mistake in the rules.
const TINY: Reach = Reach {
    length: 2,
    value: 3,
};
/// Up to here, so is a call or a line of play that does not end.
const MODEST: Reach = Reach {
    length: 5,
    value: 32,
};
const TRIES: usize = 300;

/// For each length that can be searched, how large the other numbers may be.
pub struct Sizes(Vec<Reach>);

impl Sizes {
    /// This drops the positions that `game` has solved.
    pub fn measure(game: &mut Game) -> Result<Self> {
        let lengths = if game.file.form.lists().contains(&true) {
            &LENGTHS[..]
        } else {
            &[1]
        };
        let mut values = if game.file.form.has_values() {
            &VALUES[..]
        } else {
            &[1]
        };
        let mut sizes: Vec<Reach> = Vec::new();
        for &length in lengths {
            let mut fits = |value: u64| is_quick(game, Reach { length, value });
            // The first climbs, and the rest come down from there, so that no try is far too large.
            let mut count = if sizes.is_empty() { 0 } else { values.len() };
            while sizes.is_empty() && count < values.len() && fits(values[count])? != Some(false) {
                count += 1;
            }
            while !sizes.is_empty() && count > 0 && fits(values[count - 1])? == Some(false) {
                count -= 1;
            }
            values = &values[..count];
            let Some(&value) = values.last() else { break };
            match fits(value)? {
                // No case is this short.
                None if sizes.is_empty() => {}
                _ => sizes.push(Reach { length, value }),
            }
        }
        game.forget();
        if sizes.is_empty() {
            bail!(game.file.mistake_in(
                "INPUT",
                "no small case was found that INPUT and `valid` allow and that can be searched"
            ));
        }
        Ok(Self(sizes))
    }

    pub(crate) fn hold(&self, game: &Game, case: &Case) -> bool {
        self.0
            .iter()
            .any(|&reach| game.file.form.is_within(case, reach))
    }

    /// A valid case that can be searched. Most are well within the sizes, and so take little time.
    pub(crate) fn draw(&self, game: &mut Game, draw: &mut Draw) -> Result<Case> {
        for _ in 0..20 * TRIES {
            let [a, b] = [(); 2].map(|()| draw.any(0..=self.0.len() as u64 - 1) as usize);
            let mut reach = self.0[a.min(b + 2)];
            if draw.size() == Size::Small && !draw.one_in(4) {
                reach.value = reach.value.min(draw.pick(&VALUES[1..8]));
            }
            if let Some(case) =
                valid(game, reach, draw.one_in(3), draw)?.filter(|it| self.hold(game, it))
            {
                return Ok(case);
            }
        }
        bail!(game.file.mistake_in(
            "INPUT",
            "INPUT and `valid` allow too few small cases to find them by chance"
        ))
    }

    /// A random case with its answer. The same seed gives the same case.
    pub fn sample(&self, game: &mut Game, seed: u64) -> Result<(Case, Answer)> {
        let draw = &mut Draw::new(Size::Edge, seed);
        loop {
            let case = self.draw(game, draw)?;
            match game.solve(&case, PATIENT) {
                // Measuring has shown that play ends, so this one is merely long.
                Err(error) if error.is::<Exceeded>() => {}
                position => return Ok((case, game.answer(&[position?]))),
            }
        }
    }
}

impl Game {
    /// A valid case that is about as long as `reach` allows, however hard it is to search.
    pub fn draw(&mut self, reach: Reach, seed: u64) -> Result<Option<Case>> {
        let draw = &mut Draw::new(Size::Edge, seed);
        (0..20)
            .map(|at| valid(self, reach, at < 10, draw))
            .find_map(Result::transpose)
            .transpose()
    }
}

/// One try at a case that `valid` allows.
pub(crate) fn valid(
    game: &mut Game,
    reach: Reach,
    is_full: bool,
    draw: &mut Draw,
) -> Result<Option<Case>> {
    Ok(match game.file.form.draw(reach, is_full, draw) {
        Some(case) if game.file.allows(&case)? => Some(case),
        _ => None,
    })
}

/// `None` if no case was found.
fn is_quick(game: &mut Game, reach: Reach) -> Result<Option<bool>> {
    let is_within = |limit: Reach| reach.length <= limit.length && reach.value <= limit.value;
    let (draw, mut samples) = (&mut Draw::new(Size::Max, 1), 0);
    game.forget();
    for attempt in 0..TRIES {
        let Some(case) = valid(game, reach, attempt < TRIES / 2, draw)? else {
            continue;
        };
        if let Err(error) = game.solve(&case, QUICK) {
            error.downcast::<Exceeded>()?;
            match is_within(MODEST).then(|| game.solve(&case, PATIENT)) {
                Some(Ok(_)) if is_within(TINY) => {}
                Some(Err(error))
                    if is_within(TINY)
                        || error
                            .downcast_ref()
                            .is_none_or(|it: &Exceeded| it.looks_endless) =>
                {
                    return Err(error);
                }
                _ => return Ok(Some(false)),
            }
        }
        samples += 1;
        if samples == SAMPLES {
            break;
        }
    }
    Ok((samples > 0).then_some(true))
}
