//! Terms, built cheapest first, with one kept for each list of values on the sample.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lanes::{self, INVALID, LANES, Lanes};
use crate::expression::{Binary, Term, Unary};
use crate::guess::build::with_number;
use crate::guess::cost::{self, Cost, Kind};
use crate::guess::data::Point;

/// Of two equal terms of one cost the first is kept, so the plainer operators come first.
pub const BINARY: [Binary; 17] = {
    use Binary::*;
    [
        Add, Subtract, Remainder, Divide, Multiply, Xor, BitAnd, BitOr, Min, Max, Equal, Unequal,
        Less, AtMost, ShiftRight, ShiftLeft, Gcd,
    ]
};
pub const UNARY: [Unary; 8] = {
    use Unary::*;
    [
        Abs,
        Ctz,
        Ilog2,
        Popcount,
        Negate,
        PrimeFactors,
        Isqrt,
        Complement,
    ]
};
const LARGEST_CONSTANT: i128 = 100;
/// The work of computing a term and looking it up.
pub const STEPS_PER_TERM: u64 = 300;

pub fn commutes(operator: Binary) -> bool {
    use Binary::*;
    matches!(
        operator,
        Add | Multiply | Xor | BitAnd | BitOr | Min | Max | Gcd | Equal | Unequal
    )
}

/// A term to start from, with its measure and its values.
pub type Atom = ((Cost, Kind), Term, Lanes);

/// A term's place in the bank.
pub type Id = usize;

#[derive(Clone, Copy)]
enum Node {
    Atom(u32),
    Unary(Unary, u32),
    Binary(Binary, u32, u32),
}

#[derive(Default)]
pub struct Bank {
    pub values: Vec<Lanes>,
    pub costs: Vec<Cost>,
    pub kinds: Vec<Kind>,
    /// How many terms were computed, kept or not.
    pub tried: u64,
    nodes: Vec<Node>,
    atoms: Vec<Atom>,
    /// The terms of each cost.
    levels: Vec<Range<Id>>,
    by_values: FxHashMap<u64, u32>,
    capacity: usize,
    is_plain: bool,
}

impl Bank {
    /// Up to `capacity` terms in `leaves`, each cheaper than `bound`, where a trick costs `trick`.
    pub fn new(
        points: &[Point; LANES],
        leaves: &[Term],
        capacity: usize,
        bound: Cost,
        trick: Cost,
        is_plain: bool,
    ) -> Self {
        let atom = |term: Term| {
            let values = points.map(|point| term.evaluate(&point).map_or(INVALID, lanes::narrow));
            (cost::measure(&term), term, values)
        };
        Self::of_atoms(
            atoms(leaves).into_iter().map(atom).collect(),
            capacity,
            bound,
            trick,
            is_plain,
        )
    }

    pub fn of_atoms(
        atoms: Vec<Atom>,
        capacity: usize,
        bound: Cost,
        trick: Cost,
        is_plain: bool,
    ) -> Self {
        let mut bank = Self {
            capacity,
            is_plain,
            atoms,
            ..Self::default()
        };
        bank.values.reserve_exact(capacity);
        // On a few points there may be too few lists of values to fill the bank.
        for cost in 0..bound.min(24) {
            let start = bank.values.len();
            let has_room = bank.add_atoms(cost).is_some()
                && bank.grow(cost, cost, false).is_some()
                && bank.grow(cost, cost.saturating_sub(trick), true).is_some();
            bank.levels.push(start..bank.values.len());
            if !has_room {
                break;
            }
        }
        bank
    }

    fn add_atoms(&mut self, cost: Cost) -> Option<()> {
        for index in 0..self.atoms.len() {
            let ((own_cost, kind), _, values) = self.atoms[index];
            if own_cost == cost {
                self.add(Node::Atom(index as u32), cost, kind, &values)?;
            }
        }
        Some(())
    }

