//! `use` declarations as flat lists, and back.

use syn::{ItemUse, UseTree};

use crate::text::{Edits, range};

/// One name that a `use` brings in. A glob's path ends with `*`.
#[derive(Clone, PartialEq)]
pub struct Import {
    pub path: Vec<String>,
    pub rename: Option<String>,
}

impl Import {
    /// The path of the thing imported, without a closing `self` or `*`.
    pub fn target(&self) -> &[String] {
        match self.path.split_last() {
            Some((last, rest)) if last == "*" || (last == "self" && !rest.is_empty()) => rest,
            _ => &self.path,
        }
    }

    pub fn is_glob(&self) -> bool {
        self.path.last().is_some_and(|last| last == "*")
    }

    pub fn name(&self) -> &str {
        let name = self.rename.as_ref().or(self.target().last());
        name.filter(|_| !self.is_glob()).map_or("*", |name| name)
    }
}

pub fn flatten(tree: &UseTree) -> Vec<Import> {
    let leaf = |name: String, rename| {
        vec![Import {
            path: vec![name],
            rename,
        }]
    };
    match tree {
        UseTree::Name(name) => leaf(name.ident.to_string(), None),
        UseTree::Rename(name) => leaf(name.ident.to_string(), Some(name.rename.to_string())),
        UseTree::Glob(_) => leaf("*".into(), None),
        UseTree::Group(group) => group.items.iter().flat_map(flatten).collect(),
        UseTree::Path(path) => {
            let mut imports = flatten(&path.tree);
            for import in &mut imports {
                import.path.insert(0, path.ident.to_string());
            }
            imports
        }
    }
}

/// Makes `item` import only `kept`.
pub fn rewrite(item: &ItemUse, kept: &[Import], edits: &mut Edits) {
    if kept.is_empty() {
        edits.remove_with_comments(range(item));
    } else {
        edits.replace(range(&item.tree), spell(kept, 0));
    }
}

fn spell(imports: &[Import], depth: usize) -> String {
    let same_branch = |a: &Import, b: &Import| {
        a.path[depth] == b.path[depth] && a.path.len().min(b.path.len()) > depth + 1
    };
    let branches: Vec<String> = imports
        .chunk_by(same_branch)
        .map(|branch| match branch {
            [only] => {
                let whole = only.is_glob() || only.target().len() <= depth;
                let path = if whole { &only.path } else { only.target() }[depth..].join("::");
                only.rename
                    .iter()
                    .fold(path, |path, name| format!("{path} as {name}"))
            }
            _ => format!("{}::{}", branch[0].path[depth], spell(branch, depth + 1)),
        })
        .collect();
    match &branches[..] {
        [only] => only.clone(),
        _ => format!("{{{}}}", branches.join(", ")),
    }
}
