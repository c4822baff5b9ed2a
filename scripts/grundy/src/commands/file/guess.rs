//! What `guess` learns from a rule file: cases to fit on, fresh ones to test on, and far ones.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use anyhow::{Result, ensure};
use hdu_rules::{Answer, Budget, Case, Exceeded, Reach, RuleFile, Sizes, Step};
use indexmap::IndexMap;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::{Explorer, NO_CASES, is_lost};
use crate::commands::Game;
use crate::emit;
use crate::expression::Term;
use crate::guess::trial::{Probe, Rules, Subject, Trial};
use crate::guess::{Data, Goal, Guess, Source};

/// About half a second of Python.
const WORK: u64 = 20_000_000;
const SMALLEST_CASES: usize = 2500;
const MOST_POINTS: usize = 40_000;
const RANDOM_CASES: usize = 900;
/// The most work for the moves of one case.
const STEP_WORK: u64 = 300_000;
const FAR_LENGTHS: [u64; 5] = [3, 6, 11, 24, 60];

type Rows = IndexMap<Case, Answer>;

pub struct FileSubject {
    explorer: Explorer,
    sizes: Sizes,
    seed: u64,
    rows: Rows,
    /// Never fitted on.
    fresh: Rows,
    /// Positions that a move leaves, and that could be cases but for the bounds or `valid`.
    between: Rows,
    far: Vec<Case>,
    steps: HashMap<Case, Option<Vec<Step>>>,
    data: Data,
    pub source: Source,
}

/// The far cases, for one trial.
struct Far<'a> {
    subject: &'a mut FileSubject,
    next: usize,
    /// Whether the formulas also hold between openings, so that such positions can speak.
    trusts_all: bool,
}

fn target(answer: Answer, source: Source) -> i128 {
    match source {
        Source::Scores => answer.score.unwrap_or(0).into(),
        Source::Results => answer.fate.unwrap_or(0).into(),
        Source::Values => answer.grundy.map_or(-1, Into::into),
        _ => (!is_lost(answer)).into(),
    }
}

impl FileSubject {
    pub fn open(game: &Game, upto: Option<u64>, progress: &ProgressBar) -> Result<Self> {
        let mut explorer = Explorer::open(game)?;
        explorer.game.progress = Box::new(|_| ());
        progress.set_message("solving small cases");
        let sizes = Sizes::measure(&mut explorer.game)?;
        let [rows, fresh, between] = Default::default();
        let mut subject = Self {
            explorer,
            sizes,
            seed: 0,
            rows,
            fresh,
            between,
            far: Vec::new(),
            steps: HashMap::new(),
            data: Data::default(),
            source: Source::Values,
        };
        subject.solve_smallest(upto)?;
        ensure!(!subject.rows.is_empty(), NO_CASES);
        if subject.file().form.lists().contains(&true) {
            progress.set_message("solving random cases");
            let random = subject.solve_random(RANDOM_CASES, 2 * WORK)?;
            subject.rows.extend(random);
            // Random cases alone may all be among the smallest.
            let mut places = 0..;
            subject.fresh = subject
                .rows
                .extract_if(.., |_, _| {
                    places.next().is_some_and(|it| it > 60 && it % 7 == 0)
                })
                .collect();
        }
        subject.choose_source();
        Ok(subject)
    }

    pub fn file(&self) -> &RuleFile {
        &self.explorer.game.file
    }

    fn survey(&mut self, reach: Reach, work: Option<u64>, most: usize) -> Result<(Rows, bool)> {
        let mut rows = Rows::new();
        let is_whole = self.explorer.survey(reach, work, &mut |case, answer| {
            rows.insert(case.clone(), answer);
            if rows.len() < most {
                Continue(())
            } else {
                Break(())
            }
        })?;
        Ok((rows, is_whole))
    }

