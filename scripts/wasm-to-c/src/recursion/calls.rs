//! Which functions may call which.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::links::Reference;
use crate::module::Module;
use crate::reach::Reached;

pub struct Calls(BTreeMap<u32, BTreeSet<u32>>);

/// The slot and the function of each that a call through a pointer of this type may reach.
pub fn targets(module: &Module, reached: &Reached, ty: u32) -> Vec<(u64, u32)> {
    let is_target = |function: u32| {
        reached.references.contains(&Reference::Pointer(function))
            && *module.signature(function) == module.types[ty as usize]
    };
    let slots = module
        .table
        .iter()
        .map(|(&slot, &function)| (slot, function));
    slots.filter(|it| is_target(it.1)).collect()
}

impl Calls {
    pub fn of(module: &Module, reached: &Reached) -> Self {
        let callees = |reference: Reference| match reference {
            Reference::Call(function) => vec![function],
            Reference::IndirectCall(ty) => {
                targets(module, reached, ty).iter().map(|it| it.1).collect()
            }
            _ => Vec::new(),
        };
        let functions = reached.functions.iter();
        Self(
            functions
                .map(|(&index, it)| (index, it.references().flat_map(callees).collect()))
                .collect(),
        )
    }

    /// All that one or more calls lead to from `start`.
    pub fn after(&self, start: &BTreeSet<u32>) -> BTreeSet<u32> {
        let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(start.iter().copied()));
        while let Some(function) = pending.pop() {
            pending.extend(self.0[&function].iter().filter(|&&it| found.insert(it)));
        }
        found
    }

    /// The largest groups in which each function leads to all of them, itself included.
    pub fn cycles(&self) -> Vec<BTreeSet<u32>> {
        let after: BTreeMap<_, _> = self
            .0
            .keys()
            .map(|&it| (it, self.after(&[it].into())))
            .collect();
        let groups = after.iter().map(|(function, later)| {
            let returns = later.iter().filter(|it| after[it].contains(function));
            returns.copied().collect::<BTreeSet<u32>>()
        });
        groups.filter(|it| !it.is_empty()).unique().collect()
    }
}
