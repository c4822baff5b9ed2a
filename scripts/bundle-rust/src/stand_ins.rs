//! Small replacements for proconio and itertools. Their code is in `stand-ins/`.

use anyhow::{Result, ensure};
use proc_macro2::TokenTree;
use syn::parse::{ParseStream, Parser};
use syn::{Item, Token};

use crate::link;
use crate::text::{self, Edits, ends_with, starts_with};

pub const CRATES: [&str; 2] = ["proconio", "itertools"];

/// The methods that the stand-in lacks, but for those whose names std also has.
const OTHER_ITERTOOLS_METHODS: &str = "all_equal_value array_combinations batching \
    array_combinations_with_replacement at_most_one circular_array_windows circular_tuple_windows \
    coalesce collect_array counts_by dedup_by_with_count dropping dropping_back duplicates \
    duplicates_by exactly_one filter_map_ok filter_ok find_or_first find_or_last find_position \
    flatten_ok fold1 fold_ok fold_options fold_while format format_with group_by interleave \
    interleave_shortest intersperse intersperse_with into_group_map into_group_map_by \
    into_grouping_map into_grouping_map_by k_largest k_largest_by k_largest_by_key k_smallest \
    k_smallest_by k_smallest_by_key kmerge kmerge_by map_into map_ok max_set max_set_by \
    max_set_by_key merge merge_by merge_join_by min_set min_set_by min_set_by_key minmax minmax_by \
    minmax_by_key multipeek multiunzip next_array next_tuple pad_using \
    partition_map partition_result peeking_take_while position_max_by position_max_by_key \
    position_min_by position_min_by_key position_minmax process_results product1 set_from sum1 \
    tail take_while_inclusive take_while_ref tee tree_fold1 tree_reduce try_collect try_len \
    tuple_combinations update while_some with_position zip_eq zip_longest";

/// Which `input!` the file gets.
#[derive(Clone, Copy, PartialEq)]
pub enum InputForms {
    /// Only `input! { from source, name: Type, .. }`, which takes a few lines.
    Plain,
    All,
}

impl InputForms {
    pub fn used_in(source: &str) -> Result<Self> {
        let mut forms = Self::Plain;
        let mut file = text::parse(source)?;
        file.items
            .retain(|item| !matches!(item, Item::Mod(module) if module.ident == "proconio"));
        text::walk(quote::quote!(#file), &mut |siblings, place| {
            let is_plain = match &siblings[place] {
                TokenTree::Group(call) if ends_with(&siblings[..place], &["input", "!"]) => {
                    plain_input.parse2(call.stream()).is_ok()
                }
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    !(name.starts_with("read_value")
                        || name == "input_once"
                        || name == "input_interactive"
                        || starts_with(&siblings[place..], &["input", "as"]))
                }
                _ => true,
            };
            if !is_plain {
                forms = Self::All;
            }
        });
        Ok(forms)
    }
}

fn plain_input(call: ParseStream) -> syn::Result<()> {
    if call.parse::<syn::Ident>()? != "from" {
        return Err(call.error("no source"));
    }
    call.parse::<syn::Expr>()?;
    while call.parse::<Option<Token![,]>>()?.is_some() && !call.is_empty() {
        call.parse::<TokenTree>()?;
        call.parse::<Token![:]>()?;
        call.parse::<syn::Path>()?;
    }
    Ok(())
}

pub fn modules(forms: InputForms) -> Result<String> {
    let input = match forms {
        InputForms::Plain => include_str!("../stand-ins/plain_input.rs"),
        InputForms::All => include_str!("../stand-ins/input.rs"),
    };
    let proconio = format!("{input}\n{}", include_str!("../stand-ins/proconio.rs"));
    let itertools = include_str!("../stand-ins/itertools.rs");
    // Git may have checked them out with CRLF.
    Ok(
        (link::module("proconio", &proconio)? + &link::module("itertools", itertools)?)
            .replace('\r', ""),
    )
}

/// If proconio's own sources are `needed`, makes `main` end quietly when they run out.
pub fn guard_main(solution: &str, needed: &str) -> Result<String> {
    let mut edits = Edits::new(solution);
    for item in text::parse(solution)?.items {
        if let Item::Fn(function) = item
            && function.sig.ident == "main"
            && needed.contains("fn end_of_input()")
            && let Some(first) = function.block.stmts.first()
        {
            let start = text::range(first).start;
            let inner = function
                .attrs
                .iter()
                .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let opening = function.block.brace_token.span.open().byte_range();
            let place = inner.map_or(opening, text::range).end.min(start);
            edits.replace(place..place, "\n    let _quiet_end = proconio::QuietEnd;");
        }
    }
    Ok(edits.apply())
}

/// Fails if `module`, which has no item `name`, is part of a stand-in.
pub fn check_missing(module: &str, name: &str) -> Result<()> {
    let is_stand_in = module
        .split("::")
        .next()
        .is_some_and(|first| CRATES.contains(&first));
    ensure!(
        !is_stand_in,
        "`{module}::{name}` has no stand-in, so it cannot be bundled as Rust: do without it"
    );
    Ok(())
}

pub fn check_itertools_method(name: &str) -> Result<()> {
    if OTHER_ITERTOOLS_METHODS
        .split_whitespace()
        .any(|other| other == name)
    {
        check_missing("itertools::Itertools", name)?;
    }
    Ok(())
}
