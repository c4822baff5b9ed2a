//! `cfg`, `crate` and `pub(crate)` are about the crate that they are compiled in, which for an
//! exported macro is the one that calls it. In one file they must be spelled out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use cargo_metadata::Edition;
use proc_macro2::TokenTree;
use syn::visit::Visit;

use crate::crates::Crate;
use crate::text::{self, Edits, ends_with, has, range, starts_with, words_between};
use crate::{cfg, stand_ins};

/// The name and the place of each `#[macro_export]` macro.
pub fn macros(file: &syn::File) -> Vec<(String, Range<usize>)> {
    struct Finder(Vec<(String, Range<usize>)>);
    impl Visit<'_> for Finder {
        fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
            if let (Some(name), true) = (&item.ident, has(&item.attrs, "macro_export")) {
                self.0.push((name.to_string(), range(item)));
            }
        }
    }
    let mut finder = Finder(Vec::new());
    finder.visit_file(file);
    finder.0
}

/// The source of each of `crates`, made independent of the crate that it is in.
pub fn localise(crates: &[Crate], sources: &[String]) -> Result<Vec<String>> {
    // Each source, cut into plain code and exported macros, with the macros that each part calls.
    let mut parts = Vec::new();
    for (owner, source) in sources.iter().enumerate() {
        let (mut spans, mut rest) = (macros(&text::parse(source)?), Edits::new(source));
        spans.retain(|_| owner > 0);
        for (name, span) in spans {
            parts.push((
                owner,
                Some((name, span.clone())),
                source[span.clone()].to_owned(),
            ));
            // Blanked, so that every other place stays where it is.
            rest.replace(span.clone(), " ".repeat(span.len()));
        }
        parts.push((owner, None, rest.apply()));
    }
    let mut callers: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    let mut calls = Vec::new();
    for (owner, exported, code) in &parts {
        let code = text::tokens(code)?;
        // Under another name, any crate may call it.
        for name in words_between(&[], code.clone(), &["as"]) {
            callers.entry(name).or_default().extend(0..=*owner);
        }
        calls.push((owner, exported, words_between(&[], code, &["!"])));
    }
    // A macro that an exported one calls is compiled where that one is.
    for _ in 0..parts.len() {
        for (owner, exported, called) in &calls {
            let from = match exported {
                Some((name, _)) => callers.get(name).cloned().unwrap_or_default(),
                None => BTreeSet::from([**owner]),
            };
            for name in called {
                callers.entry(name.clone()).or_default().extend(&from);
            }
        }
    }

    let mut edits: Vec<Edits> = sources.iter().map(|source| Edits::new(source)).collect();
    for (owner, exported, code) in &parts {
        let Some((name, span)) = exported else {
            spell_out(code, &crates[*owner], true, &mut edits[*owner])?;
            continue;
        };
        let mut versions = BTreeSet::new();
        for &caller in callers.get(name).into_iter().flatten() {
            let mut version = Edits::new(code);
            spell_out(code, &crates[caller], false, &mut version)?;
            versions.insert(version.apply());
        }
        ensure!(
            versions.len() <= 1,
            "`{name}!` of `{}` is called from crates in which its `cfg` or its `crate::` means \
            different things: write `$crate::`, and put the `cfg` on the macro's definition",
            crates[*owner].name
        );
        if let Some(version) = versions.pop_first() {
            edits[*owner].replace(span.clone(), version);
        }
    }
    Ok(edits.into_iter().map(Edits::apply).collect())
}

/// With `is_own`, the code is also written in `owner`.
fn spell_out(code: &str, owner: &Crate, is_own: bool, edits: &mut Edits) -> Result<()> {
    cfg::resolve_in_macros(text::tokens(code)?, owner, edits)?;
    let root = (owner.module.as_ref()).map_or("crate".into(), |name| format!("crate::{name}"));
    text::walk(text::tokens(code)?, &mut |siblings, place| {
        let (before, token, after) = (&siblings[..place], &siblings[place], &siblings[place + 1..]);
        let word = match token {
            TokenTree::Ident(word) => word.to_string(),
            // A method, a field or a glob's name that is private must not be found first.
            TokenTree::Group(group) if ends_with(before, &["pub"]) => {
                if is_own && owner.module.is_some() && group.stream().to_string() == "crate" {
                    edits.replace(range(group), format!("(in {root})"));
                }
                return;
            }
            _ => return,
        };
        if word == "crate" && !ends_with(before, &["$"]) {
            if starts_with(after, &[":", ":"]) || starts_with(after, &["as"]) {
                edits.replace(range(token), root.clone());
            }
        } else if owner.edition == Edition::E2015
            && ends_with(before, &["use"])
            && !["std", "core", "self", "super", "crate"].contains(&&*word)
            && !owner.dependencies.contains_key(&word)
        {
            edits.replace(range(token), format!("{root}::{word}"));
        }
    });
    Ok(())
}

/// The module of each macro that `#[macro_use] extern crate` gives to the whole of `owner`.
pub fn brought_in(
    owner: &Crate,
    source: &str,
    crates: &[Crate],
    sources: &[String],
) -> Result<BTreeMap<String, String>> {
    let mut found = BTreeMap::new();
    if !source.contains("macro_use") {
        return Ok(found);
    }
    for item in text::parse(source)?.items {
        let syn::Item::ExternCrate(item) = item else {
            continue;
        };
        let attribute = item.attrs.iter().find(|it| it.path().is_ident("macro_use"));
        let module = owner.dependencies.get(&item.ident.to_string());
        let (Some(attribute), Some(module)) = (attribute, module) else {
            continue;
        };
        let mut names = Vec::new();
        if let Ok(list) = attribute.meta.require_list() {
            names.extend(text::words(list.tokens.clone()));
        } else if let Some(place) = stand_ins::CRATES.iter().position(|it| it == module) {
            names.extend(stand_ins::MACROS[place].split(' ').map(String::from));
        } else if let Some(place) = crates
            .iter()
            .position(|it| it.module.as_ref() == Some(module))
        {
            names.extend(
                macros(&text::parse(&sources[place])?)
                    .into_iter()
                    .map(|it| it.0),
            );
        }
        found.extend(names.into_iter().map(|name| (name, module.clone())));
    }
    let defined = words_between(&["macro_rules", "!"], text::tokens(source)?, &[]);
    for name in defined {
        ensure!(
            !found.contains_key(&name),
            "`{}` defines `{name}!`, and `#[macro_use] extern crate` brings in another: rename it",
            owner.name
        );
    }
    Ok(found)
}
