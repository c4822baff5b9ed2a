//! Removing what the solution does not reach.

use std::collections::HashMap;

use anyhow::Result;
use quote::ToTokens;
use syn::Item;

use crate::index::Index;
use crate::text::{self, Edits, range};
use crate::{imports, reach};

/// The part of `libraries`, a run of modules, that `solution` needs.
pub fn needed(solution: &str, libraries: &str) -> Result<String> {
    let whole = format!("{solution}\n{libraries}");
    let file = text::parse(&whole)?;
    let index = Index::new(&file);
    let mut pruner = Pruner {
        edits: Edits::new(&whole),
        reached: HashMap::new(),
    };
    for (node, reached) in index
        .nodes
        .iter()
        .zip(reach::reach(&index, solution.len())?)
    {
        pruner.reached.entry(node.start).or_default().push(reached);
    }
    let items = file.items.iter();
    items
        .filter(|item| range(item).start >= solution.len())
        .for_each(|item| pruner.prune(item));
    Ok(pruner.edits.apply().split_off(solution.len()))
}

struct Pruner<'a> {
    edits: Edits<'a>,
    /// By where an item starts. A `use` has a flag for each of its names.
    reached: HashMap<usize, Vec<bool>>,
}

impl Pruner<'_> {
    fn prune(&mut self, item: &Item) {
        self.remove_if_unreached(item);
        match item {
            Item::Mod(module) => module
                .content
                .iter()
                .flat_map(|(_, items)| items)
                .for_each(|item| self.prune(item)),
            Item::Impl(block) => block
                .items
                .iter()
                .for_each(|member| self.remove_if_unreached(member)),
            Item::Trait(block) => block
                .items
                .iter()
                .for_each(|member| self.remove_if_unreached(member)),
            Item::Use(declaration) => {
                let flags = self.reached.get(&range(item).start).into_iter().flatten();
                let names = imports::flatten(&declaration.tree).into_iter().zip(flags);
                let kept: Vec<_> = names
                    .filter_map(|(import, reached)| reached.then_some(import))
                    .collect();
                imports::rewrite(declaration, &kept, &mut self.edits);
            }
            _ => {}
        }
    }

    fn remove_if_unreached(&mut self, item: &impl ToTokens) {
        let range = range(item);
        if self
            .reached
            .get(&range.start)
            .is_some_and(|flags| !flags.contains(&true))
        {
            self.edits.remove_with_comments(range);
        }
    }
}
