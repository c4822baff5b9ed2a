//! Rewriting a crate so that it can share one file with the others.

use anyhow::{Result, ensure};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::imports;
use crate::text::{self, Edits, ends_with, range, starts_with};

#[derive(Clone, Copy, PartialEq)]
pub enum Role<'a> {
    Solution,
    Library(&'a str),
}

/// A library as a module. What pruning leaves may have fields or variants to spare.
pub fn module(name: &str, body: &str) -> Result<String> {
    Ok(format!(
        "\n#[allow(unused)]\nmod {name} {{\n{}\n}}\n",
        text::indent(body, 4)?
    ))
}

/// `crates` are the names that will be modules at the file's root.
pub fn link(source: &str, role: Role, crates: &[&str]) -> Result<String> {
    let file = text::parse(source)?;
    let mut items = Items {
        edits: Edits::new(source),
        role,
        crates,
        exported_macros: Vec::new(),
    };
    items.visit_file(&file);
    let (source, exported_macros) = (items.edits.apply(), items.exported_macros);

    let mut paths = Paths {
        edits: Edits::new(&source),
        role,
        crates,
        exported_macros: &exported_macros,
    };
    for item in text::parse(&source)?.items {
        if let (syn::Item::Mod(module), Role::Solution) = (&item, role) {
            let name = module.ident.to_string();
            ensure!(
                !crates.contains(&&*name),
                "module `{name}` has the name of a crate: rename it"
            );
        }
        // A macro may be expanded in any module.
        let at_root =
            role == Role::Solution && !matches!(item, syn::Item::Mod(_) | syn::Item::Macro(_));
        paths.rewrite(item.to_token_stream(), at_root, false);
    }
    let mut linked = paths.edits.apply();
    if let Role::Library(library) = role {
        for name in &exported_macros {
            linked += &format!("\npub use crate::{library}_{name} as {name};\n");
        }
    }
    Ok(linked)
}

struct Items<'a> {
    edits: Edits<'a>,
    role: Role<'a>,
    crates: &'a [&'a str],
    exported_macros: Vec<String>,
}

impl Visit<'_> for Items<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let all = imports::flatten(&item.tree);
        let mut kept = all.clone();
        kept.retain(|import| match &import.path[..] {
            [name] => import.rename.is_some() || !self.crates.contains(&&**name),
            path => path != ["proconio", "fastout"],
        });
        if kept.len() < all.len() {
            imports::rewrite(item, &kept, &mut self.edits);
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let name = item.ident.to_string();
        if !self.crates.contains(&&*name) {
            // As an import, it is refused like any other unknown crate.
            if !["std", "core", "alloc", "self"].contains(&&*name) {
                self.edits.replace(range(item), format!("use {name};"));
            }
            return;
        }
        match &item.rename {
            Some((_, rename)) => self
                .edits
                .replace(range(item), format!("use {name} as {rename};")),
            None if has(&item.attrs, "macro_use") => {
                self.edits
                    .replace(range(item), format!("#[allow(unused)]\nuse {name}::*;"));
            }
            None => self.edits.remove(range(item)),
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if self.role != Role::Solution && has(&item.attrs, "macro_export") {
            self.exported_macros
                .extend(item.ident.as_ref().map(ToString::to_string));
        }
        visit::visit_item_macro(self, item);
    }
}

pub fn has(attributes: &[syn::Attribute], name: &str) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident(name))
}

struct Paths<'a> {
    edits: Edits<'a>,
    role: Role<'a>,
    crates: &'a [&'a str],
    /// These land at the file's root, so they take their library's name as a prefix.
    exported_macros: &'a [String],
}

impl Paths<'_> {
    /// `continued` means that the tokens are the braces of `use a::{..}`.
    fn rewrite(&mut self, stream: TokenStream, at_root: bool, continued: bool) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (place, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..place], &tokens[place + 1..]);
            match token {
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
        if self.crates.contains(&&*name) && (has_colons || in_use) {
            if follows_colons {
                let (outside, colons) = before.split_at(before.len() - 2);
                let start = range(&colons[0]).start;
                // In `a::name` the colons touch what is before them; in `use ::name` they do not.
                let continues = outside.last().is_some_and(|last| {
                    matches!(last, TokenTree::Ident(_)) && range(last).end == start
                });
                if !continues {
                    self.edits.replace(start..start, "crate");
                }
            } else if !at_root && !ends_with(before, &["."]) && !ends_with(before, &["$"]) {
                self.edits.replace(span, format!("crate::{name}"));
            }
        } else if let Role::Library(library) = self.role {
            if name == "crate" && has_colons {
                self.edits.replace(span, format!("crate::{library}"));
            } else if self.exported_macros.contains(&name) && !follows_colons {
                if ends_with(before, &["macro_rules", "!"]) {
                    self.edits.replace(span, format!("{library}_{name}"));
                } else if starts_with(after, &["!"]) && !starts_with(after, &["!", "="])
                    || in_use && starts_with(after, &["as"])
                {
                    self.edits.replace(span, format!("crate::{library}_{name}"));
                } else if in_use && starts_with(after, &[";"]) {
                    self.edits
                        .replace(span, format!("crate::{library}_{name} as {name}"));
                }
            }
        }
    }
}