    fn solve_smallest(&mut self, upto: Option<u64>) -> Result<()> {
        let cube = |side| Reach {
            length: side,
            value: side,
        };
        if let Some(upto) = upto {
            self.rows = self.survey(cube(upto), None, 25 * MOST_POINTS)?.0;
        } else if self.file().form.lists().contains(&true) {
            self.rows = self.survey(Reach::ALL, Some(WORK), SMALLEST_CASES)?.0;
            // A game on one item often tells all.
            let singles = self
                .survey(
                    Reach {
                        length: 1,
                        ..Reach::ALL
                    },
                    Some(WORK / 2),
                    SMALLEST_CASES,
                )?
                .0;
            self.rows.extend(singles);
        } else {
            // Finding a few moves may take a long loop.
            self.explorer.is_traced = true;
            // Patterns in a few numbers show best in a whole cube of them.
            for side in (4..62).map(|half_bits| (1_u64 << half_bits).isqrt()) {
                let (rows, is_whole) = self.survey(cube(side), Some(3 * WORK / 2), MOST_POINTS)?;
                let has_grown = rows.len() > self.rows.len() || rows.is_empty();
                if is_whole
                    || self.rows.is_empty()
                    || self.file().form.names().len() == 1 && has_grown
                {
                    self.rows = rows;
                }
                if !is_whole || !has_grown {
                    break;
                }
            }
        }
        Ok(())
    }

    /// New random cases, and some of what their moves leave, among which losses are common.
    fn solve_random(&mut self, count: usize, work: u64) -> Result<Rows> {
        let (game, mut rows) = (&mut self.explorer.game, Rows::new());
        let last_work = game.work + work;
        for round in 0..count {
            if game.work > last_work {
                break;
            }
            self.seed += 1;
            let (case, answer) = self.sizes.sample(game, self.seed)?;
            let steps = if round % 3 == 0 {
                game.steps(&case, STEP_WORK)?
            } else {
                None
            };
            let mut left = Vec::new();
            for part in steps
                .into_iter()
                .flatten()
                .filter_map(|it| it.leaves)
                .flatten()
            {
                match game.solve(&part, Budget::new(STEP_WORK, self.explorer.time)) {
                    Err(error) if error.is::<Exceeded>() => break,
                    position => left.push((part, game.answer(&[position?]))),
                }
            }
            for (part, answer) in left.into_iter().sorted_by_key(|it| !is_lost(it.1)).take(4) {
                if game.file.opens(&part)? {
                    &mut rows
                } else {
                    &mut self.between
                }
                .insert(part, answer);
            }
            rows.insert(case, answer);
        }
        rows.retain(|case, _| !self.rows.contains_key(case));
        Ok(rows)
    }

    /// Adds those that were kept back to the table.
    pub fn use_every_case(&mut self) {
        self.rows.extend(std::mem::take(&mut self.fresh));
        self.choose_source();
    }

    fn choose_source(&mut self) {
        let mut answers = self.rows.values();
        self.set_source(match self.rows[0] {
            Answer { score: Some(_), .. } if self.source != Source::Results => Source::Scores,
            _ if self.source == Source::Results || answers.clone().any(|it| it.fate == Some(0)) => {
                Source::Results
            }
            _ if answers.all(|it| it.grundy.is_some()) => Source::Values,
            _ => Source::Outcomes,
        });
    }

    pub fn set_source(&mut self, source: Source) {
        let rows = self
            .rows
            .iter()
            .map(|(case, answer)| (case.clone(), target(*answer, source)));
        (self.data, self.source) = (Data::of_cases(&self.file().form, rows.collect()), source);
    }

    /// Climbs to the bounds, and to each number in the rules, for as long as the moves can be listed.
    fn find_far_cases(&mut self) -> Result<()> {
        let bound = self.largest_allowed();
        let own = self
            .file()
            .numbers()
            .iter()
            .flat_map(|&it| [it, it + 1, 2 * it])
            .filter(|&it| it > 8 && it <= bound);
        let values = (1..21)
            .map(|it| bound.min(1 << (3 * it)))
            .chain(own.take(30))
            .sorted()
            .dedup()
            .collect_vec();
        let has_lists = self.data.has_cases();
        let (lengths, draws) = if has_lists {
            (&FAR_LENGTHS[..], 3.max(30 / values.len()))
        } else {
            (&[1][..], 24)
        };
        for &length in lengths {
            let last_work = self.explorer.game.work + WORK / 2 * if has_lists { 1 } else { 4 };
            for (&value, _) in values.iter().cartesian_product(0..draws) {
                self.seed += 1;
                let Some(case) = self
                    .explorer
                    .game
                    .draw(Reach { length, value }, self.seed)?
                else {
                    continue;
                };
                if self.explorer.game.work > last_work || self.steps_of(&case)?.is_none() {
                    break;
                }
                self.far.push(case);
            }
        }
        Ok(())
    }

