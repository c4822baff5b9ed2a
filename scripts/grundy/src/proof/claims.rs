//! What must be true for a formula to be right. Each claim is written as its own failure, so that
//! `unsat` proves it.
//!
//! By induction on a sum that every move lowers, the claims give the formula at every position of
//! the domain.

use common::Play;
use itertools::Itertools;

use super::lemmas::lemmas;
use super::smt::{self, Translator, Unsupported, has_value};
use super::witness::Choice;
use crate::expression::{Binary, MAX_VARIABLES, Term};
use crate::guess::Goal;
use crate::guess::build::{all, any, as_condition, not, sum, times, with_number};
use crate::rule::written::{Clause, Written};

/// The variable for a value that a move must reach.
pub const WANTED: usize = MAX_VARIABLES;
/// In bit-vectors, the domain is the positions whose sum is below 2 to this power, which no move
/// leaves. With weights up to 8, it holds all that have 64 bits.
const DOMAIN_BITS: u32 = 69;
pub const MOST_WEIGHT: i128 = 8;

pub struct Claims<'a> {
    pub rule: &'a Written,
    pub play: Play,
    pub formula: &'a Term,
    pub goal: Goal,
    /// What holds in the domain, beside that no number is negative.
    pub conditions: Vec<Term>,
    pub weights: Vec<i128>,
}

pub struct Claim {
    pub title: &'static str,
    /// All of these hold where it fails.
    facts: Vec<Term>,
    /// And each of these is false for all values of its clause's loops.
    never: Vec<(usize, Term)>,
}

pub fn compare(operator: Binary, left: &Term, right: &Term) -> Term {
    Term::binary(operator, left.clone(), right.clone())
}

pub fn implies(condition: Term, then: Term) -> Term {
    any([not(condition), then])
}

