//! Every item of the linked file.

mod resolve;

use std::collections::HashMap;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::visit::Visit;
use syn::{ImplItem, Item, TraitItem};

use crate::imports::{self, Import};
use crate::link::has;
use crate::mentions::{Mention, mentions};
use crate::text::{self, range};

pub type Id = usize;
pub const ROOT: Id = 0;

pub enum Kind {
    Module,
    Import {
        import: Import,
        private: bool,
    },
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
    /// Holds the mentions in its trait, then those in its type.
    Impl {
        of_trait: Vec<Mention>,
        of_type: Vec<Mention>,
    },
    /// An item of an inherent `impl`, or a trait's method with a body.
    Member {
        takes_self: bool,
    },
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// The module, `impl` or trait that holds it.
    pub parent: Id,
    /// Where its text starts.
    pub start: usize,
    pub mentions: Vec<Mention>,
}

pub struct Index {
    pub nodes: Vec<Node>,
    /// By module and name. Types, values and macros share one namespace, which
    /// can only keep too much.
    names: HashMap<(Id, String), Vec<Id>>,
}

impl Index {
    pub fn new(file: &syn::File) -> Self {
        let mut index = Self {
            nodes: Vec::new(),
            names: HashMap::new(),
        };
        index.add(Kind::Module, "crate", ROOT, 0, TokenStream::new());
        file.items
            .iter()
            .for_each(|item| index.add_item(item, ROOT));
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
        let (id, name) = (self.nodes.len(), name.to_string());
        self.names
            .entry((parent, name.clone()))
            .or_default()
            .push(id);
        self.nodes.push(Node {
            kind,
            name,
            parent,
            start,
            mentions: mentions(code),
        });
        id
    }

    fn add_item(&mut self, item: &Item, module: Id) {
        let (start, code) = (range(item).start, item.to_token_stream());
        if !matches!(item, Item::Mod(_) | Item::Use(_)) {
            syn::visit::visit_item(
                &mut InnerItems {
                    index: self,
                    module,
                },
                item,
            );
        }
        let (kind, name) = match item {
            Item::Mod(inner) => {
                let id = self.add(
                    Kind::Module,
                    &inner.ident,
                    module,
                    start,
                    TokenStream::new(),
                );
                let items = inner.content.iter().flat_map(|(_, items)| items);
                return items.for_each(|item| self.add_item(item, id));
            }
            Item::Use(item) => {
                for import in imports::flatten(&item.tree) {
                    let (name, private) = (
                        import.name().to_owned(),
                        matches!(item.vis, syn::Visibility::Inherited),
                    );
                    self.add(
                        Kind::Import { import, private },
                        name,
                        module,
                        start,
                        TokenStream::new(),
                    );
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
                self.add(Kind::Opaque, "", module, start, code);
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
                self.names
                    .entry((ROOT, name.to_string()))
                    .or_default()
                    .push(id);
            }
        } else if item.mac.path.is_ident("thread_local") {
            let id = self.add(Kind::Value, "", module, start, body.clone());
            text::walk(body, &mut |siblings, place| {
                if text::ends_with(&siblings[..place], &["static"]) {
                    self.names
                        .entry((module, siblings[place].to_string()))
                        .or_default()
                        .push(id);
                }
            });
        } else {
            self.add(Kind::Opaque, "", module, start, item.to_token_stream());
        }
    }

    fn add_impl(&mut self, item: &syn::ItemImpl, module: Id) {
        let of_trait = item
            .trait_
            .as_ref()
            .map_or(Vec::new(), |(path, _)| mentions(path.to_token_stream()));
        let kind = Kind::Impl {
            of_trait,
            of_type: mentions(item.self_ty.to_token_stream()),
        };
        let mut shell = item.clone();
        let separable = |member: &mut ImplItem| {
            item.trait_.is_none() && matches!(member, ImplItem::Fn(_) | ImplItem::Const(_))
        };
        let members: Vec<ImplItem> = shell.items.extract_if(.., separable).collect();
        let id = self.add(kind, "", module, range(item).start, quote!(#shell));
        for member in &members {
            let (name, takes_self) = match member {
                ImplItem::Fn(function) => (&function.sig.ident, function.sig.receiver().is_some()),
                ImplItem::Const(constant) => (&constant.ident, false),
                _ => continue,
            };
            self.add(
                Kind::Member { takes_self },
                name,
                id,
                range(member).start,
                quote!(#member),
            );
        }
    }

    fn add_trait(&mut self, item: &syn::ItemTrait, module: Id) {
        let members = item.items.iter().filter_map(|member| match member {
            TraitItem::Fn(function) => Some(function.sig.ident.to_string()),
            TraitItem::Const(constant) => Some(constant.ident.to_string()),
            _ => None,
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
                let kind = Kind::Member {
                    takes_self: function.sig.receiver().is_some(),
                };
                self.add(
                    kind,
                    &function.sig.ident,
                    id,
                    range(member).start,
                    quote!(#member),
                );
            }
        }
    }

    pub fn named(&self, module: Id, name: &str) -> &[Id] {
        self.names
            .get(&(module, name.to_owned()))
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
}

/// Counts the imports, aliases and modules inside a function as its module's own.
struct InnerItems<'a> {
    index: &'a mut Index,
    module: Id,
}

impl Visit<'_> for InnerItems<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(_) | Item::Type(_) | Item::Mod(_) => self.index.add_item(item, self.module),
            _ => syn::visit::visit_item(self, item),
        }
    }
}
