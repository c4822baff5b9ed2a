//! Finds a few numbers that decide the answer. The search for a formula then sees only those.

use std::borrow::Cow;

use itertools::Itertools;

use super::build::{is_test, not, times, with_number};
use super::cost::{self, Cost, Kind};
use super::data::{Data, Goal, MAX_ARITY};
use super::folds;
use crate::expression::{Binary, Term, Unary};

/// The size of a set, and among how many of the cheapest leaves its costliest and its others are.
const BREADTHS: [[usize; 3]; 5] = [
    [1, usize::MAX, 0],
    [2, 4000, 4000],
    [3, 260, 260],
    [3, 4000, 40],
    [MAX_ARITY, 50, 50],
];
/// A set that costs so much more than one that serves will not give a plainer formula.
const MARGIN: Cost = 12;
const MOST_OF_A_SIZE: usize = 16;
/// For each leaf, a bit for each pair of cases that has to be told apart.
type Pairs = [u128; 8];

pub struct View<'a> {
    /// What each variable of `data` stands for.
    pub leaves: Vec<Term>,
    pub data: Cow<'a, Data>,
}

impl View<'_> {
    /// What its leaves cost, more than plain variables do.
    pub fn cost(&self) -> Cost {
        self.leaves.iter().map(cost::of_leaf).sum()
    }

    /// A formula in the view's variables, as one in the game's.
    pub fn lift(&self, term: &Term) -> Term {
        let mut term = term.substituted(&|index| self.leaves[index].clone());
        drop_tests_of_tests(&mut term);
        term
    }
}

/// `all(a) == 1` is `all(a)`, and `x == all(a)` is two cases.
fn drop_tests_of_tests(term: &mut Term) {
    term.operands_mut().iter_mut().for_each(drop_tests_of_tests);
    if let Term::Binary(operator, sides, _) = term
        && let [test, Term::Number(number)] = &**sides
        && operator.is_comparison()
        && cost::measure(test).1 == Kind::Truth
    {
        match [0, 1].map(|truth| operator.apply(truth, *number)) {
            [Some(0), Some(1)] => *term = test.clone(),
            [Some(1), Some(0)] => *term = not(test.clone()),
            _ => {}
        }
    } else if let Term::Binary(operator @ (Binary::Equal | Binary::Unequal), sides, _) = term
        && let Ok(at) = sides.iter().positions(is_test).exactly_one()
    {
        let [yes, no] = [1, 0].map(|truth| with_number(*operator, sides[1 - at].clone(), truth));
        *term = Term::choose(sides[at].clone(), yes, no);
    }
}

/// The likeliest first.
pub fn of(data: &Data, goal: Goal) -> Vec<View<'_>> {
    if data.has_cases() {
        let rank =
            |view: &View| view.cost() + 2 * view.leaves.len() as Cost + 2 * view.data.len().ilog2();
        return Cover::new(data, goal)
            .search()
            .into_iter()
            .sorted_by_key(rank)
            .collect();
    }
    let variables = (0..data.arity()).map(Term::Variable).collect_vec();
    let mut sets: Vec<Vec<Term>> = Vec::new();
    for operator in cost::CHAINS.into_iter().filter(|_| data.arity() > 1) {
        sets.push(Vec::from_iter(
            variables
                .iter()
                .cloned()
                .reduce(|a, b| Term::binary(operator, a, b)),
        ));
    }
    if let [a, b] = &variables[..] {
        let join = |operator| Term::binary(operator, a.clone(), b.clone());
        let (least, gap) = (
            join(Binary::Min),
            Term::unary(Unary::Abs, join(Binary::Subtract)),
        );
        for (x, y) in (2..=4).flat_map(|weight| [(1, weight), (weight, 1)]) {
            sets.push(vec![Term::binary(
                Binary::Add,
                times(x, a.clone()),
                times(y, b.clone()),
            )]);
        }
        sets.extend([
            vec![gap.clone()],
            vec![least.clone(), gap.clone()],
            vec![join(Binary::Less), least, gap],
        ]);
    }
    let others = sets.into_iter().filter_map(|leaves| {
        let data = Cow::Owned(data.project(&leaves, goal, 0..data.len()).ok()?);
        Some(View { leaves, data })
    });
    [View {
        leaves: variables,
        data: Cow::Borrowed(data),
    }]
    .into_iter()
    .chain(others.take(1))
    .collect()
}

