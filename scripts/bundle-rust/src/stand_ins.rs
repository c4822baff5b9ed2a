//! Small replacements for proconio and itertools. Their code is in `stand-ins/`.

use anyhow::{Result, ensure};
use proc_macro2::TokenTree;
use syn::parse::{ParseStream, Parser};
use syn::{Item, Token};

use crate::text::{self, Edits, ends_with, starts_with};

pub const CRATES: [&str; 2] = ["proconio", "itertools"];

/// The releases that the stand-ins follow.
pub const VERSIONS: [&str; 2] = ["0.6.", "0.16."];

/// The macros of each.
pub const MACROS: [&str; 2] = [
    "input input_interactive input_once read_value read_value_interactive read_value_once",
    "chain iproduct izip",
];

/// Whether `module` is a stand-in with a macro of this `name`.
pub fn has_macro(module: &str, name: &str) -> bool {
    let mut all = CRATES.iter().zip(MACROS);
    all.any(|(it, macros)| *it == module && macros.split(' ').any(|it| it == name))
}

/// The methods of `Itertools` that the stand-in lacks, by receiver.
const LACKING: &[(&str, &str)] = &[
    (
        "self",
        "array_combinations array_combinations_with_replacement array_windows at_most_one \
        batching chunk_by chunks circular_array_windows coalesce \
        collect_array concat counts_by counts_by_with_hasher counts_with_hasher dedup_by \
        dedup_by_key dedup_by_with_count dropping dropping_back duplicates duplicates_by \
        duplicates_by_with_hasher duplicates_with_hasher exactly_one filter_map_ok filter_ok \
        find_or_first find_or_last flatten_ok fold1 format_with get group_by interleave \
        interleave_shortest intersperse intersperse_with into_group_map into_group_map_by \
        into_group_map_by_with_hasher into_group_map_with_hasher into_grouping_map \
        into_grouping_map_by into_grouping_map_by_with_hasher into_grouping_map_with_hasher \
        k_largest k_largest_by k_largest_by_key k_largest_relaxed k_largest_relaxed_by \
        k_largest_relaxed_by_key k_smallest k_smallest_by k_smallest_by_key k_smallest_relaxed \
        k_smallest_relaxed_by k_smallest_relaxed_by_key kmerge kmerge_by map_into map_ok \
        max_set max_set_by max_set_by_key merge merge_by merge_join_by min_set min_set_by \
        min_set_by_key minmax minmax_by minmax_by_key multipeek multiunzip pad_using \
        partition_map partition_result position_max_by position_max_by_key position_min_by \
        position_min_by_key position_minmax position_minmax_by position_minmax_by_key \
        process_results product1 strip_prefix strip_prefix_by sum1 tail take_while_inclusive \
        tee tree_fold1 tree_reduce try_collect tuple_combinations unique_by_with_hasher \
        unique_with_hasher update while_some with_position zip_eq zip_longest",
    ),
    (
        "&mut self",
        "all_equal_value all_unique_with_hasher contains find_position fold_ok fold_options \
        fold_while next_array peeking_take_while set_from take_while_ref",
    ),
    ("&self", "try_len"),
];

/// Those of them that std has too, so that a name alone does not tell which is meant.
const ALSO_IN_STD: &str = "array_windows chunk_by chunks concat contains dedup_by dedup_by_key \
    get strip_prefix";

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
                        || is_renamed(&siblings[place..]))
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

/// `common` renames it only to pass on the calls of its own `input!`, which are looked at.
fn is_renamed(tokens: &[TokenTree]) -> bool {
    starts_with(tokens, &["input", "as"]) && !starts_with(tokens, &["input", "as", "__input"])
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
    let mut itertools = include_str!("../stand-ins/itertools.rs").to_owned();
    for (name, body) in [
        ("adaptors", include_str!("../stand-ins/adaptors.rs")),
        ("choices", include_str!("../stand-ins/choices.rs")),
        ("formats", include_str!("../stand-ins/formats.rs")),
        ("tuples", include_str!("../stand-ins/tuples.rs")),
    ] {
        itertools += &format!("\nmod {name} {{\n{}}}\n", text::indent(body, 4)?);
    }
    // Git may have checked them out with CRLF.
    Ok(
        (text::module("proconio", &proconio)? + &text::module("itertools", &itertools)?)
            .replace('\r', ""),
    )
}

/// Whether proconio's own sources are `needed`.
pub fn may_run_out(needed: &str) -> bool {
    needed.contains("fn end_of_input()")
}

/// Makes `main` end quietly when they run out.
pub fn guard_main(solution: &str) -> Result<String> {
    let mut edits = Edits::new(solution);
    for item in text::parse(solution)?.items {
        if let Item::Fn(function) = item
            && function.sig.ident == "main"
        {
            let place = text::body_start(&function.attrs, &function.block);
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

/// Each method that the stand-in lacks, after its receiver.
pub fn lacking_methods() -> impl Iterator<Item = (&'static str, &'static str)> {
    (LACKING.iter()).flat_map(|&(receiver, names)| names.split(' ').map(move |it| (receiver, it)))
}

/// Fails if `name`, which the file does not define, can only be a method that the stand-in lacks.
pub fn check_itertools_method(name: &str) -> Result<()> {
    if lacking_methods().any(|(_, it)| it == name) && !ALSO_IN_STD.split(' ').any(|it| it == name) {
        check_missing("itertools::Itertools", name)?;
    }
    Ok(())
}
