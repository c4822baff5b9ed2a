//! Refuses code that would mean something else in one file on a judge than it does under cargo.

use anyhow::{Result, bail};
use cargo_metadata::Edition;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use crate::crates::Crate;
use crate::stand_ins;
use crate::text::{self, ends_with, starts_with};

/// What these macros print goes to stderr, so it is no part of an answer.
const DIAGNOSTICS: &str = "dbg eprint eprintln panic todo unimplemented unreachable";

pub fn check(file: &str, crates: &[Crate]) -> Result<()> {
    let tokens = text::tokens(file)?;
    for item in text::parse(file)?.items {
        let Some(owner) = owner_of(&item, crates) else {
            continue;
        };
        // A template's macro that nothing calls does no harm.
        if let syn::Item::Macro(syn::ItemMacro {
            ident: Some(name), ..
        }) = &item
        {
            let mut uses = 0;
            text::walk(tokens.clone(), &mut |siblings, place| {
                uses += usize::from(matches!(&siblings[place], TokenTree::Ident(it) if it == name));
            });
            if uses == 1 {
                continue;
            }
        }
        if let Some(difference) = find(item.to_token_stream(), owner, false) {
            bail!("in `{}`, {difference}", owner.name);
        }
    }
    Ok(())
}

/// The crate that an item at the file's root comes from, unless it is a stand-in.
pub fn owner_of<'a>(item: &syn::Item, crates: &'a [Crate]) -> Option<&'a Crate> {
    let syn::Item::Mod(module) = item else {
        return crates.first();
    };
    let name = Some(module.ident.to_string());
    let is_stand_in = stand_ins::CRATES.iter().any(|it| module.ident == it);
    let library = crates.iter().find(|it| it.module == name);
    library.or(crates.first()).filter(|_| !is_stand_in)
}

fn find(code: TokenStream, owner: &Crate, is_diagnostic: bool) -> Option<String> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    (0..tokens.len()).find_map(|place| {
        let (before, after) = (&tokens[..place], &tokens[place + 1..]);
        let word = match &tokens[place] {
            TokenTree::Ident(word) => word.to_string(),
            TokenTree::Group(group) => {
                let is_call = |name| ends_with(before, &[name, "!"]);
                let is_diagnostic = is_diagnostic
                    || DIAGNOSTICS.split(' ').any(is_call)
                    || ends_with(before, &[".", "expect"])
                    || ["write", "writeln"].into_iter().any(is_call)
                        && text::words(group.stream()).contains("stderr");
                // After its condition, an assertion has only its message.
                let is_assertion = matches!(before, [.., name, _] if name.to_string().contains("assert"));
                return find(group.stream(), owner, is_diagnostic || is_assertion && ends_with(before, &["!"]));
            }
            _ => return None,
        };
        let arguments = match after {
            [_, TokenTree::Group(group), ..] if starts_with(after, &["!"]) => Some(group.stream()),
            _ => None,
        };
        let is_called = matches!(after.first(), Some(TokenTree::Group(_))) || starts_with(after, &[":", ":", "<"]);
        let is_old = owner.edition < Edition::E2021;
        Some(match (&*word, arguments) {
            ("include" | "include_str" | "include_bytes", Some(_)) => {
                format!("`{word}!` needs a second file: paste its contents in")
            }
            ("env", Some(_)) => "`env!` reads a variable that the judge lacks: write its value".into(),
            ("option_env", Some(name)) if is_set_here(&name) => {
                format!("`option_env!({name})` reads a variable that the judge lacks: write its value")
            }
            ("file" | "line" | "column" | "module_path", Some(it)) if it.is_empty() && !is_diagnostic => {
                format!("`{word}!` has another value in one file: write the value, or use it only in `eprintln!` and panics")
            }
            ("type_name" | "type_name_of_val", _) if is_called && !is_diagnostic && !ends_with(before, &["."]) && !ends_with(before, &["fn"]) => {
                format!("`{word}` has another value in one file: write the name, or use it only in `eprintln!` and panics")
            }
            ("Location", _) if starts_with(after, &[":", ":", "caller"]) && !is_diagnostic => {
                "`Location::caller` has another value in one file: use it only in `eprintln!` and panics".into()
            }
            // Closures capture less from 2021 on, and so drop later; `pat` takes more.
            ("Drop", _) | ("pat", _) if is_old && (starts_with(after, &["for"]) || ends_with(before, &[":"])) => {
                format!("`{word}` may act otherwise in edition {} than in the file's: set `edition = \"2021\"` in its manifest", owner.edition)
            }
            _ => return None,
        })
    })
}

/// One that is not, such as `ONLINE_JUDGE`, is there to tell the judge from this machine.
fn is_set_here(name: &TokenStream) -> bool {
    let name = syn::parse2::<syn::LitStr>(name.clone()).map(|name| name.value());
    name.ok()
        .is_none_or(|name| name.starts_with("CARGO") || std::env::var_os(name).is_some())
}
