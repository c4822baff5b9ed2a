//! Items that are needed although no path names them: methods, `impl`s and traits in scope.

use super::Search;
use crate::index::{Id, Kind};
use crate::mentions::Mention;

/// Traits of std that are imported for their methods, and how those methods' names begin.
const STD_TRAITS: &[(&str, &str)] = &[
    ("Any", "type_id"),
    ("BufRead", "read lines split fill_buf consume skip_until"),
    ("BuildHasher", "build_hasher hash_one"),
    ("Debug", "fmt"),
    ("Display", "fmt"),
    ("Error", "source"),
    ("FromStr", "from_str"),
    ("Hasher", "finish write"),
    ("IsTerminal", "is_terminal"),
    ("RangeBounds", "start_bound end_bound contains"),
    ("Read", "read bytes take chain by_ref"),
    ("Seek", "seek rewind stream_position"),
    ("Write", "write flush by_ref"),
];

impl Search<'_> {
    /// Whether the node is needed although no path names it.
    pub(super) fn is_implied(&self, id: Id) -> bool {
        let (node, names) = (&self.index.nodes[id], &self.names);
        let parent = &self.index.nodes[node.parent];
        match &node.kind {
            Kind::Impl { of_trait, .. } => !of_trait.is_empty() && self.applies(id),
            Kind::Member { .. } if matches!(parent.kind, Kind::Trait { .. }) => {
                self.reached[node.parent]
                    && (names.any.contains(&node.name) || names.defined.contains(&node.name))
            }
            Kind::Member { takes_self } => {
                let own_type = self.own_type(node.parent);
                let named = *takes_self
                    && names.methods.contains(&node.name)
                    && own_type
                        .is_none_or(|own| self.reached[own] && self.may_call(&node.name, own))
                    || names.of_any_type.contains(&node.name)
                    || match own_type {
                        Some(own) => names.of_type.contains(&(own, node.name.clone())),
                        None => names.any.contains(&node.name),
                    };
                named && self.applies(node.parent)
            }
            _ if !self.reached[node.parent] => false,
            Kind::Opaque => true,
            Kind::Import { import, private } if import.is_glob() => {
                *private || self.index.glob_modules(id, &[]).is_empty()
            }
            Kind::Import {
                import,
                private: true,
            } => match self.trait_members(id) {
                Some(members) => members.iter().any(|name| names.any.contains(name)),
                None => import.name() == "_" || self.is_std_trait_in_use(import.target()),
            },
            _ => false,
        }
    }

    fn is_std_trait_in_use(&self, path: &[String]) -> bool {
        let [first, .., name] = path else {
            return false;
        };
        let mut used = self.names.any.iter();
        match STD_TRAITS.iter().find(|(known, _)| known == name) {
            _ if first != "std" && first != "core" => false,
            Some((_, starts)) => {
                used.any(|method| starts.split(' ').any(|start| method.starts_with(start)))
            }
            // `Hash`, `Borrow` and the operators are named after their method.
            None => used.any(|method| method.replace('_', "") == name.to_lowercase()),
        }
    }

    /// The members of the trait that the node is, or imports.
    pub(super) fn trait_members(&self, id: Id) -> Option<&[String]> {
        match &self.index.nodes[id].kind {
            Kind::Trait { members } => Some(members),
            Kind::Import { import, .. } => {
                let ends = self
                    .index
                    .resolve(self.index.scope(id), import.target())
                    .ends;
                ends.into_iter()
                    .find_map(|(end, _)| self.trait_members(end))
            }
            _ => None,
        }
    }

    /// Whether every type and trait in an `impl`'s header is reached.
    fn applies(&self, id: Id) -> bool {
        let Kind::Impl { of_trait, of_type } = &self.index.nodes[id].kind else {
            return false;
        };
        let mut named = self
            .items_in(id, of_trait)
            .chain(self.items_in(id, of_type));
        named.all(|item| {
            self.reached[item]
                || !matches!(self.index.nodes[item].kind, Kind::Type | Kind::Trait { .. })
        })
    }

    pub(super) fn own_type(&self, id: Id) -> Option<Id> {
        let Kind::Impl { of_type, .. } = &self.index.nodes[id].kind else {
            return None;
        };
        let first = self.items_in(id, of_type.get(..1)?).next();
        first.filter(|&item| matches!(self.index.nodes[item].kind, Kind::Type))
    }

    fn items_in(&self, id: Id, mentions: &[Mention]) -> impl Iterator<Item = Id> {
        let ends = mentions.iter().flat_map(move |mention| match mention {
            Mention::Path(path) => self.index.resolve(self.index.scope(id), path).ends,
            _ => Vec::new(),
        });
        ends.map(|(end, _)| end)
    }
}
