//! Searches the inputs of the user's generator, seed by seed.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use bstr::ByteSlice;
use hdu_referee::Client;

use super::examiner::{Examiner, referee_failed};
use super::helper::Helper;
use super::log::{self, Failure, Log};
use super::trial::Trial;

/// How long a shorter failure is looked for, and how long if that is too little for enough seeds.
const SHORTENING_TIME: Duration = Duration::from_secs(2);
const LONGEST_SHORTENING: Duration = Duration::from_secs(5);
const ENOUGH_SEEDS: u64 = 100;
/// So many equal inputs are no chance, even from a generator that has few to choose from.
const SEEDS_TO_VARY: u64 = 10;

pub struct Search<'a, 'b> {
    pub examiner: &'a mut Examiner<'b>,
    pub generator: &'a Helper,
    /// Answers in the referee's place. There is at least one of the two.
    pub brute: Option<&'a Helper>,
    pub referee: Option<Client>,
    pub log: &'a mut Log,
}

impl Search<'_, '_> {
    pub fn run(mut self, first_seed: u64, budget: Duration) -> Result<Option<Failure>> {
        let started = Instant::now();
        let first = self.generator.generate(first_seed)?;
        let (mut seed, mut input, mut has_varied) = (first_seed, first.clone(), false);
        loop {
            self.log.begin((None, seed), &input);
            let trial = self.examine(seed, &input)?;
            self.log.at_hand = None;
            if let Some(brute) = self.brute {
                brute.require_answers(|step| self.generator.generate(seed.wrapping_add(step)))?;
            }
            if trial.fails() {
                return self
                    .shorten(seed, input, trial, budget, has_varied)
                    .map(Some);
            }
            self.log.record(&trial, (None, seed))?;
            if started.elapsed() >= budget {
                self.check_seeding(first_seed, &first, has_varied)?;
                self.log.passed(first_seed, self.examiner)?;
                return Ok(None);
            }
            seed = seed.wrapping_add(1);
            input = self.generator.generate(seed)?;
            has_varied |= input != first;
        }
    }

    fn examine(&mut self, seed: u64, input: &[u8]) -> Result<Trial> {
        let (text, place) = (input.to_str_lossy(), log::place(None, seed));
        if let Some(Err(error)) = self.referee.as_mut().map(|it| it.first_cases(&text, 0)) {
            if error.kind() != ErrorKind::InvalidInput {
                return Err(referee_failed(error));
            }
            let name = &self.generator.name;
            bail!("{name} printed an input for {place} that the problem does not allow: {error}");
        }
        match (self.brute, &mut self.referee) {
            (Some(brute), _) => self
                .examiner
                .trial(input, Some(brute.answer(input, &place)?)),
            (None, Some(referee)) => self.examiner.examine(referee, &text),
            (None, None) => bail!("there is neither a brute force nor a referee"),
        }
    }

    /// The referee reduces a failure. Without one, later seeds are tried for a shorter failure.
    fn shorten(
        mut self,
        first_seed: u64,
        mut input: Vec<u8>,
        mut trial: Trial,
        budget: Duration,
        has_varied: bool,
    ) -> Result<Failure> {
        let code = trial.judgement.verdict.code();
        self.log
            .status(&format!("{code}: looking for a shorter input"));
        let (started, mut seed, mut tried) = (Instant::now(), first_seed, 1);
        let is_slow = trial.is_too_slow();
        let time = |tried| match tried < ENOUGH_SEEDS && !is_slow {
            true => LONGEST_SHORTENING,
            false => SHORTENING_TIME,
        };
        while self.referee.is_none() && !budget.is_zero() && started.elapsed() < time(tried) {
            let next = first_seed.wrapping_add(tried);
            match self.failure_shorter_than(input.len(), next) {
                Ok(Some((whole, shorter))) => (seed, input, trial) = (next, whole, shorter),
                Ok(None) => {}
                // The failure in hand is worth more than a shorter one.
                Err(error) => {
                    self.log.remark(
                        "warning: the search for a shorter input stopped early",
                        &format!("{error:#}"),
                    )?;
                    break;
                }
            }
            tried += 1;
        }
        let is_repeatable = self.check_seeding(seed, &input, has_varied)?;
        let mut history = match tried {
            1 => String::new(),
            _ => format!("The shortest failing input of {tried} seeds.\n"),
        };
        if let Some(referee) = &mut self.referee {
            let bytes = trial.input.len();
            let reduced = self.examiner.reduce_with(referee, self.brute, trial)?;
            history += &reduced.history(bytes);
            trial = reduced.trial;
        }
        Ok(Failure {
            trial,
            size: None,
            seed,
            history,
            is_repeatable,
        })
    }

    fn failure_shorter_than(
        &mut self,
        bytes: usize,
        seed: u64,
    ) -> Result<Option<(Vec<u8>, Trial)>> {
        let input = self.generator.generate(seed)?;
        if input.len() >= bytes {
            return Ok(None);
        }
        let trial = self.examine(seed, &input)?;
        Ok(trial.fails().then_some((input, trial)))
    }

    /// Warns of a generator that ignores its seed. True if `seed` gives `input` again.
    fn check_seeding(&mut self, seed: u64, input: &[u8], has_varied: bool) -> Result<bool> {
        let repeats = |seed| self.generator.generate(seed).is_ok_and(|it| it == input);
        let is_repeatable = repeats(seed);
        let started = Instant::now();
        let mut others = (1..SEEDS_TO_VARY).take_while(|_| started.elapsed() < SHORTENING_TIME);
        let symptom = if !is_repeatable {
            format!("seed {seed} gave two different inputs, so a failure cannot be repeated")
        } else if has_varied || others.any(|step| !repeats(seed.wrapping_add(step))) {
            return Ok(true);
        } else {
            "every seed gave the same input".into()
        };
        let name = &self.generator.name;
        let warning = format!("warning: {name} ignores the seed that it gets as its only argument");
        self.log.remark(&warning, &symptom)?;
        Ok(is_repeatable)
    }
}
