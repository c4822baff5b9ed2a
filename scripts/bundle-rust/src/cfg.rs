//! Resolving `cfg`, and dropping tests and attributes that a submission does not need.

use anyhow::{Result, ensure};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::crates::Crate;
use crate::text::{self, Edits, range};

const NEEDLESS_IN_LIBRARIES: &[&str] = &[
    "doc",
    "inline",
    "must_use",
    "non_exhaustive",
    "warn",
    "deny",
    "forbid",
];

/// Tells `common::judge` that other code holds answers in a buffer.
pub const OWN_BUFFER: &str = "hdu_own_buffer";

#[derive(PartialEq)]
enum Condition {
    Known(bool),
    /// What only the judge's compiler can tell, such as `windows`.
    Open(String),
}

/// The text with the conditions on its syntax resolved, or `None` if the whole file is turned off.
pub fn resolve(source: &str, owner: &Crate) -> Result<Option<String>> {
    let file = text::parse(source)?;
    let mut resolver = Resolver {
        edits: Edits::new(source),
        owner,
        owners: Vec::new(),
        file_is_off: false,
        has_new_attributes: false,
    };
    resolver.visit_file(&file);
    match resolver {
        Resolver {
            file_is_off: true, ..
        } => Ok(None),
        // What a `cfg_attr` held may be a condition in turn.
        Resolver {
            has_new_attributes: true,
            edits,
            ..
        } => resolve(&edits.apply(), owner),
        Resolver { edits, .. } => Ok(Some(edits.apply())),
    }
}

/// Handles `cfg!(..)`, and the attributes inside macros, which have no syntax tree.
pub fn resolve_in_macros(code: TokenStream, owner: &Crate, edits: &mut Edits) -> Result<()> {
    let mut has_unknown = false;
    text::walk(code, &mut |siblings, place| {
        let (before, TokenTree::Group(group)) = (&siblings[..place], &siblings[place]) else {
            return;
        };
        if let [.., name, _] = before
            && text::ends_with(before, &["!"])
            && owner.cfg.contains("debug_assertions")
            && let Some(kind @ ("" | "_eq" | "_ne")) = name.to_string().strip_prefix("debug_assert")
        {
            edits.replace(range(name), format!("assert{kind}"));
        }
        has_unknown |= text::ends_with(before, &["cfg_select", "!"]);
        let is_macro = text::ends_with(before, &["cfg", "!"]);
        let is_attribute = (place == 1
            || text::ends_with(&before[..place.saturating_sub(1)], &[","]))
            && (text::ends_with(before, &["cfg"]) || text::ends_with(before, &["cfg_attr"]));
        let parts = arguments(group.stream());
        let Some(condition) = parts.first().filter(|_| is_macro || is_attribute) else {
            return;
        };
        let span = range(&condition[0]).start..range(&condition[condition.len() - 1]).end;
        match evaluate(condition, owner) {
            Condition::Known(value) if is_macro && !text::ends_with(before, &[":", "cfg", "!"]) => {
                let call = range(&before[place - 2]).start..range(group).end;
                edits.replace(call, value.to_string());
            }
            Condition::Known(value) => edits.replace(span, if value { "all()" } else { "any()" }),
            Condition::Open(rest) => {
                has_unknown |= rest.contains('$');
                if rest != spell(condition) {
                    edits.replace(span, rest);
                }
            }
        }
    });
    // To the judge's compiler all these are off.
    ensure!(
        !has_unknown || owner.cfg.is_empty(),
        "`{}` has a condition that a macro puts together, which may depend on `{}`: \
        write it out as `cfg(..)`",
        owner.name,
        Vec::from_iter(owner.cfg.iter().cloned()).join("`, `")
    );
    Ok(())
}

