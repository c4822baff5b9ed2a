//! Every item of the linked file.

mod resolve;

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::visit::Visit;
use syn::{ImplItem, Item, TraitItem};

use crate::imports::{self, Import};
use crate::mentions::{Mention, mentions};
use crate::stand_ins;
use crate::text::{self, has, plain, range};

pub type Id = usize;
pub const ROOT: Id = 0;

/// The name of a `Kind::Opaque` node, and of a trait's member that a macro makes.
pub const UNKNOWN: &str = "?";

/// With these an item has an effect although nothing names it.
const LINKER_ATTRIBUTES: &str = "export_name global_allocator link_section no_mangle used";

pub enum Kind {
    Module,
    Import(Import),
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait {
        members: Vec<String>,
    },
    Macro,
    /// A function, a constant or a static.
    Value,
    /// A macro call or a foreign block, whose items are not known.
    Opaque,
    /// Holds the paths in its trait, then those in its type.
    Impl {
        header: [Vec<Vec<String>>; 2],
        /// Whether it holds more than its `Member`s.
        has_own_items: bool,
    },
    /// An item of an inherent `impl`, or a trait's method with a body.
    Member,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// The module, `impl` or trait that holds it.
    pub parent: Id,
    /// Where its text starts.
    pub start: usize,
    pub code: TokenStream,
    pub mentions: Vec<Mention>,
    /// Declared inside a function, and counted as its module's own.
    pub is_local: bool,
    /// Whether it has an effect of its own, such as an `impl` in its body.
    pub acts_unnamed: bool,
}

#[derive(Default)]
pub struct Index {
    pub nodes: Vec<Node>,
    /// By module and name. Types, values and macros share one namespace, which
    /// can only keep too much.
    names: HashMap<(Id, String), Vec<Id>>,
    globs: HashMap<Id, Vec<Id>>,
}

impl Index {
    pub fn new(file: &syn::File) -> Self {
        let mut index = Self::default();
        index.add(Kind::Module, "crate", ROOT, 0, TokenStream::new());
        file.items
            .iter()
            .for_each(|item| index.add_item(item, ROOT));
        index.resolve_globs();
        index
    }

    fn add(
        &mut self,
        kind: Kind,
        name: impl ToString,
        parent: Id,
        start: usize,
        code: TokenStream,
    ) -> Id {
        let (id, name) = (self.nodes.len(), plain(&name));
        self.add_name(parent, &name, id);
        let acts_unnamed = matches!(kind, Kind::Value | Kind::Member | Kind::Impl { .. })
            && (name == "_" || acts_unnamed(&code));
        self.nodes.push(Node {
            kind,
            name,
            parent,
            start,
            mentions: mentions(code.clone()),
            code,
            is_local: false,
            acts_unnamed,
        });
        id
    }

    fn add_name(&mut self, module: Id, name: &impl ToString, id: Id) {
        self.names
            .entry((module, plain(name)))
            .or_default()
            .push(id);
    }

    fn add_item(&mut self, item: &Item, module: Id) {
        let (start, code) = (range(item).start, item.to_token_stream());
        if !matches!(item, Item::Mod(_) | Item::Use(_)) {
            let first = self.nodes.len();
            syn::visit::visit_item(&mut InnerItems(self, module), item);
            (self.nodes[first..].iter_mut()).for_each(|node| node.is_local = true);
        }
        let (kind, name) = match item {
            Item::Mod(inner) => {
                let id = self.add(Kind::Module, &inner.ident, module, start, quote!());
                let items = inner.content.iter().flat_map(|(_, items)| items);
                return items.for_each(|item| self.add_item(item, id));
            }
            Item::Use(item) => {
                for import in imports::flatten(&item.tree) {
                    let name = import.name().to_owned();
                    self.add(Kind::Import(import), name, module, start, quote!());
                }
                return;
            }
            Item::Impl(item) => return self.add_impl(item, module),
            Item::Trait(item) => return self.add_trait(item, module),
            Item::Macro(item) => return self.add_macro(item, module),
            Item::Struct(item) => (Kind::Type, &item.ident),
            Item::Enum(item) => (Kind::Type, &item.ident),
            Item::Union(item) => (Kind::Type, &item.ident),
            Item::Type(item) => (Kind::Alias, &item.ident),
            Item::Fn(item) => (Kind::Value, &item.sig.ident),
            Item::Const(item) => (Kind::Value, &item.ident),
            Item::Static(item) => (Kind::Value, &item.ident),
            Item::ExternCrate(item) => (
                Kind::Opaque,
                item.rename.as_ref().map_or(&item.ident, |(_, name)| name),
            ),
            _ => {
                self.add(Kind::Opaque, UNKNOWN, module, start, code);
                return;
            }
        };
        self.add(kind, name, module, start, code);
    }