impl Claims<'_> {
    /// The variables before the loops'.
    pub fn count(&self) -> usize {
        self.rule.width() + self.rule.parameters.len()
    }

    fn ranges(&self, clause: &Clause) -> Vec<Term> {
        let within = |(range, slot): (&crate::rule::written::Loop, usize)| {
            let k = Term::Variable(slot);
            all([
                compare(Binary::AtMost, &range.low.term, &k),
                compare(Binary::AtMost, &k, &range.high.term),
            ])
        };
        clause
            .loops
            .iter()
            .zip(self.count()..)
            .map(within)
            .collect()
    }

    fn is_tried(&self, clause: &Clause) -> Term {
        all(self.ranges(clause).into_iter().chain(
            clause
                .condition
                .iter()
                .map(|it| with_number(Binary::Unequal, it.term.clone(), 0)),
        ))
    }

    pub fn is_legal(&self, clause: &Clause) -> Term {
        let signs = clause
            .numbers
            .iter()
            .map(|it| with_number(Binary::AtLeast, it.term.clone(), 0));
        all([self.is_tried(clause)].into_iter().chain(signs))
    }

    /// `term` at each part that a move leaves.
    fn after(&self, clause: &Clause, term: &Term) -> Vec<Term> {
        let parts = clause.numbers.chunks(self.rule.width());
        parts
            .map(|part| {
                term.substituted(&|at| {
                    part.get(at)
                        .map_or(Term::Variable(at), |it| it.term.clone())
                })
            })
            .collect()
    }

    /// The move is legal, and leaves a loss or else this value.
    fn reaches(&self, clause: &Clause, value: &Term) -> Term {
        let left = self
            .after(clause, self.formula)
            .into_iter()
            .reduce(|a, b| Term::binary(Binary::Xor, a, b));
        let left = left.expect("a move leaves a part");
        all([
            self.is_legal(clause),
            if self.goal == Goal::Losing {
                is_true(left)
            } else {
                compare(Binary::Equal, &left, value)
            },
        ])
    }

    /// Whether the move is one that `needs_a_move` asks for.
    pub fn serves(&self, clause: &Clause) -> Term {
        self.reaches(clause, &Term::Variable(WANTED))
    }

    pub fn needs_a_move(&self) -> Term {
        let wanted = &Term::Variable(WANTED);
        match self.goal {
            Goal::Losing => not(is_true(self.formula.clone())),
            Goal::Values => all([
                with_number(Binary::AtLeast, wanted.clone(), 0),
                compare(Binary::Less, wanted, self.formula),
            ]),
        }
    }

    /// `term` with the choice's number for the variable of its loop.
    pub fn chosen(&self, choice: &Choice, term: &Term) -> Term {
        term.substituted(&|at| {
            if at == self.count() {
                choice.number.clone()
            } else {
                Term::Variable(at)
            }
        })
    }

    fn some_move(&self, holds: impl Fn(&Clause) -> Term) -> Term {
        any(self.rule.clauses.iter().map(holds))
    }

    fn sum(&self) -> Term {
        let terms = self
            .weights
            .iter()
            .enumerate()
            .map(|(at, &weight)| times(weight, Term::Variable(at)));
        terms.fold(Term::Number(0), sum)
    }

    fn domain(&self, is_bounded: bool) -> Term {
        let variables = (0..self.count()).map(Term::Variable);
        let signs = variables
            .clone()
            .map(|it| with_number(Binary::AtLeast, it, 0));
        let bounds = variables
            .chain([self.sum()])
            .map(|it| with_number(Binary::Less, it, 1_i128 << DOMAIN_BITS));
        let conditions = self
            .conditions
            .iter()
            .flat_map(|it| [has_value(it), is_true(it.clone())]);
        all(signs.chain(bounds.filter(|_| is_bounded)).chain(conditions))
    }

    fn claim(title: &'static str, facts: impl IntoIterator<Item = Term>) -> Claim {
        Claim {
            title,
            facts: Vec::from_iter(facts),
            never: Vec::new(),
        }
    }

    /// This one is false, so that a solver which proves everything is found out.
    pub fn there_is_no_position(&self) -> Claim {
        Self::claim(
            "There is no position. This is false, so the answer should be sat",
            [],
        )
    }

    pub fn rule_has_values(&self) -> Claim {
        let is_faulty = |clause: &Clause| {
            let ranges = self.ranges(clause);
            let ends = clause.loops.iter().enumerate().map(|(at, it)| {
                implies(
                    all(ranges[..at].to_vec()),
                    all([has_value(&it.low.term), has_value(&it.high.term)]),
                )
            });
            let condition = clause
                .condition
                .iter()
                .map(|it| implies(all(ranges.clone()), has_value(&it.term)));
            let numbers = implies(
                self.is_tried(clause),
                all(clause.numbers.iter().map(|it| has_value(&it.term))),
            );
            not(all(ends.chain(condition).chain([numbers])))
        };
        Self::claim("The rule never divides by 0", [self.some_move(is_faulty)])
    }

    pub fn moves_stay_inside(&self, is_bounded: bool) -> Claim {
        let leaves = |clause: &Clause| {
            all([
                self.is_legal(clause),
                not(all(self.after(clause, &self.domain(is_bounded)))),
            ])
        };
        Self::claim("No move leaves the domain", [self.some_move(leaves)])
    }

    pub fn play_ends(&self) -> Claim {
        let rises = |clause: &Clause| {
            let parts = self
                .after(clause, &self.sum())
                .into_iter()
                .map(|it| compare(Binary::AtLeast, &it, &self.sum()));
            all([self.is_legal(clause), any(parts)])
        };
        Self::claim(
            "Every move lowers the weighted sum, so play ends",
            [self.some_move(rises)],
        )
    }

    pub fn formula_has_a_value(&self) -> Claim {
        let is_negative =
            (self.goal == Goal::Values).then(|| with_number(Binary::Less, self.formula.clone(), 0));
        Self::claim(
            "The formula has a value, and no Grundy value is negative",
            [any([not(has_value(self.formula))]
                .into_iter()
                .chain(is_negative))],
        )
    }

    pub fn no_move_keeps(&self) -> Claim {
        let keeps = self.some_move(|clause| self.reaches(clause, self.formula));
        match self.goal {
            Goal::Losing => Self::claim(
                "No move joins two losses",
                [is_true(self.formula.clone()), keeps],
            ),
            Goal::Values => Self::claim("No move keeps the value", [keeps]),
        }
    }

    /// With `choices` it says more, which is easier: that one of those moves does.
    pub fn some_move_reaches(&self, choices: Option<&[Choice]>) -> Claim {
        let title = match self.goal {
            Goal::Losing => "From a win, some move leaves a loss",
            Goal::Values => "Some move leaves each smaller value",
        };
        let has_move =
            (self.play == Play::Misere).then(|| self.some_move(|clause| self.is_legal(clause)));
        let mut claim = Self::claim(title, [self.needs_a_move()].into_iter().chain(has_move));
        let serves = |clause: usize| self.serves(&self.rule.clauses[clause]);
        match choices {
            Some(choices) => claim.facts.extend(
                choices
                    .iter()
                    .map(|it| not(self.chosen(it, &serves(it.clause)))),
            ),
            None => claim
                .never
                .extend((0..self.rule.clauses.len()).map(|it| (it, serves(it)))),
        }
        claim
    }

    /// That the first choice whose test holds is a winning move.
    pub fn the_move_wins(&self, cases: &[(Term, Choice)]) -> Claim {
        let wins = cases.iter().rfold(Term::Number(0), |rest, (test, choice)| {
            let serves = all([
                has_value(&choice.number),
                self.chosen(choice, &self.serves(&self.rule.clauses[choice.clause])),
            ]);
            all([has_value(test), Term::choose(test.clone(), serves, rest)])
        });
        Claim {
            title: "The given move wins",
            ..self.some_move_reaches(Some(&[]))
        }
        .with(not(wins))
    }

    /// Under misère play, a player with no move has won.
    pub fn a_loss_has_a_move(&self) -> Claim {
        let never = self
            .rule
            .clauses
            .iter()
            .map(|it| self.is_legal(it))
            .enumerate()
            .collect();
        Claim {
            never,
            ..Self::claim("A loss has a move", [is_true(self.formula.clone())])
        }
    }

    /// For where the values are proved.
    pub fn losses_are_the_zeros_of(&self, values: &Term) -> Claim {
        let sides = [
            is_true(self.formula.clone()),
            with_number(Binary::Equal, values.clone(), 0),
        ];
        Self::claim(
            "The losses are where the value is 0",
            [compare(Binary::Unequal, &sides[0], &sides[1])],
        )
    }

    /// Names that are no word of SMT-LIB.
    pub fn names(&self) -> Vec<String> {
        let own = self
            .rule
            .names
            .iter()
            .chain(&self.rule.parameters)
            .map(|it| it.replace(|it: char| !it.is_ascii_alphabetic(), ""));
        let all = own
            .pad_using(WANTED, |_| "loop".into())
            .chain(["value".into()]);
        all.enumerate()
            .map(|(at, name)| format!("{name}_{at}"))
            .collect()
    }

    /// In integers if they serve. In a bounded domain, bit-vectors may.
    pub fn script(&self, claim: &Claim, is_bounded: bool) -> Result<String, Unsupported> {
        self.translated(claim, is_bounded, false).or_else(|it| {
            if is_bounded {
                self.translated(claim, true, true)
            } else {
                Err(it)
            }
        })
    }

    fn translated(
        &self,
        claim: &Claim,
        is_bounded: bool,
        in_vectors: bool,
    ) -> Result<String, Unsupported> {
        let facts = [self.domain(is_bounded)]
            .into_iter()
            .chain(claim.facts.iter().cloned())
            .collect_vec();
        let names = self.names();
        let facts = [
            if in_vectors {
                Vec::new()
            } else {
                lemmas(&facts, &names.iter().map(String::as_str).collect_vec())
            },
            facts,
        ]
        .concat();
        let terms = || facts.iter().chain(claim.never.iter().map(|it| &it.1));
        // A loop's variable matters only within its range, and the wanted value only below the formula.
        let mut bits = vec![DOMAIN_BITS; WANTED + 1];
        bits[WANTED] = smt::bits(self.formula, &bits);
        for slot in self.count()..WANTED {
            let ranges = self
                .rule
                .clauses
                .iter()
                .filter_map(|it| it.loops.get(slot - self.count()));
            bits[slot] = ranges
                .flat_map(|it| [&it.low, &it.high])
                .map(|it| smt::bits(&it.term, &bits))
                .fold(0, u32::max);
        }
        let widest = terms().map(|it| smt::bits(it, &bits)).fold(0, u32::max);
        let translator = Translator {
            names: &names,
            width: in_vectors.then(|| smt::width(widest)).transpose()?,
        };
        let sort = translator.sort();

        let mut assertions: Vec<String> =
            facts.iter().map(|it| translator.truth(it)).try_collect()?;
        for (clause, term) in &claim.never {
            let loops = names[self.count()..][..self.rule.clauses[*clause].loops.len()]
                .iter()
                .map(|it| format!("({it} {sort})"))
                .join(" ");
            let denial = format!("(not {})", translator.truth(term)?);
            assertions.push(if loops.is_empty() {
                denial
            } else {
                format!("(forall ({loops}) {denial})")
            });
        }
        let assertions = assertions
            .iter()
            .map(|it| format!("(assert {it})\n"))
            .join("");
        let definitions = translator
            .definitions()
            .into_iter()
            .filter(|it| assertions.contains(&format!("({} ", it.0)));
        let variables =
            (0..=WANTED).filter(|&at| at < self.count() || facts.iter().any(|it| it.uses(at)));
        let head = definitions
            .map(|it| it.1)
            .chain(variables.map(|at| format!("(declare-const {} {sort})", names[at])));
        Ok(format!(
            "; {}.\n{}\n{assertions}(check-sat)\n",
            claim.title,
            { head }.join("\n")
        ))
    }
}

impl Claim {
    /// Only of the positions where `fact` holds.
    pub fn with(&self, fact: Term) -> Self {
        Self {
            title: self.title,
            facts: self.facts.iter().cloned().chain([fact]).collect(),
            never: self.never.clone(),
        }
    }
}

/// 1 or 0. A `?:` may have any number in its cases.
fn is_true(term: Term) -> Term {
    match term {
        Term::Choose(_) => with_number(Binary::Unequal, term, 0),
        _ => as_condition(term),
    }
}