fn arguments(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let parts =
        tokens.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
    parts
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

fn spell(tokens: &[TokenTree]) -> String {
    tokens.iter().cloned().collect::<TokenStream>().to_string()
}

fn evaluate(tokens: &[TokenTree], owner: &Crate) -> Condition {
    use Condition::{Known, Open};
    let name = tokens[0].to_string();
    if let [_, TokenTree::Group(group)] = tokens {
        let parts: Vec<Condition> = arguments(group.stream())
            .iter()
            .map(|part| evaluate(part, owner))
            .collect();
        let open: Vec<&str> = parts
            .iter()
            .filter_map(|part| match part {
                Open(rest) => Some(&**rest),
                Known(_) => None,
            })
            .collect();
        let decisive = name == "any";
        return match &*name {
            "not" if open.is_empty() => Known(parts.contains(&Known(false))),
            "all" | "any" if parts.contains(&Known(decisive)) => Known(decisive),
            "all" | "any" if open.is_empty() => Known(!decisive),
            _ => Open(format!("{name}({})", open.join(", "))),
        };
    }
    let value = tokens
        .get(2)
        .map(|value| syn::parse2(value.to_token_stream()));
    let setting = match value {
        None => name.clone(),
        Some(Ok(syn::Lit::Str(value))) => format!("{name}=\"{}\"", value.value()),
        Some(_) => return Open(spell(tokens)),
    };
    match &*name {
        _ if owner.cfg.contains(&setting) => Known(true),
        "hdu_submission" => Known(setting == name || setting == "hdu_submission=\"rust\""),
        "test" | OWN_BUFFER | "doc" | "doctest" | "feature" | "debug_assertions" | "clippy"
        | "miri" => Known(false),
        _ => Open(spell(tokens)),
    }
}

struct Resolver<'a> {
    edits: Edits<'a>,
    owner: &'a Crate,
    /// The nodes being visited. An attribute belongs to the last.
    owners: Vec<&'a dyn ToTokens>,
    file_is_off: bool,
    has_new_attributes: bool,
}

impl Resolver<'_> {
    fn remove_owner(&mut self) {
        match self.owners.last() {
            Some(owner) => self.edits.remove_with_comments(range(*owner)),
            None => self.file_is_off = true,
        }
    }
}

macro_rules! visit_owners {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &'a syn::$node) {
            self.owners.push(node);
            visit::$method(self, node);
            self.owners.pop();
        }
    )*};
}

impl<'a> Visit<'a> for Resolver<'a> {
    visit_owners! {
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm,
        visit_field: Field, visit_field_value: FieldValue, visit_field_pat: FieldPat,
        visit_variant: Variant, visit_fn_arg: FnArg, visit_generic_param: GenericParam
    }

    fn visit_attribute(&mut self, attribute: &'a syn::Attribute) {
        let Some(last) = attribute.path().segments.last() else {
            return;
        };
        let name = last.ident.to_string();
        let parts = attribute
            .meta
            .require_list()
            .map_or(Vec::new(), |list| arguments(list.tokens.clone()));
        let needless = self.owner.module.is_some() && NEEDLESS_IN_LIBRARIES.contains(&&*name);
        match (&*name, parts.split_first()) {
            ("test", _) => self.remove_owner(),
            ("cfg", Some((condition, _))) => match evaluate(condition, self.owner) {
                Condition::Known(true) => self.edits.remove(range(attribute)),
                Condition::Known(false) => self.remove_owner(),
                Condition::Open(_) => {}
            },
            ("cfg_attr", Some((condition, attributes))) => {
                let attributes: Vec<String> =
                    attributes.iter().map(|tokens| spell(tokens)).collect();
                let inner = matches!(attribute.style, syn::AttrStyle::Inner(_));
                let opening = if inner { "#![" } else { "#[" };
                match evaluate(condition, self.owner) {
                    Condition::Known(false) => self.edits.remove(range(attribute)),
                    Condition::Known(true) => {
                        let plain: Vec<String> = attributes
                            .iter()
                            .map(|one| format!("{opening}{one}]"))
                            .collect();
                        self.edits.replace(range(attribute), plain.join(" "));
                        self.has_new_attributes = true;
                    }
                    Condition::Open(rest) => {
                        let new = format!("{opening}cfg_attr({rest}, {})]", attributes.join(", "));
                        self.edits.replace(range(attribute), new);
                    }
                }
            }
            ("fastout", _) => self.edits.replace(range(attribute.path()), "fastout"),
            _ if needless => self.edits.remove(range(attribute)),
            _ => {}
        }
    }
}