/// Leaves decide the answer if some one of them differs in each pair of cases whose answers do.
/// There are too many pairs to list, so it keeps just those on which some set has failed.
struct Cover<'a> {
    data: &'a Data,
    goal: Goal,
    leaves: Vec<Term>,
    costs: Vec<Cost>,
    /// The pairs that each leaf does not tell apart.
    blind: Vec<Pairs>,
    pairs: usize,
    /// The leaves that have turned out to have no value somewhere.
    broken: Vec<usize>,
    found: Vec<(Vec<usize>, Data)>,
    /// A costlier set is not worth trying.
    most_cost: Cost,
}

impl<'a> Cover<'a> {
    fn new(data: &'a Data, goal: Goal) -> Self {
        let leaves = folds::leaves(data);
        Self {
            data,
            goal,
            costs: leaves
                .iter()
                .map(|it| cost::of_leaf(it) + cost::VARIABLE)
                .collect(),
            blind: vec![Pairs::default(); leaves.len()],
            leaves,
            pairs: 0,
            broken: Vec::new(),
            found: Vec::new(),
            most_cost: Cost::MAX,
        }
    }

    fn search(mut self) -> Vec<View<'a>> {
        for [size, breadth, of_others] in BREADTHS {
            let most = self.found.len() + MOST_OF_A_SIZE;
            self.extend(
                &mut Vec::new(),
                size,
                [breadth.min(self.leaves.len()), of_others],
                most,
            );
        }
        let view = |(set, data): (Vec<usize>, Data)| View {
            leaves: set
                .iter()
                .rev()
                .map(|&it| self.leaves[it].clone())
                .collect(),
            // The evidence is in the cases, and in those that are kept back to test it on.
            data: Cow::Owned(Data {
                fitted: data.len(),
                ..data
            }),
        };
        self.found.into_iter().map(view).collect()
    }

    /// Tries `set` with leaves before `end` added, until it has this size. The cheapest sets come first.
    fn extend(
        &mut self,
        set: &mut Vec<usize>,
        size: usize,
        [end, of_others]: [usize; 2],
        most: usize,
    ) {
        for leaf in 0..end {
            if self.found.len() >= most || self.pairs == 8 * size_of::<Pairs>() {
                return;
            }
            set.push(leaf);
            let is_blind = |word: usize| {
                set.iter()
                    .fold(u128::MAX, |all, &it| all & self.blind[it][word])
                    != 0
            };
            if set.iter().map(|&it| self.costs[it]).sum::<Cost>() > self.most_cost {
                // Later leaves cost no less.
                set.pop();
                return;
            } else if set.len() < size {
                self.extend(set, size, [leaf.min(of_others); 2], most);
            } else if !(0..self.pairs.div_ceil(128)).any(is_blind) {
                self.try_out(set);
            }
            set.pop();
        }
    }

    fn try_out(&mut self, set: &[usize]) {
        let Self { data, .. } = *self;
        if set.iter().any(|it| self.broken.contains(it))
            || self
                .found
                .iter()
                .any(|(known, _)| known.iter().all(|it| set.contains(it)))
        {
            return;
        }
        let leaves = set
            .iter()
            .rev()
            .map(|&it| self.leaves[it].clone())
            .collect_vec();
        let cost: Cost = set.iter().map(|&it| self.costs[it]).sum();
        match data.project(&leaves, self.goal, 0..data.len()) {
            Ok(table) => {
                // Leaves that merely tell all cases apart decide anything.
                if table.len() < data.len() / 4 {
                    self.most_cost = self.most_cost.min(cost + MARGIN);
                }
                self.found.push((set.to_vec(), table));
            }
            Err([row, same]) if row == same => {
                let has_value = |leaf: &Term| {
                    data.value(leaf, row)
                        .is_some_and(|it| i64::try_from(it).is_ok())
                };
                self.broken
                    .extend(set.iter().filter(|&&it| !has_value(&self.leaves[it])));
            }
            Err([first, second]) => {
                let affordable = self.costs.partition_point(|&it| it <= self.most_cost);
                for (leaf, blind) in self.leaves[..affordable].iter().zip(&mut self.blind) {
                    blind[self.pairs / 128] |=
                        u128::from(data.value(leaf, first) == data.value(leaf, second))
                            << (self.pairs % 128);
                }
                self.pairs += 1;
            }
        }
    }
}
