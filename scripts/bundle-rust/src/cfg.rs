//! Resolving `cfg`, and dropping tests and attributes that a submission does not need.

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::link::Role;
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

#[derive(PartialEq)]
enum Condition {
    Known(bool),
    /// What only the judge's compiler can tell, such as `windows`.
    Open(String),
}

/// The text with its conditions resolved, or `None` if the whole file is turned off.
pub fn resolve(source: &str, role: Role) -> Result<Option<String>> {
    let file = text::parse(source)?;
    let mut resolver = Resolver {
        edits: Edits::new(source),
        role,
        owners: Vec::new(),
        file_is_off: false,
    };
    resolver.visit_file(&file);
    if resolver.file_is_off {
        return Ok(None);
    }
    resolve_in_macros(&resolver.edits.apply()).map(Some)
}

/// Handles `cfg!(..)`, and the `#[cfg(..)]` inside macros, which have no syntax tree.
fn resolve_in_macros(source: &str) -> Result<String> {
    let mut edits = Edits::new(source);
    text::walk(text::tokens(source)?, &mut |siblings, place| {
        let (before, TokenTree::Group(group)) = (&siblings[..place], &siblings[place]) else {
            return;
        };
        let is_macro = text::ends_with(before, &["cfg", "!"]);
        let is_attribute = place == 1 && text::ends_with(before, &["cfg"]);
        if !is_macro && !is_attribute {
            return;
        }
        let span = group.span().byte_range();
        match arguments(group.stream())
            .first()
            .map(|tokens| evaluate(tokens))
        {
            Some(Condition::Known(value))
                if is_macro && !text::ends_with(before, &[":", "cfg", "!"]) =>
            {
                edits.replace(range(&before[place - 2]).start..span.end, value.to_string());
            }
            Some(Condition::Known(value)) => {
                edits.replace(span, if value { "(all())" } else { "(any())" })
            }
            Some(Condition::Open(rest)) => edits.replace(span, format!("({rest})")),
            None => {}
        }
    });
    Ok(edits.apply())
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

fn evaluate(tokens: &[TokenTree]) -> Condition {
    use Condition::{Known, Open};
    let name = tokens[0].to_string();
    if let [_, TokenTree::Group(group)] = tokens {
        let parts: Vec<Condition> = arguments(group.stream())
            .iter()
            .map(|part| evaluate(part))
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
    match &*name {
        "hdu_submission" => Known(
            tokens
                .get(2)
                .is_none_or(|value| value.to_string() == "\"rust\""),
        ),
        "test" | "doc" | "doctest" | "feature" | "clippy" | "miri" => Known(false),
        _ => Open(spell(tokens)),
    }
}

struct Resolver<'a> {
    edits: Edits<'a>,
    role: Role<'a>,
    /// The nodes being visited. An attribute belongs to the last.
    owners: Vec<&'a dyn ToTokens>,
    file_is_off: bool,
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
        let needless = self.role != Role::Solution && NEEDLESS_IN_LIBRARIES.contains(&&*name);
        match (&*name, parts.split_first()) {
            ("test", _) => self.remove_owner(),
            ("cfg", Some((condition, _))) => match evaluate(condition) {
                Condition::Known(true) => self.edits.remove(range(attribute)),
                Condition::Known(false) => self.remove_owner(),
                Condition::Open(_) => {}
            },
            ("cfg_attr", Some((condition, attributes))) => {
                let attributes: Vec<String> =
                    attributes.iter().map(|tokens| spell(tokens)).collect();
                let inner = matches!(attribute.style, syn::AttrStyle::Inner(_));
                let opening = if inner { "#![" } else { "#[" };
                match evaluate(condition) {
                    Condition::Known(false) => self.edits.remove(range(attribute)),
                    Condition::Known(true) => {
                        let plain: Vec<String> = attributes
                            .iter()
                            .map(|one| format!("{opening}{one}]"))
                            .collect();
                        self.edits.replace(range(attribute), plain.join(" "));
                    }
                    Condition::Open(rest) => {
                        let new = format!("{opening}cfg_attr({rest}, {})]", attributes.join(", "));
                        self.edits.replace(range(attribute), new);
                    }
                }
            }
            _ if needless || name == "fastout" => self.edits.remove(range(attribute)),
            _ => {}
        }
    }
}
