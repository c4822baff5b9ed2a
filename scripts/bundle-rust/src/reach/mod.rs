//! Finding the items that the solution needs.
//!
//! Removing an item changes what a name means only if that name could have meant the item.
//! So nothing is guessed about types or macros, and every candidate stays:
//!
//! - a path keeps all that it may lead to;
//! - `.name(..)` or `X::name` keeps that member of every reached type, and every trait in
//!   scope that has one (`implied`);
//! - a word in a macro of the user's may end up anywhere, so it counts as both (`macros`).

mod implied;
mod macros;

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, bail};

use crate::index::{Id, Index, Kind, ROOT, UNKNOWN};
use crate::mentions::Mention;
use crate::stand_ins;

/// What may start a path without being declared.
const BUILT_IN: &str = "std core alloc clippy rustfmt diagnostic bool char str f32 f64 \
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

/// Which nodes are needed, if those that start before `solution_end` all are.
pub fn reach(index: &Index, solution_end: usize) -> Result<Vec<bool>> {
    let mut search = Search {
        index,
        reached: vec![false; index.nodes.len()],
        pending: Vec::new(),
        expanded: HashSet::new(),
        members: BTreeSet::new(),
        defined: BTreeSet::new(),
        words: macros::Words::new(index),
    };
    let all = 0..index.nodes.len();
    let mut next: Vec<Id> = all
        .clone()
        .filter(|&id| index.nodes[id].start < solution_end)
        .collect();
    while !next.is_empty() {
        next.into_iter().for_each(|id| search.mark(id));
        while let Some((id, scope)) = search.pending.pop() {
            search.scan(id, scope)?;
        }
        next = search.named_by_macros();
        next.extend((all.clone()).filter(|&id| !search.reached[id] && search.is_implied(id)));
        next.retain(|&id| !search.reached[id]);
        // These take longer to find, so they wait until nothing else is left.
        if next.is_empty() {
            next = search.traits_in_scope();
            next.extend((all.clone()).filter(|&id| search.may_implement(id)));
            next.retain(|&id| !search.reached[id]);
        }
    }
    let mut reached = all.filter(|&id| search.reached[id]);
    if reached.any(|id| index.path_of(id) == "itertools::Itertools") {
        let members = search.members.iter().map(|(name, _)| name);
        let mut undefined = members.filter(|&name| !search.defined.contains(name));
        undefined.try_for_each(|name| stand_ins::check_itertools_method(name))?;
    }
    Ok(search.reached)
}

struct Search<'a> {
    index: &'a Index,
    reached: Vec<bool>,
    /// Nodes to scan, and the module to scan each in.
    pending: Vec<(Id, Id)>,
    expanded: HashSet<(Id, Id)>,
    /// The names that may be a type's or a trait's members, each with a module that uses it.
    members: BTreeSet<(String, Id)>,
    /// The names after `fn`.
    defined: BTreeSet<String>,
    words: macros::Words,
}

impl Search<'_> {
    fn mark(&mut self, id: Id) {
        if !std::mem::replace(&mut self.reached[id], true) {
            self.pending.push((id, self.index.scope(id)));
            self.words.read(self.index, id);
            self.mark(self.index.nodes[id].parent);
        }
    }

    fn scan(&mut self, id: Id, scope: Id) -> Result<()> {
        let index = self.index;
        if let Kind::Import(import) = &index.nodes[id].kind {
            self.check_crate(scope, &import.target()[0], id)?;
            self.follow(scope, import.target())?;
            self.expand(import.target(), Vec::new(), scope);
        }
        for mention in &index.nodes[id].mentions {
            match mention {
                Mention::Path(path) | Mention::Macro(path) => {
                    if path.len() > 1 && !matches!(index.nodes[id].kind, Kind::Macro) {
                        self.check_crate(scope, &path[0], id)?;
                    }
                    let (ends, is_module_item) = self.follow(scope, path)?;
                    if let Mention::Macro(_) = mention {
                        // The one method that a macro of std calls by name.
                        if path.last().is_some_and(|name| name.starts_with("write")) {
                            self.members.insert(("write_fmt".into(), scope));
                        }
                        self.expand(path, ends, scope);
                    } else if !is_module_item {
                        let members = path[1..].iter().map(|name| (name.clone(), scope));
                        self.members.extend(members);
                    }
                }
                Mention::Member(name) => _ = self.members.insert((name.clone(), scope)),
                Mention::Definition(name) => _ = self.defined.insert(name.clone()),
            }
        }
        Ok(())
    }

    /// Marks all that the path passes. Returns the items at its end, and whether it surely
    /// stops at one of them.
    fn follow(&mut self, scope: Id, path: &[String]) -> Result<(Vec<Id>, bool)> {
        let resolution = self.index.resolve(scope, path);
        if let Some((module, name)) = &resolution.missing
            && *module != scope
            && resolution.ends.is_empty()
        {
            stand_ins::check_missing(&self.index.path_of(*module), name)?;
        }
        let stops = self.index.is_certain(&resolution)
            && resolution.ends.iter().all(|&(_, remaining)| remaining == 0);
        let ends: Vec<Id> = resolution.ends.into_iter().map(|(id, _)| id).collect();
        (resolution.through.iter().chain(&ends)).for_each(|&id| self.mark(id));
        Ok((ends, stops))
    }

    /// A macro's body is resolved where it is called, and a bare name finds it by text order.
    fn expand(&mut self, path: &[String], mut macros: Vec<Id>, scope: Id) {
        if let [name] = path {
            macros.extend(self.words.macros_named(name));
        }
        for id in macros {
            if matches!(self.index.nodes[id].kind, Kind::Macro) {
                self.mark(id);
                if self.expanded.insert((id, scope)) {
                    self.pending.push((id, scope));
                }
            }
        }
    }

    fn check_crate(&self, scope: Id, name: &str, user: Id) -> Result<()> {
        let index = self.index;
        let resolution = index.resolve(scope, &[name.to_owned()]);
        let known = !resolution.ends.is_empty()
            || resolution.through.iter().any(|&id| id != user)
            || !name.starts_with(char::is_lowercase)
            || BUILT_IN.split_whitespace().any(|word| word == name)
            || !self.words.macros_named(name).is_empty()
            || !index.named(scope, UNKNOWN).is_empty();
        if !known {
            let place = if scope == ROOT {
                "the solution".into()
            } else {
                format!("`{}`", index.path_of(scope))
            };
            bail!(
                "{place} uses the crate `{name}`, which cannot be bundled: only std, proconio, \
                itertools and path dependencies that are not procedural macros can"
            );
        }
        Ok(())
    }
}
