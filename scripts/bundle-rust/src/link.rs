//! Rewriting a crate so that it can share one file with the others.

use std::collections::BTreeMap;

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::Visit;

use crate::crates::Crate;
use crate::text::{self, Edits, ends_with, range, starts_with};
use crate::{exported, imports, stand_ins};

/// Points the crate's paths at the modules that its dependencies become. `macros` holds the
/// module of each macro that `#[macro_use] extern crate` brings in.
pub fn link(source: &str, owner: &Crate, macros: &BTreeMap<String, String>) -> Result<String> {
    let mut items = Items {
        edits: Edits::new(source),
        owner,
    };
    items.visit_file(&text::parse(source)?);
    let source = items.edits.apply();

    let file = text::parse(&source)?;
    let mut exported_macros = Vec::new();
    if owner.module.is_some() {
        exported_macros.extend(exported::macros(&file).into_iter().map(|(name, _)| name));
        exported_macros.dedup();
    }
    let mut paths = Paths {
        edits: Edits::new(&source),
        owner,
        exported_macros: &exported_macros,
        imported_macros: macros,
    };
    for item in file.items {
        // A macro may be expanded in any module.
        let at_root =
            owner.module.is_none() && !matches!(item, syn::Item::Mod(_) | syn::Item::Macro(_));
        paths.rewrite(item.to_token_stream(), at_root, false);
    }
    let mut linked = paths.edits.apply();
    if let Some(library) = &owner.module {
        for name in &exported_macros {
            linked += &format!("\npub use crate::{library}_{name} as {name};\n");
        }
    }
    Ok(linked)
}

struct Items<'a> {
    edits: Edits<'a>,
    owner: &'a Crate,
}

impl Visit<'_> for Items<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let module_of = |name: &String| self.owner.dependencies.get(name);
        let is_export =
            self.owner.module.is_some() && !matches!(item.vis, syn::Visibility::Inherited);
        let all = imports::flatten(&item.tree);
        let mut kept = all.clone();
        kept.retain_mut(|import| match &import.path[..] {
            _ if import.rename.is_some() => true,
            [name] if module_of(name).is_some() => {
                import.rename = Some(name.clone());
                is_export
            }
            [name, item] => item != "fastout" || module_of(name).is_none_or(|it| it != "proconio"),
            _ => true,
        });
        if kept != all {
            imports::rewrite(item, &kept, &mut self.edits);
        }
        // A stand-in's macro is not exported, so it can be passed on only within the file.
        let is_its_macro = |import: &imports::Import| match &import.path[..] {
            [name, item] => module_of(name).is_some_and(|it| stand_ins::has_macro(it, item)),
            _ => false,
        };
        if matches!(item.vis, syn::Visibility::Public(_)) && all.iter().any(is_its_macro) {
            self.edits.replace(range(&item.vis), "pub(crate)");
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let (name, visibility) = (item.ident.to_string(), item.vis.to_token_stream());
        let import = match &item.rename {
            _ if ["std", "core", "alloc", "self"].contains(&&*name) => return,
            // As an import, it is refused like any other unknown crate.
            _ if !self.owner.dependencies.contains_key(&name) => format!("use {name};"),
            Some((_, rename)) => format!("{visibility} use {name} as {rename};"),
            None if self.owner.module.is_some() => format!("{visibility} use {name} as {name};"),
            None => return self.edits.remove(range(item)),
        };
        self.edits.replace(range(item), import.trim_start());
    }
}

struct Paths<'a> {
    edits: Edits<'a>,
    owner: &'a Crate,
    /// These land at the file's root, so they take their library's name as a prefix.
    exported_macros: &'a [String],
    imported_macros: &'a BTreeMap<String, String>,
}

impl Paths<'_> {
    /// `continued` means that the tokens are the braces of `use a::{..}`.
    fn rewrite(&mut self, stream: TokenStream, at_root: bool, continued: bool) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (place, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..place], &tokens[place + 1..]);
            match token {
                TokenTree::Group(_) if ends_with(before, &["stringify", "!"]) => {}
                TokenTree::Group(group) => {
                    let continued =
                        group.delimiter() == Delimiter::Brace && ends_with(before, &[":", ":"]);
                    self.rewrite(group.stream(), at_root, continued);
                }
                // A keyword from edition 2024 on.
                TokenTree::Ident(name) if name == "gen" => {
                    let label = ends_with(before, &["'"]);
                    self.edits
                        .replace(range(name), if label { "gen_" } else { "r#gen" });
                }
                TokenTree::Ident(_) if !continued => {
                    self.rewrite_name(before, token, after, at_root)
                }
                _ => {}
            }
        }
    }

    fn rewrite_name(
        &mut self,
        before: &[TokenTree],
        token: &TokenTree,
        after: &[TokenTree],
        at_root: bool,
    ) {
        let (name, span) = (token.to_string(), range(token));
        let (follows_colons, has_colons) = (
            ends_with(before, &[":", ":"]),
            starts_with(after, &[":", ":"]),
        );
        let in_use = ends_with(before, &["use"]);
        let is_call = starts_with(after, &["!"]) && !starts_with(after, &["!", "="]);
        let is_field = ends_with(before, &["."]) && !ends_with(before, &[".", "."]);
        if is_field || ends_with(before, &["$"]) {
            if let (Some(library), "crate") = (&self.owner.module, &*name) {
                self.edits.replace(span, format!("crate::{library}"));
            }
        } else if let Some(module) = self.owner.dependencies.get(&name)
            && (has_colons || in_use)
        {
            if follows_colons {
                let (outside, colons) = before.split_at(before.len() - 2);
                let start = range(&colons[0]).start;
                // In `a::name` the colons touch what is before them; in `use ::name` they do not.
                let continues = outside.last().is_some_and(|last| {
                    matches!(last, TokenTree::Ident(_)) && range(last).end == start
                });
                if !continues {
                    self.edits
                        .replace(start..span.end, format!("crate::{module}"));
                }
            } else if !at_root || *module != name {
                self.edits.replace(span, format!("crate::{module}"));
            }
        } else if follows_colons {
        } else if let Some(module) = self.imported_macros.get(&name).filter(|_| is_call) {
            self.edits.replace(span, format!("crate::{module}::{name}"));
        } else if let Some(library) = &self.owner.module
            && self.exported_macros.contains(&name)
        {
            if ends_with(before, &["macro_rules", "!"]) {
                self.edits.replace(span, format!("{library}_{name}"));
            } else if is_call || in_use && starts_with(after, &["as"]) {
                self.edits.replace(span, format!("crate::{library}_{name}"));
            } else if in_use && starts_with(after, &[";"]) {
                self.edits
                    .replace(span, format!("crate::{library}_{name} as {name}"));
            }
        }
    }
}