    fn add_macro(&mut self, item: &syn::ItemMacro, module: Id) {
        let (start, body) = (range(item).start, item.mac.tokens.clone());
        if let Some(name) = &item.ident {
            let id = self.add(Kind::Macro, name, module, start, body);
            if has(&item.attrs, "macro_export") {
                self.add_name(ROOT, name, id);
            }
        } else if item.mac.path.is_ident("thread_local") {
            let id = self.add(Kind::Value, "", module, start, body.clone());
            text::walk(body, &mut |siblings, place| {
                if text::ends_with(&siblings[..place], &["static"]) {
                    self.add_name(module, &siblings[place], id);
                }
            });
        } else {
            self.add(Kind::Opaque, UNKNOWN, module, start, quote!(#item));
        }
    }

    fn add_impl(&mut self, item: &syn::ItemImpl, module: Id) {
        let mut shell = item.clone();
        let separable = |member: &mut ImplItem| {
            item.trait_.is_none() && matches!(member, ImplItem::Fn(_) | ImplItem::Const(_))
        };
        let members: Vec<ImplItem> = shell.items.extract_if(.., separable).collect();
        let of_trait = item.trait_.as_ref().map(|(path, _)| path);
        let kind = Kind::Impl {
            header: [of_trait.to_token_stream(), item.self_ty.to_token_stream()]
                .map(|part| header_paths(part, &item.generics)),
            has_own_items: of_trait.is_some() || !shell.items.is_empty(),
        };
        let id = self.add(kind, "", module, range(item).start, quote!(#shell));
        for member in &members {
            let name = match member {
                ImplItem::Fn(function) => &function.sig.ident,
                ImplItem::Const(constant) => &constant.ident,
                _ => continue,
            };
            self.add(Kind::Member, name, id, range(member).start, quote!(#member));
        }
    }

    fn add_trait(&mut self, item: &syn::ItemTrait, module: Id) {
        let members = item.items.iter().filter_map(|member| match member {
            TraitItem::Fn(function) => Some(plain(&function.sig.ident)),
            TraitItem::Const(constant) => Some(plain(&constant.ident)),
            TraitItem::Type(_) => None,
            _ => Some(UNKNOWN.to_owned()),
        });
        let kind = Kind::Trait {
            members: members.collect(),
        };
        let mut shell = item.clone();
        let has_body = |member: &mut TraitItem| matches!(member, TraitItem::Fn(function) if function.default.is_some());
        let provided: Vec<TraitItem> = shell.items.extract_if(.., has_body).collect();
        let id = self.add(kind, &item.ident, module, range(item).start, quote!(#shell));
        for member in &provided {
            if let TraitItem::Fn(function) = member {
                let name = &function.sig.ident;
                self.add(Kind::Member, name, id, range(member).start, quote!(#member));
            }
        }
    }

    pub fn named(&self, module: Id, name: &str) -> &[Id] {
        self.names
            .get(&(module, plain(&name)))
            .map_or(&[], |ids| ids)
    }

    pub fn children(&self, parent: Id) -> impl Iterator<Item = Id> {
        (1..self.nodes.len()).filter(move |&id| self.nodes[id].parent == parent)
    }

    /// The module in which the node's mentions are resolved.
    pub fn scope(&self, id: Id) -> Id {
        let parent = self.nodes[id].parent;
        match self.nodes[parent].kind {
            Kind::Module => parent,
            _ => self.nodes[parent].parent,
        }
    }

    pub fn path_of(&self, id: Id) -> String {
        let Node { name, parent, .. } = &self.nodes[id];
        if *parent == ROOT {
            name.clone()
        } else {
            format!("{}::{name}", self.path_of(*parent))
        }
    }

    pub fn is_stand_in(&self, id: Id) -> bool {
        let node = &self.nodes[id];
        match node.parent {
            ROOT => matches!(node.kind, Kind::Module) && stand_ins::CRATES.contains(&&*node.name),
            parent => self.is_stand_in(parent),
        }
    }
}

/// The types and traits that one half of an `impl`'s header is made of. There are none
/// for sure if it computes a type, as `<A as B>::C` and a macro do.
fn header_paths(part: TokenStream, generics: &syn::Generics) -> Vec<Vec<String>> {
    let mut is_computed = false;
    text::walk(part.clone(), &mut |siblings, place| {
        let token = siblings[place].to_string();
        is_computed |= ["as", "!", "=", ";"].contains(&&*token) || token.starts_with('{');
    });
    let is_parameter = |name: &str| generics.type_params().any(|it| plain(&it.ident) == name);
    let paths = mentions(part).into_iter().filter_map(|it| match it {
        Mention::Path(path) if !is_computed && !is_parameter(&path[0]) => Some(path),
        _ => None,
    });
    paths.collect()
}

fn acts_unnamed(code: &TokenStream) -> bool {
    let mut acts = false;
    for token in code.clone() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let is_attribute = group.delimiter() == proc_macro2::Delimiter::Bracket;
        text::walk(group.stream(), &mut |siblings, place| {
            let TokenTree::Ident(word) = &siblings[place] else {
                return;
            };
            // A block's `impl` starts a statement, and a type's follows `:`, `&`, `<` or `->`.
            let follows_mark = place > 0
                && matches!(&siblings[place - 1], TokenTree::Punct(mark) if mark.as_char() != ';');
            let is_type = follows_mark || text::ends_with(&siblings[..place], &["mut"]);
            acts |= word == "impl" && !is_type && has_block(&siblings[place..]);
            acts |= is_attribute && LINKER_ATTRIBUTES.split(' ').any(|it| word == it);
        });
    }
    acts
}

fn has_block(tokens: &[TokenTree]) -> bool {
    (tokens.iter()).any(|token| token.to_string().starts_with('{'))
}

/// Counts the imports, aliases and modules inside a function as its module's own.
struct InnerItems<'a>(&'a mut Index, Id);

impl Visit<'_> for InnerItems<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(_) | Item::Type(_) | Item::Mod(_) => self.0.add_item(item, self.1),
            _ => syn::visit::visit_item(self, item),
        }
    }
}
