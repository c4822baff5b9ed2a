//! The search for one formula: patterns, then expressions, in each view of the table.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::build::is_test;
use super::cost::{self, Cost};
use super::data::{Data, Goal};
use super::synthesis::{self, QUICK, Request, THOROUGH};
use super::views::{self, View};
use super::{Finding, Vetoes, folds, patterns};
use crate::expression::{Binary, Expression, Function, Term};

/// A formula this cheap is not worth a search for a cheaper one.
const SHORT: Cost = 9;
/// Too few to tell an exotic formula from a plain one.
const FEW_VALUES: usize = 24;
/// For a game on lists: so many steps in each of so many views, until a formula is this cheap.
const ROUNDS: [(u64, usize, Cost); 3] = [(QUICK / 2, 14, 20), (QUICK * 4, 4, 70), (THOROUGH, 1, 0)];

pub struct Seeker<'a> {
    data: &'a Data,
    goal: Goal,
    vetoes: Vetoes<'a>,
    views: Vec<View<'a>>,
    pub finding: Finding,
    /// Nothing that costs more is wanted.
    pub most: Cost,
}

impl<'a> Seeker<'a> {
    pub fn idle(data: &'a Data, goal: Goal, vetoes: Vetoes<'a>) -> Self {
        Self {
            data,
            goal,
            vetoes,
            views: Vec::new(),
            finding: Finding::default(),
            most: Cost::MAX - 1,
        }
    }

    pub fn find_patterns(&mut self) {
        let views = views::of(self.data, self.goal);
        for (place, view) in views.iter().take(ROUNDS[0].1).enumerate() {
            for Finding { formula, words } in patterns::candidates(&view.data, self.goal) {
                let words = words.filter(|_| !self.data.has_cases() && place == 0);
                self.consider(Finding {
                    formula: formula.map(|it| view.lift(&it)),
                    words,
                });
            }
        }
        self.views = views;
    }

    /// Keeps the cheapest formula that holds as it is printed, and the first words that go with one.
    pub fn consider(&mut self, Finding { formula, words }: Finding) {
        let Self { data, goal, .. } = *self;
        let Some(formula) = formula else {
            return self.finding.words = self.finding.words.take().or(words);
        };
        let is_better = cost::of(&formula) < self.finding.cost().min(self.most + 1);
        let parse = |text: String| {
            Expression::parse_with_lists(&text, &data.names(), &data.form.lists(), "")
        };
        if (is_better || words.is_some() && self.finding.words.is_none())
            && parse(formula.display(&data.names())).is_ok_and(|it| data.holds(it.term(), goal))
            && !(self.vetoes)(&formula, goal)
        {
            let mut pair = [
                std::mem::take(&mut self.finding),
                Finding {
                    formula: Some(formula),
                    words,
                },
            ];
            pair.rotate_left(is_better.into());
            let [best, other] = pair;
            // Only the formula goes on to the trial, so the words must be true of that.
            let agree = best
                .formula
                .iter()
                .zip(&other.formula)
                .all(|(a, b)| self.agree_far_out(a, b));
            self.finding = Finding {
                words: best.words.or(other.words.filter(|_| agree)),
                ..best
            };
        }
    }

    fn agree_far_out(&self, a: &Term, b: &Term) -> bool {
        let points = self
            .data
            .points
            .iter()
            .take(500)
            .map(|point| point.map(|it| i128::from(it) * 1_000_003));
        points.into_iter().all(|point| {
            a.evaluate(&point).map(|it| self.goal.reduce(it))
                == b.evaluate(&point).map(|it| self.goal.reduce(it))
        })
    }

    /// The same, for a formula that was put together and may read badly.
    pub fn consider_tidied(&mut self, formula: Term) {
        let holds =
            |term: &Term| self.data.holds(term, self.goal) && !(self.vetoes)(term, self.goal);
        if cost::of(&formula) < self.finding.cost().saturating_add(SHORT) && holds(&formula) {
            self.consider(synthesis::tidy(formula, self.goal, holds).into());
        }
    }

    pub fn find_recurrence(&mut self) {
        let found = synthesis::recurrences(self.data, self.goal)
            .into_iter()
            .sorted_by_key(cost::of);
        if let Some(formula) = { found }.find(|it| self.data.holds(it, self.goal)) {
            self.consider_tidied(formula);
        }
    }

    /// Looks for a cheaper formula, and not for long if there is one with a sentence already.
    pub fn synthesise(&mut self) {
        let views = std::mem::take(&mut self.views);
        if self.data.has_cases() {
            if self.goal == Goal::Values {
                self.find_by_items();
            }
            for (steps, count, good_enough) in ROUNDS {
                views
                    .iter()
                    .take(count)
                    .for_each(|view| self.search(view, steps));
                // What is wanted only if it is plain is not worth the last round.
                if self.finding.cost() <= good_enough || self.most <= good_enough {
                    break;
                }
            }
        } else if let Some((whole, others)) = views.split_first() {
            others
                .iter()
                .filter(|it| it.leaves.len() == 1)
                .for_each(|view| self.search(view, QUICK));
            self.search(
                whole,
                if self.finding.words.is_some() {
                    QUICK
                } else {
                    THOROUGH
                },
            );
            if !self.finding.is_found() {
                self.find_recurrence();
            }
        }
    }

