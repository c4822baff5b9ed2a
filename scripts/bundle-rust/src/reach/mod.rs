//! Finding the items that the solution needs.
//!
//! Paths are resolved exactly. Without types, a method call keeps the methods of
//! that name on every reached type that the caller could hold.

mod implied;
mod receivers;

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, bail, ensure};

use crate::index::{Id, Index, Kind, ROOT};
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
        links: vec![Vec::new(); index.nodes.len()],
        pending: Vec::new(),
        expanded: HashSet::new(),
        names: Names::default(),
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
        next = all
            .clone()
            .filter(|&id| !search.reached[id] && search.is_implied(id))
            .collect();
    }
    let reached = || all.clone().filter(|&id| search.reached[id]);
    if reached().any(|id| index.path_of(id) == "itertools::Itertools") {
        let mut undefined = search.names.methods.difference(&search.names.defined);
        undefined.try_for_each(|name| stand_ins::check_itertools_method(name))?;
    }
    Ok(search.reached)
}

/// The names of associated items in the code reached so far.
#[derive(Default)]
struct Names {
    methods: BTreeSet<String>,
    defined: BTreeSet<String>,
    /// After a type of this file.
    of_type: HashSet<(Id, String)>,
    /// After something that may stand for any type of this file.
    of_any_type: HashSet<String>,
    /// After anything at all, and so perhaps a trait's.
    any: HashSet<String>,
}

struct Search<'a> {
    index: &'a Index,
    reached: Vec<bool>,
    /// For each node, the nodes that it names.
    links: Vec<Vec<Id>>,
    /// Nodes to scan, and the module to scan each in.
    pending: Vec<(Id, Id)>,
    expanded: HashSet<(Id, Id)>,
    names: Names,
}

impl Search<'_> {
    fn mark(&mut self, id: Id) {
        if !std::mem::replace(&mut self.reached[id], true) {
            self.pending.push((id, self.index.scope(id)));
            self.mark(self.index.nodes[id].parent);
        }
    }

    fn scan(&mut self, id: Id, scope: Id) -> Result<()> {
        let index = self.index;
        if let Kind::Import { import, .. } = &index.nodes[id].kind {
            self.check_crate(scope, &import.target()[0], id)?;
            self.follow(id, scope, import.target())?;
            if import.is_glob() {
                // A trait works without being named.
                let modules = index.glob_modules(id, &[]);
                let names = modules
                    .into_iter()
                    .flat_map(|module| index.children(module));
                names
                    .filter(|&name| self.trait_members(name).is_some())
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|name| self.mark(name));
            }
        }
        for mention in &index.nodes[id].mentions {
            match mention {
                Mention::Path(path) | Mention::Macro(path) => {
                    if path.len() > 1 && !matches!(index.nodes[id].kind, Kind::Macro) {
                        self.check_crate(scope, &path[0], id)?;
                    }
                    let ends = self.follow(id, scope, path)?;
                    if let Mention::Macro(_) = mention {
                        self.expand(id, path, ends, scope)?;
                    } else if path.len() == 2 && path[0] == "Self" {
                        self.note_own_item(id, &path[1]);
                    }
                }
                Mention::Method(name) => {
                    self.names.methods.insert(name.clone());
                    self.names.any.insert(name.clone());
                }
                Mention::Associated(name) => {
                    self.names.of_any_type.insert(name.clone());
                    self.names.any.insert(name.clone());
                }
                Mention::Definition(name) => _ = self.names.defined.insert(name.clone()),
            }
        }
        Ok(())
    }

    /// Marks all that the path passes, and returns the items at its end.
    fn follow(&mut self, user: Id, scope: Id, path: &[String]) -> Result<Vec<Id>> {
        let resolution = self.index.resolve(scope, path);
        if let Some((module, name)) = &resolution.missing
            && *module != scope
            && resolution.ends.is_empty()
        {
            stand_ins::check_missing(&self.index.path_of(*module), name)?;
        }
        let ends = resolution.ends.iter().map(|(id, _)| id);
        self.links[user].extend(ends.chain(&resolution.through));
        self.names.any.extend(path.iter().skip(1).cloned());
        resolution.through.into_iter().for_each(|id| self.mark(id));
        for &(id, remaining) in &resolution.ends {
            // A module is kept for its items, or for an import that names it.
            self.mark(id);
            let member = path.get(path.len().wrapping_sub(remaining)).cloned();
            match self.index.nodes[id].kind {
                Kind::Type => self.names.of_type.extend(member.map(|name| (id, name))),
                _ => self.names.of_any_type.extend(member),
            }
        }
        Ok(resolution.ends.into_iter().map(|(id, _)| id).collect())
    }

    /// A macro's body is resolved where it is called, and a bare name finds it by text order.
    fn expand(&mut self, user: Id, path: &[String], mut macros: Vec<Id>, scope: Id) -> Result<()> {
        let nodes = &self.index.nodes;
        if let [name] = path {
            ensure!(
                !["include", "include_str", "include_bytes"].contains(&&**name),
                "`{name}!` needs a second file: paste its contents in"
            );
            if name.starts_with("write") {
                self.names.any.insert("write_fmt".into());
            }
            if macros.is_empty() {
                macros.extend((0..nodes.len()).filter(|&id| nodes[id].name == *name));
            }
        }
        for id in macros
            .into_iter()
            .filter(|&id| matches!(nodes[id].kind, Kind::Macro))
        {
            self.mark(id);
            self.links[user].push(id);
            if self.expanded.insert((id, scope)) {
                self.pending.push((id, scope));
            }
        }
        Ok(())
    }

    /// Notes `Self::name` in the node `id`.
    fn note_own_item(&mut self, id: Id, name: &str) {
        let nodes = &self.index.nodes;
        let owner = if matches!(nodes[id].kind, Kind::Member { .. }) {
            nodes[id].parent
        } else {
            id
        };
        match self.own_type(owner) {
            Some(own) => _ = self.names.of_type.insert((own, name.to_owned())),
            None => _ = self.names.of_any_type.insert(name.to_owned()),
        }
    }

    fn check_crate(&self, scope: Id, name: &str, user: Id) -> Result<()> {
        let index = self.index;
        let resolution = index.resolve(scope, &[name.to_owned()]);
        let may_hide_it = |id: Id| match index.nodes[id].kind {
            Kind::Opaque => true,
            _ => {
                index.nodes[id].name == "*" && id != user && index.glob_modules(id, &[]).is_empty()
            }
        };
        let known = !resolution.ends.is_empty()
            || resolution.through.iter().any(|&id| id != user)
            || !name.starts_with(char::is_lowercase)
            || BUILT_IN.split_whitespace().any(|word| word == name)
            || index
                .nodes
                .iter()
                .any(|node| matches!(node.kind, Kind::Macro) && node.name == name)
            || index.children(scope).any(may_hide_it);
        if !known {
            let place = if scope == ROOT {
                "the solution".into()
            } else {
                format!("`{}`", index.path_of(scope))
            };
            bail!(
                "{place} uses the crate `{name}`, which cannot be bundled: only std, path dependencies, proconio and itertools can"
            );
        }
        Ok(())
    }
}
