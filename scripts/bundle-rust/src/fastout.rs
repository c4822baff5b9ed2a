//! Writes out what proconio's `#[fastout]` does: in that function alone, `print!` and
//! `println!` go through one buffer, which is flushed on the way out.

use anyhow::Result;
use syn::visit::{self, Visit};

use crate::text::{self, Edits, range};

const BUFFER: &str = "
    // `#[fastout]`
    #[allow(unused)]
    let mut fastout = std::io::BufWriter::new(std::io::stdout().lock());";

pub fn expand(source: &str) -> Result<String> {
    let mut expander = Expander(Edits::new(source));
    expander.visit_file(&text::parse(source)?);
    Ok(expander.0.apply())
}

struct Expander<'a>(Edits<'a>);

impl Expander<'_> {
    fn expand(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        let Some(attribute) = attributes.iter().find(|it| it.path().is_ident("fastout")) else {
            return;
        };
        self.0.remove(range(attribute));
        // The macros are defined in place, since those that a macro defines cannot shadow std's.
        let mut opening = BUFFER.to_owned();
        for (name, writer) in [("print", "write"), ("println", "writeln")] {
            opening += &format!(
                "
    #[allow(unused)]
    macro_rules! {name} {{
        ($($text:tt)*) => {{{{ use std::io::Write as _; std::{writer}!(fastout, $($text)*).unwrap(); }}}};
    }}"
            );
        }
        // The guard must outlive the buffer, because it ends the process.
        let guard = (body.stmts.first())
            .filter(|&first| text::words(quote::quote!(#first)).contains("QuietEnd"));
        let place = guard.map_or(text::body_start(attributes, body), |it| range(it).end);
        self.0.replace(place..place, opening + "\n");
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.expand(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.expand(&function.attrs, &function.block);
        visit::visit_impl_item_fn(self, function);
    }
}
