//! An expression as a tree.

use super::list::Function;
use super::operator::{Binary, Unary};

/// The most times that `self` starts a formula again.
const MOST_ROUNDS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i128),
    /// By its place among the names.
    Variable(usize),
    /// Operators keep their column in the source, or 0 if there is none.
    Unary(Unary, Box<Self>, usize),
    Binary(Binary, Box<[Self; 2]>, usize),
    /// `?:`
    Choose(Box<[Self; 3]>),
    /// With its column. Only [`fold`](Self::fold) gives a value to a function of a list.
    Call(Function, Vec<Self>, usize),
}

impl Term {
    pub fn unary(operator: Unary, operand: Self) -> Self {
        Self::Unary(operator, Box::new(operand), 0)
    }

    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]), 0)
    }

    pub fn choose(test: Self, yes: Self, no: Self) -> Self {
        Self::Choose(Box::new([test, yes, no]))
    }

    pub fn call(function: Function, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::Call(function, Vec::from_iter(arguments), 0)
    }

    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Variable(_) => &[],
            Self::Unary(_, operand, _) => std::slice::from_ref(operand),
            Self::Binary(_, operands, _) => &operands[..],
            Self::Choose(parts) => &parts[..],
            Self::Call(_, arguments, _) => arguments,
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Number(_) | Self::Variable(_) => &mut [],
            Self::Unary(_, operand, _) => std::slice::from_mut(operand),
            Self::Binary(_, operands, _) => &mut operands[..],
            Self::Choose(parts) => &mut parts[..],
            Self::Call(_, arguments, _) => arguments,
        }
    }

    /// Itself and all that it holds, outermost first.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(node.operands().iter().rev());
            Some(node)
        })
    }

    pub fn uses(&self, variable: usize) -> bool {
        self.nodes().any(|it| *it == Self::Variable(variable))
    }

    pub fn calls(&self, function: Function) -> bool {
        self.nodes()
            .any(|it| matches!(it, Self::Call(called, ..) if *called == function))
    }

    pub fn is_constant(&self) -> bool {
        !self.nodes().any(|it| matches!(it, Self::Variable(_)))
    }

    /// With every variable replaced.
    pub fn substituted(&self, replacement: &impl Fn(usize) -> Self) -> Self {
        if let Self::Variable(index) = self {
            return replacement(*index);
        }
        let mut term = self.clone();
        for operand in term.operands_mut() {
            *operand = operand.substituted(replacement);
        }
        term
    }

    /// The value, or the column of the operator that has none.
    pub fn evaluate(&self, variables: &[impl Copy + Into<i128>]) -> Result<i128, usize> {
        match self.branch(variables)? {
            Self::Call(Function::Again, ..) => {
                self.repeat(variables.iter().map(|&it| it.into()).collect())
            }
            branch => branch.value(variables),
        }
    }

    /// What is left once the outer `?:` have chosen.
    fn branch(&self, variables: &[impl Copy + Into<i128>]) -> Result<&Self, usize> {
        let mut term = self;
        while let Self::Choose(parts) = term {
            term = &parts[1 + usize::from(parts[0].value(variables)? == 0)];
        }
        Ok(term)
    }

    fn repeat(&self, mut variables: Vec<i128>) -> Result<i128, usize> {
        let mut rounds = 0..MOST_ROUNDS;
        loop {
            match self.branch(&variables)? {
                Self::Call(Function::Again, next, place) => {
                    let next = next[0].value(&variables)?;
                    let falls = variables.first().is_some_and(|&it| (0..it).contains(&next));
                    rounds.next().filter(|_| falls).ok_or(*place)?;
                    variables[0] = next;
                }
                branch => return branch.value(&variables),
            }
        }
    }

    fn value(&self, variables: &[impl Copy + Into<i128>]) -> Result<i128, usize> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(index) => Ok(variables[*index].into()),
            Self::Unary(operator, operand, place) => {
                operator.apply(operand.value(variables)?).ok_or(*place)
            }
            Self::Binary(operator, operands, place) => {
                match (operator, operands[0].value(variables)?) {
                    (Binary::And, 0) => Ok(0),
                    (Binary::Or, left) if left != 0 => Ok(1),
                    (_, left) => operator
                        .apply(left, operands[1].value(variables)?)
                        .ok_or(*place),
                }
            }
            Self::Choose(_) => self.branch(variables)?.value(variables),
            Self::Call(Function::Letter, value, _) => value[0].value(variables),
            Self::Call(Function::Table, table, place) => {
                entry(table, table[0].value(variables)?).ok_or(*place)
            }
            Self::Call(_, _, place) => Err(*place),
        }
    }
}

/// `table` is the index and then the numbers.
pub(crate) fn entry(table: &[Term], index: i128) -> Option<i128> {
    match table[1..].get(usize::try_from(index).ok()?)? {
        Term::Number(number) => Some(*number),
        _ => None,
    }
}
