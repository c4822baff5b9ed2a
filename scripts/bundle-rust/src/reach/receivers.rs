//! Which types a method call may be on. Code can hold a value of a type only if
//! some chain of names leads there, so `.len()` in `judge` keeps no `Table::len`.

use std::collections::HashSet;

use super::Search;
use crate::index::{Id, Kind};
use crate::mentions::Mention;

impl Search<'_> {
    /// Whether any code reached so far may call `.method()` on a `receiver`.
    pub(super) fn may_call(&self, method: &str, receiver: Id) -> bool {
        let calls = |mention: &Mention| matches!(mention, Mention::Method(name) if name == method);
        let nodes = self.index.nodes.iter().enumerate();
        nodes
            .filter(|&(id, node)| self.reached[id] && node.mentions.iter().any(calls))
            // A macro's arguments may be of any type.
            .any(|(id, node)| matches!(node.kind, Kind::Macro) || self.leads_to(id, receiver))
    }

    fn leads_to(&self, start: Id, goal: Id) -> bool {
        let nodes = &self.index.nodes;
        let (mut seen, mut pending) = (HashSet::new(), vec![start]);
        while let Some(id) = pending.pop() {
            if !self.reached[id] || !seen.insert(id) {
                continue;
            }
            pending.push(nodes[id].parent);
            pending.extend(&self.links[id]);
            let children = self.index.children(id);
            match nodes[id].kind {
                // What a macro defines there has no name in the index.
                Kind::Module => pending
                    .extend(children.filter(|&child| matches!(nodes[child].kind, Kind::Opaque))),
                _ => pending.extend(children),
            }
            if matches!(nodes[id].kind, Kind::Type | Kind::Trait { .. }) {
                let implements = |&other: &Id| {
                    matches!(nodes[other].kind, Kind::Impl { .. })
                        && self.links[other].contains(&id)
                };
                pending.extend((0..nodes.len()).filter(implements));
            }
        }
        seen.contains(&goal)
    }
}