    fn search(&mut self, view: &View, steps: u64) {
        let (best, count) = (
            self.finding.cost().min(self.most + 1),
            view.data.len() as Cost,
        );
        let is_of_lists = self.data.has_cases();
        if best <= SHORT && !is_of_lists {
            return;
        }
        let has_few_values =
            |at: usize| view.data.points.iter().map(|it| it[at]).unique().count() < FEW_VALUES;
        let request = Request {
            steps,
            is_plain: is_of_lists
                && (steps < THOROUGH || (0..view.leaves.len()).any(has_few_values)),
            // A test of a fold may cost less than that of a variable.
            bound: best
                .saturating_add(4 * Cost::from(is_of_lists))
                .saturating_sub(view.cost()),
            trusted: if is_of_lists {
                (7 + 4 * view.leaves.len() as Cost + count / 4).min(44)
            } else {
                0
            },
            vetoes: &|term| {
                let lifted = view.lift(term);
                is_of_lists && counts_a_truth(&lifted) || (self.vetoes)(&lifted, self.goal)
            },
        };
        let formula = synthesis::find(&view.data, self.goal, request).map(|it| view.lift(&it));
        self.consider(Finding {
            formula,
            words: None,
        });
    }

    /// If the answer is the xor or the sum of the answers of the single items, a formula for one item is one for all.
    fn find_by_items(&mut self) {
        let Self { data, goal, .. } = *self;
        let numbers = data
            .form
            .items
            .iter()
            .positions(|it| it.sides.is_empty() && !it.is_size);
        let numbers = numbers.map(Term::Variable).collect_vec();
        for (list, _) in folds::views(data).into_iter().filter(|it| it.1.is_none()) {
            let items = |row: usize| {
                list.datum(&data.cases[row])
                    .map_or(Vec::new(), |it| it.items().to_vec())
            };
            let (singles, others): (Vec<_>, Vec<_>) =
                (0..data.len()).partition(|&row| items(row).len() == 1);
            let leaves = [
                &[Term::call(Function::Item, [list.clone(), Term::Number(0)])],
                &numbers[..],
            ]
            .concat();
            let Some(mut table) = data
                .project(&leaves, goal, singles.into_iter())
                .ok()
                .filter(|it| it.len() >= 12)
            else {
                continue;
            };
            (table.names, table.parameters) = (
                ('a'..='z').take(leaves.len()).map(String::from).collect(),
                numbers.len(),
            );
            let known: FxHashMap<_, _> = table
                .rows()
                .map(|(point, target)| (*point, target))
                .collect();
            for (fold, operator) in [(Function::Xor, Binary::Xor), (Function::Sum, Binary::Add)] {
                let agrees = |&row: &usize| {
                    let rest: Vec<i128> = numbers
                        .iter()
                        .map(|it| data.value(it, row))
                        .collect::<Option<_>>()?;
                    let add = |total, item| {
                        operator.apply(
                            total,
                            *known.get(&super::data::point(
                                [item].into_iter().chain(rest.clone()),
                            )?)?,
                        )
                    };
                    Some(items(row).into_iter().try_fold(0, add)? == data.targets[row])
                };
                if others
                    .iter()
                    .filter_map(agrees)
                    .try_fold(0, |count, agrees| agrees.then_some(count + 1))
                    > Some(30)
                {
                    let lift = |term: &Term| {
                        Term::call(
                            fold,
                            [term.substituted(&|at| {
                                if at == 0 {
                                    list.clone()
                                } else {
                                    leaves[at].clone()
                                }
                            })],
                        )
                    };
                    let vetoes =
                        |term: &Term, goal| !term.uses(0) || (self.vetoes)(&lift(term), goal);
                    let mut seeker = Seeker::idle(&table, goal, &vetoes);
                    seeker.find_patterns();
                    seeker.synthesise();
                    let formula = seeker.finding.formula.as_ref().map(lift);
                    self.most = Cost::MAX - 1;
                    return self.consider(Finding {
                        formula,
                        words: None,
                    });
                }
            }
        }
    }
}

/// To the search a test is a variable like any other, but a reader wants its two cases.
fn counts_a_truth(term: &Term) -> bool {
    let is_arithmetic =
        |node: &&Term| matches!(node, Term::Binary(..) | Term::Unary(..)) && !is_test(node);
    term.nodes()
        .filter(is_arithmetic)
        .any(|node| node.operands().iter().any(is_test))
}