    fn largest_allowed(&self) -> u64 {
        let ranges = emit::inputs(&self.file().form).variables;
        ranges
            .iter()
            .map(|it| it.1.max(-it.0) as u64)
            .max()
            .unwrap_or(0)
    }

    fn steps_of(&mut self, case: &Case) -> Result<Option<Vec<Step>>> {
        if !self.steps.contains_key(case) {
            let work = STEP_WORK * if self.data.has_cases() { 1 } else { 4 };
            self.steps
                .insert(case.clone(), self.explorer.game.steps(case, work)?);
        }
        Ok(self.steps[case].clone())
    }

    /// A number in the rules that the input can reach, and no test has.
    pub fn unreached_number(&self, trial: &Trial) -> Option<u64> {
        let reached = self
            .largest()
            .map(|it| it.0 as u64)
            .into_iter()
            .chain([trial.largest as u64])
            .max()?;
        let bound = self.largest_allowed();
        self.file()
            .numbers()
            .iter()
            .copied()
            .find(|&it| reached < it && it <= bound && it > 100)
    }

    /// The largest number and the longest list that were solved.
    fn largest(&self) -> Option<(u128, usize)> {
        let lists = self
            .rows
            .keys()
            .chain(self.fresh.keys())
            .flatten()
            .map(|it| it.items());
        Some((
            lists.clone().flatten().map(|it| it.unsigned_abs()).max()?,
            lists.map(<[_]>::len).max()?,
        ))
    }

    pub fn covered(&self) -> String {
        let (largest, longest) = self.largest().unwrap_or_default();
        let lengths = (longest > 1).then(|| format!("lengths up to {longest}"));
        let numbers = self
            .file()
            .form
            .has_values()
            .then(|| format!("numbers up to {largest}"));
        let fresh = match self.fresh.len() {
            0 => String::new(),
            count => format!(" and {count} that it was not fitted on"),
        };
        format!(
            "{} solved cases{fresh}, with {}",
            self.rows.len(),
            lengths.into_iter().chain(numbers).join(" and ")
        )
    }
}

impl Subject for FileSubject {
    fn table(&self) -> (&Data, Source) {
        (&self.data, self.source)
    }

    fn test(&mut self, guess: &Guess) -> Result<Trial> {
        let claims = &guess.claims();
        if self.far.is_empty() || self.fresh.is_empty() {
            let random = self.solve_random(RANDOM_CASES, 2 * WORK)?;
            self.fresh.extend(random);
        }
        let source = self.source;
        // A draw or a lost value is news to the whole guess.
        let is_right = |(term, goal): &(Term, Goal), case: &Case, answer: Answer| {
            let is_foreseen = !source.has_losses() || answer.fate != Some(0);
            term.fold(case)
                .map(|it| is_foreseen && goal.is_met(it, target(answer, source)))
        };
        if let Some(claim) = claims.iter().find(|claim| {
            self.fresh
                .iter()
                .any(|(case, answer)| is_right(claim, case, *answer) != Ok(true))
        }) {
            self.use_every_case();
            return Ok(Trial {
                refuted: Some((claim.1, None)),
                ..Trial::default()
            });
        }
        if self.far.is_empty() {
            self.find_far_cases()?;
        }
        let mut between = self.between.iter().cartesian_product(claims);
        let trusts_all = self.between.len() >= 20
            && between.all(|((case, answer), claim)| is_right(claim, case, *answer) != Ok(false));
        Trial::run(
            &mut Far {
                subject: self,
                next: 0,
                trusts_all,
            },
            claims,
            source,
        )
    }
}

impl Rules for Far<'_> {
    fn far_opening(&mut self) -> Option<Case> {
        self.next += 1;
        self.subject.far.get(self.next - 1).cloned()
    }

    fn probe(&mut self, at: Case) -> Result<Option<Probe>> {
        let Some(mut steps) = self.subject.steps_of(&at)? else {
            return Ok(None);
        };
        let game = &mut self.subject.explorer.game;
        for step in steps.iter_mut().filter(|_| !self.trusts_all) {
            let mut parts = step.leaves.iter().flatten().map(|it| game.file.opens(it));
            if !parts.fold_ok(true, |all, it| all && it)? {
                step.leaves = None;
            }
        }
        Ok(Some(Probe {
            at,
            steps,
            is_whole: true,
            is_misere: game.is_misere,
        }))
    }
}
