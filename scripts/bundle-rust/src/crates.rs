//! The crates that go into one file, and the names that they have there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use cargo_metadata::Edition;
use syn::visit::{self, Visit};

use crate::imports::{self, Import};
use crate::{stand_ins, text};

/// The solution, or a library that it uses.
#[derive(Clone)]
pub struct Crate {
    pub name: String,
    /// The module that a library becomes. The solution is the file's root.
    pub module: Option<String>,
    pub root: PathBuf,
    pub edition: Edition,
    /// What is on for this crate alone, such as `feature="fast"`.
    pub cfg: BTreeSet<String>,
    /// The module of each dependency, by the name that this crate calls it.
    pub dependencies: BTreeMap<String, String>,
}

/// Fails if a path that starts with a dependency's name may mean something else in `owner`.
pub fn check_names(
    owner: &Crate,
    source: &str,
    crates: &[Crate],
    sources: &[String],
) -> Result<()> {
    let (file, mut declared) = (text::parse(source)?, Declared::default());
    declared.visit_file(&file);
    for item in file.items.iter().filter(|_| owner.module.is_none()) {
        if let syn::Item::Mod(module) = item {
            let name = module.ident.to_string();
            ensure!(
                !stand_ins::CRATES.contains(&&*name)
                    && crates.iter().all(|it| it.module.as_ref() != Some(&name)),
                "module `{name}` has the name of a crate: rename it"
            );
        }
    }
    let mut modules = declared.modules;
    for (library, source) in crates.iter().zip(sources) {
        let is_library = |name| {
            library.module.is_some() && owner.dependencies.get(name) == library.module.as_ref()
        };
        if (declared.imports.iter()).any(|it| it.is_glob() && is_library(&it.path[0])) {
            modules.extend(text::words_between(
                &["pub", "mod"],
                text::tokens(source)?,
                &[],
            ));
        }
    }
    let all_modules = || sources.iter().flat_map(|source| text::tokens(source).ok());
    for import in declared
        .imports
        .iter()
        .filter(|it| it.target() != [it.name()])
    {
        // A function may share a crate's name, as in `use gcd::gcd`.
        let last = import.target().last().cloned().unwrap_or_default();
        if owner.dependencies.contains_key(import.name())
            && (owner.dependencies.contains_key(&last) && import.rename.is_some()
                || all_modules()
                    .any(|code| text::words_between(&["mod"], code, &[]).contains(&last)))
        {
            modules.insert(import.name().to_owned());
        }
    }
    modules.retain(|name| owner.dependencies.contains_key(name));
    if modules.is_empty() {
        return Ok(());
    }
    let mut starts = BTreeSet::new();
    text::walk(text::tokens(source)?, &mut |siblings, place| {
        if text::starts_with(&siblings[place + 1..], &[":", ":"])
            && !text::ends_with(&siblings[..place], &[":", ":"])
        {
            starts.insert(text::plain(&siblings[place]));
        }
    });
    if let Some(name) = modules.intersection(&starts).next() {
        let owner = &owner.name;
        bail!("in `{owner}`, module `{name}` has the name of a crate: rename it");
    }
    Ok(())
}

#[derive(Default)]
struct Declared {
    modules: BTreeSet<String>,
    imports: Vec<Import>,
}

impl Visit<'_> for Declared {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.modules.insert(text::plain(&module.ident));
        visit::visit_item_mod(self, module);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.imports.extend(imports::flatten(&item.tree));
    }
}
