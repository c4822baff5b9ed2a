//! Items that are needed although no path names them: members, `impl`s and traits in scope.

use std::collections::BTreeSet;

use super::Search;
use crate::index::{Id, Kind, UNKNOWN};

/// The modules of std that have no trait whose methods need an import.
const WITHOUT_TRAITS: &str = "array cell cmp collections marker mem num rc sync vec";

/// Other items of std that are often imported, and how their methods' names begin if they are
/// traits. An import of any other stays.
const STD_ITEMS: &[(&str, &str)] = &[
    ("BufRead", "read lines split fill_buf consume skip_until"),
    ("BufReader", ""),
    ("BufWriter", ""),
    ("Debug", "fmt"),
    ("Display", "fmt"),
    ("FromStr", "from_str"),
    ("Hash", "hash"),
    ("Range", ""),
    ("RangeInclusive", ""),
    ("Read", "read bytes take chain by_ref"),
    ("Write", "write flush by_ref"),
];

impl Search<'_> {
    /// Whether the node is needed although no path names it.
    pub(super) fn is_implied(&self, id: Id) -> bool {
        let node = &self.index.nodes[id];
        match &node.kind {
            _ if node.acts_unnamed => true,
            Kind::Impl { has_own_items, .. } => *has_own_items && self.applies(id),
            Kind::Member => {
                let mut uses = self.members.range((node.name.clone(), 0)..);
                let is_named = uses.next().is_some_and(|(name, _)| *name == node.name)
                    || self.words.loose().contains(&node.name);
                match self.index.nodes[node.parent].kind {
                    Kind::Trait { .. } => {
                        self.reached[node.parent] && (is_named || self.defined.contains(&node.name))
                    }
                    _ => is_named && self.applies(node.parent),
                }
            }
            Kind::Opaque => self.reached[node.parent],
            _ => false,
        }
    }

    /// The traits and imports that a module's method calls may rely on, with the globs that
    /// bring them there.
    pub(super) fn traits_in_scope(&self) -> Vec<Id> {
        let (index, mut found) = (self.index, Vec::new());
        let has_code = |&id: &Id| self.reached[id] && !index.nodes[id].code.is_empty();
        let code = (0..index.nodes.len()).filter(has_code);
        let mut modules: BTreeSet<Id> = code.map(|id| index.scope(id)).collect();
        // A macro may import from any module.
        let is_module = |&id: &Id| self.reached[id] && matches!(index.nodes[id].kind, Kind::Module);
        if self.words.macros_import {
            modules.extend((0..index.nodes.len()).filter(is_module));
        }
        for module in modules {
            let used_here = self.members.iter().filter(|(_, user)| *user == module);
            let mut used: Vec<&str> = used_here.map(|(name, _)| &**name).collect();
            if !index.is_stand_in(module) {
                used.extend(self.words.loose().iter().map(|word| &**word));
            }
            for holder in index.seen_from(module) {
                let before = found.len();
                found.extend(
                    index
                        .children(holder)
                        .filter(|&id| self.may_offer(id, &used)),
                );
                if found.len() > before {
                    found.extend(index.globs_between(module, holder));
                }
            }
        }
        found
    }

    /// Whether the node may be, or import, a trait with a member among `used`.
    fn may_offer(&self, id: Id, used: &[&str]) -> bool {
        let is_used = |member: &String| member == UNKNOWN || used.contains(&&**member);
        let import = match &self.index.nodes[id].kind {
            Kind::Trait { members } => return members.iter().any(is_used),
            Kind::Import(import) if !import.is_glob() => import,
            _ => return false,
        };
        if let [first, module, .., name] = import.target()
            && ["std", "core", "alloc"].contains(&&**first)
        {
            let has_traits = !WITHOUT_TRAITS.split(' ').any(|it| it == module);
            return match STD_ITEMS.iter().find(|(known, _)| known == name) {
                Some((_, starts)) => (starts.split_whitespace())
                    .any(|start| used.iter().any(|member| member.starts_with(start))),
                None => has_traits && name.starts_with(char::is_uppercase),
            };
        }
        let resolution = self.index.resolve(self.index.scope(id), import.target());
        let is_std_module = matches!(import.target(), [first, _] if first == "std");
        let mut ends = resolution.ends.iter();
        !is_std_module && !self.index.is_certain(&resolution)
            || ends.any(|&(end, _)| self.may_offer(end, used))
    }

    /// False only if an `impl`'s header surely holds a type or a trait that is not reached.
    fn applies(&self, id: Id) -> bool {
        let (index, scope) = (self.index, self.index.scope(id));
        let Kind::Impl { header, .. } = &index.nodes[id].kind else {
            return false;
        };
        let is_type = |&(end, remaining): &(Id, usize)| {
            remaining == 0 && matches!(index.nodes[end].kind, Kind::Type | Kind::Trait { .. })
        };
        header.iter().all(|paths| {
            let resolutions = paths.iter().map(|path| index.resolve(scope, path));
            // An alias may ignore the arguments that follow it.
            let types = resolutions.take_while(|it| it.ends.iter().all(is_type));
            let mut certain = types.filter(|it| index.is_certain(it));
            certain.all(|it| it.ends.iter().any(|&(end, _)| self.reached[end]))
        })
    }
}
