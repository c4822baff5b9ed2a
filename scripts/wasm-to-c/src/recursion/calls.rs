//! Which functions may call which.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::body::Function;
use crate::links::Reference;
use crate::module::Module;
use crate::parts;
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

fn callees(module: &Module, reached: &Reached, reference: Reference) -> Vec<u32> {
    match reference {
        Reference::Call(function) => vec![function],
        Reference::IndirectCall(ty) => targets(module, reached, ty).iter().map(|it| it.1).collect(),
        _ => Vec::new(),
    }
}

impl Calls {
    pub fn possible(module: &Module, reached: &Reached) -> Self {
        Self::with(reached, |_, reference| callees(module, reached, reference))
    }

    /// Judged by their types, all that print could call each other by way of `core::fmt`. But it
    /// calls only what it is handed, so here whoever takes an address makes the call in its place.
    pub fn likely(module: &Module, reached: &Reached) -> Self {
        Self::with(reached, |caller, reference| match reference {
            Reference::IndirectCall(_)
                if module
                    .names
                    .get(&caller)
                    .is_some_and(|it| parts::is_formatter(it)) =>
            {
                Vec::new()
            }
            Reference::Pointer(_) | Reference::Data { .. } => {
                let (mut seen, mut pending) = (BTreeSet::from([reference]), vec![reference]);
                while let Some(data) = pending.pop() {
                    pending.extend(
                        module
                            .held_in(data)
                            .into_iter()
                            .filter(|&it| seen.insert(it)),
                    );
                }
                let functions = reached.functions.keys().copied();
                functions
                    .filter(|&it| seen.contains(&Reference::Pointer(it)))
                    .collect()
            }
            _ => callees(module, reached, reference),
        })
    }

    fn with(reached: &Reached, callees: impl Fn(u32, Reference) -> Vec<u32>) -> Self {
        let of = |(&index, function): (&u32, &Function)| {
            (
                index,
                function
                    .references()
                    .flat_map(|it| callees(index, it))
                    .collect(),
            )
        };
        Self(reached.functions.iter().map(of).collect())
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