    /// Adds at `cost` the tricks, or the other terms, whose parts come to `parts`.
    fn grow(&mut self, cost: Cost, parts: Cost, tricks: bool) -> Option<()> {
        let is_plain = self.is_plain;
        for operator in UNARY
            .into_iter()
            .filter(|&it| !(is_plain && cost::is_exotic_unary(it)))
        {
            for id in self.level(parts.saturating_sub(cost::of_unary(operator))) {
                let (kind, is_trick) = cost::unary_kind(operator, self.kinds[id]);
                if is_trick == tricks && !self.is_number(id) {
                    let values = self.values[id].map(|value| lanes::unary(operator, value));
                    self.add(Node::Unary(operator, id as u32), cost, kind, &values)?;
                }
            }
        }
        for operator in BINARY
            .into_iter()
            .filter(|&it| !(is_plain && cost::is_exotic_binary(it)))
        {
            for (lefts, rights) in self.operands(operator, parts) {
                let is_symmetric = commutes(operator) && lefts == rights;
                for (left, right) in lefts.cartesian_product(rights) {
                    let (kind, is_trick) =
                        cost::binary_kind(operator, self.kinds[left], self.kinds[right]);
                    let is_idle = is_symmetric && left > right
                        || self.is_number(left) && self.is_number(right);
                    if is_trick == tricks && !is_idle {
                        let values =
                            lanes::combine(operator, &self.values[left], &self.values[right]);
                        self.tried += if operator == Binary::Gcd { 6 } else { 0 };
                        self.add(
                            Node::Binary(operator, left as u32, right as u32),
                            cost,
                            kind,
                            &values,
                        )?;
                    }
                }
            }
        }
        Some(())
    }

    /// `None` once the bank is full.
    fn add(&mut self, node: Node, cost: Cost, kind: Kind, values: &Lanes) -> Option<()> {
        self.tried += 1;
        // Only a number may be constant: `n / n` is no way to write 1.
        let is_wanted = kind == Kind::Number || values.iter().any(|&value| value != values[0]);
        if is_wanted && !values.contains(&INVALID) {
            let id = self.values.len() as u32;
            if *self
                .by_values
                .entry(lanes::fingerprint(values))
                .or_insert(id)
                == id
            {
                self.values.push(*values);
                self.costs.push(cost);
                self.kinds.push(kind);
                self.nodes.push(node);
            }
        }
        (self.values.len() < self.capacity && self.tried < 8 * self.capacity as u64).then_some(())
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.values.len()
    }

    pub fn level(&self, cost: Cost) -> Range<Id> {
        self.levels.get(cost as usize).cloned().unwrap_or(0..0)
    }

    /// The levels that `operator` joins into a term of this cost; one way round if it commutes.
    pub fn operands(&self, operator: Binary, cost: Cost) -> Vec<(Range<Id>, Range<Id>)> {
        let both = cost.saturating_sub(cost::of_binary(operator));
        (1..both)
            .filter(|&right| !commutes(operator) || 2 * right <= both)
            .map(|right| (self.level(both - right), self.level(right)))
            .collect()
    }

    pub fn find(&self, values: &Lanes) -> Option<Id> {
        (self.by_values.get(&lanes::fingerprint(values))).map(|&id| id as Id)
    }

    pub fn is_number(&self, id: Id) -> bool {
        self.kinds[id] == Kind::Number
    }

    pub fn is_comparison(&self, id: Id) -> bool {
        self.kinds[id] == Kind::Truth
    }

    pub fn term(&self, id: Id) -> Term {
        match self.nodes[id] {
            Node::Atom(atom) => self.atoms[atom as usize].1.clone(),
            Node::Unary(operator, inner) => Term::unary(operator, self.term(inner as Id)),
            Node::Binary(operator, left, right) => self.join(operator, left as Id, right as Id),
        }
    }

    pub fn join(&self, operator: Binary, left: Id, right: Id) -> Term {
        Term::binary(operator, self.term(left), self.term(right))
    }
}

/// The leaves, the idioms that `cost` knows, and the constants.
fn atoms(leaves: &[Term]) -> Vec<Term> {
    use Binary::*;
    let variables = leaves
        .iter()
        .filter(|it| matches!(it, Term::Variable(_)))
        .cloned()
        .collect_vec();
    let mut atoms = leaves.to_vec();
    for [a, b] in variables.iter().array_combinations() {
        let join = |operator| Term::binary(operator, a.clone(), b.clone());
        atoms.extend([
            join(Min),
            join(Max),
            Term::unary(Unary::Abs, join(Subtract)),
        ]);
    }
    if variables.len() >= 3 {
        let chain = |&operator| {
            variables
                .iter()
                .cloned()
                .reduce(|a, b| Term::binary(operator, a, b))
        };
        atoms.extend(cost::CHAINS.iter().filter_map(chain));
    }
    for variable in variables {
        let negated = Term::unary(Unary::Negate, variable.clone());
        atoms.push(Term::binary(BitAnd, variable.clone(), negated));
        atoms.push(with_number(Equal, variable.clone(), 0));
        for modulus in 2..=cost::SMALL_MODULUS {
            let residue = with_number(Remainder, variable.clone(), modulus);
            atoms.extend((0..modulus).map(|rest| with_number(Equal, residue.clone(), rest)));
        }
    }
    atoms.extend((0..=LARGEST_CONSTANT).map(Term::Number));
    atoms
}
