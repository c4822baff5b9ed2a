//! What the user's own macros may name. They are not expanded, so a word in the body or the
//! arguments of one may become any part of any path, or any method.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::Search;
use crate::index::{Id, Index, Kind};
use crate::stand_ins;
use crate::text::{self, ends_with, plain, starts_with, words};

/// These leave their arguments as they are, so paths in them mean what they say.
const STD_MACROS: &str = "assert assert_eq assert_ne concat dbg debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println thread_local \
    todo unimplemented unreachable vec write writeln";

#[derive(Default)]
pub struct Words {
    /// The user's macros that are items of a module.
    macros: HashMap<String, Vec<Id>>,
    /// The names that the user gives to any macro, or to an import.
    taken: HashSet<String>,
    in_macros: BTreeSet<String>,
    anywhere: BTreeSet<String>,
    /// After a `use` inside a macro, no path is known for sure.
    pub macros_import: bool,
    /// The modules in which a word has been looked up.
    tried: HashSet<(Id, String)>,
}

impl Words {
    pub fn new(index: &Index) -> Self {
        let mut words = Self::default();
        for (id, node) in index.nodes.iter().enumerate() {
            match &node.kind {
                _ if index.is_stand_in(id) => continue,
                Kind::Macro => {
                    words.macros.entry(node.name.clone()).or_default().push(id);
                    words.taken.insert(node.name.clone());
                }
                Kind::Import(import) => words.taken.extend(import.rename.clone()),
                _ => {}
            }
            text::walk(node.code.clone(), &mut |siblings, place| {
                if ends_with(&siblings[..place], &["macro_rules", "!"]) {
                    words.taken.insert(plain(&siblings[place]));
                }
            });
        }
        words
    }

    pub fn macros_named(&self, name: &str) -> &[Id] {
        self.macros.get(name).map_or(&[], |ids| ids)
    }

    /// The words that may be anywhere.
    pub fn loose(&self) -> &BTreeSet<String> {
        if self.macros_import {
            &self.anywhere
        } else {
            &self.in_macros
        }
    }

    /// Takes in the words of a node that is reached.
    pub fn read(&mut self, index: &Index, id: Id) {
        let node = &index.nodes[id];
        if index.is_stand_in(id) {
            return;
        }
        self.anywhere.extend(words(node.code.clone()));
        match &node.kind {
            Kind::Import(import) => self.anywhere.extend(import.path.iter().map(plain)),
            Kind::Macro => self.loosen(node.code.clone()),
            _ => text::walk(node.code.clone(), &mut |siblings, place| {
                let (before, TokenTree::Group(group)) = (&siblings[..place], &siblings[place])
                else {
                    return;
                };
                if self.opens_own_macro(before) {
                    self.loosen(group.stream());
                } else if ends_with(before, &["!"]) {
                    self.note_imports(group.stream());
                }
            }),
        }
    }

    fn opens_own_macro(&self, before: &[TokenTree]) -> bool {
        match before {
            [rest @ .., TokenTree::Ident(_)] => ends_with(rest, &["macro_rules", "!"]),
            [.., TokenTree::Ident(name), _] if ends_with(before, &["!"]) => {
                let is_keyword = syn::parse2::<syn::Ident>(quote::quote!(#name)).is_err();
                let known = [STD_MACROS, stand_ins::MACROS[0], stand_ins::MACROS[1]];
                let mut known = known.iter().flat_map(|names| names.split_whitespace());
                self.taken.contains(&plain(name)) || !is_keyword && !known.any(|it| name == it)
            }
            _ => false,
        }
    }

    fn loosen(&mut self, code: TokenStream) {
        self.in_macros.extend(words(code.clone()));
        self.note_imports(code);
    }

    fn note_imports(&mut self, code: TokenStream) {
        text::walk(code, &mut |siblings, place| {
            let rest = &siblings[place..];
            let of_std = [&["use", "std"][..], &["use", ":", ":", "std"]];
            self.macros_import |=
                starts_with(rest, &["use"]) && !of_std.iter().any(|it| starts_with(rest, it));
        });
    }
}

impl Search<'_> {
    /// What each loose word means in each reached module.
    pub(super) fn named_by_macros(&mut self) -> Vec<Id> {
        let (index, mut found) = (self.index, Vec::new());
        let is_module = |&id: &Id| self.reached[id] && matches!(index.nodes[id].kind, Kind::Module);
        let modules: Vec<Id> = (0..index.nodes.len()).filter(is_module).collect();
        for word in self.words.loose().clone() {
            found.extend(self.words.macros_named(&word));
            for &module in &modules {
                if self.words.tried.insert((module, word.clone())) {
                    let resolution = index.resolve(module, std::slice::from_ref(&word));
                    found.extend(resolution.ends.iter().map(|(end, _)| end));
                    found.extend(resolution.through);
                }
            }
        }
        found
    }

    /// Whether a macro call, in a module that nothing names, may make an `impl` that matters.
    /// By the orphan rule, its header would name a type or a trait of this file.
    pub(super) fn may_implement(&self, call: Id) -> bool {
        let (nodes, module) = (&self.index.nodes, self.index.nodes[call].parent);
        if self.reached[call] || !matches!(nodes[call].kind, Kind::Opaque) {
            return false;
        }
        let mut header_words = BTreeSet::new();
        let (mut pending, mut seen) = (vec![call], HashSet::new());
        while let Some(id) = pending.pop() {
            if !seen.insert(id) {
                continue;
            }
            text::walk(nodes[id].code.clone(), &mut |siblings, place| {
                let is_body = |token: &&TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
                let rest = &siblings[place..];
                if starts_with(rest, &["impl"]) {
                    let header = rest.iter().take_while(|token| !is_body(token));
                    header_words.extend(words(header.cloned().collect()));
                } else if starts_with(rest, &["use"]) || starts_with(rest, &["type"]) {
                    let item = rest.iter().take_while(|token| token.to_string() != ";");
                    header_words.extend(words(item.cloned().collect()));
                } else if self.words.opens_own_macro(&siblings[..place]) {
                    header_words.extend(words(siblings[place].clone().into()));
                }
            });
            for word in words(nodes[id].code.clone()) {
                let ends = self.index.resolve(module, std::slice::from_ref(&word)).ends;
                let named = ends.into_iter().map(|(end, _)| end);
                pending.extend(named.filter(|&end| matches!(nodes[end].kind, Kind::Macro)));
                pending.extend(self.words.macros_named(&word));
            }
        }
        header_words
            .iter()
            .any(|word| self.may_be_in_use(module, word))
    }

    /// Whether a word in `module` may stand for a type or a trait that is reached.
    fn may_be_in_use(&self, module: Id, word: &str) -> bool {
        let nodes = &self.index.nodes;
        let is_type = |id: Id| matches!(nodes[id].kind, Kind::Type | Kind::Trait { .. });
        if let &[own] = self.index.named(module, word)
            && is_type(own)
        {
            return self.reached[own];
        }
        let mut namesakes = (0..nodes.len()).filter(|&id| nodes[id].name == word);
        let may_be_made_by_macro = word.starts_with(char::is_uppercase)
            && self.words.in_macros.contains(word)
            && word != "Self";
        may_be_made_by_macro
            || namesakes.any(|id| match &nodes[id].kind {
                Kind::Alias => true,
                Kind::Import(import) => import.rename.is_some(),
                _ => is_type(id) && self.reached[id],
            })
    }
}
