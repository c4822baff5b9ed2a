//! Where the bytes of the C come from, going by the names of the Rust functions.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use crate::module::Module;
use crate::reach::Reached;
use crate::{Part, data};

/// A part's name, and its advice.
type Group = (&'static str, &'static str);

const OWN: Group = (
    "the solution's own code",
    "leave out what the judge never runs",
);
const DATA: Group = ("static data", "fill large tables when the program starts");
const OTHER: Group = ("other parts of std", "");
const SUPPORT: Group = ("the C's declarations, and the frames of recursion", "");

/// A library function belongs to the first group with a word that is in its name.
#[rustfmt::skip]
const LIBRARY: [(Group, &[&str]); 13] = [
    (("parsing floats", "read integers, or split the text at the point"), &["dec2flt", "f64 as core::str", "f32 as core::str"]),
    (("printing floats", "round to an integer, and print its digits round a point"), &["flt2dec", "fmt::float", "bignum", "_formatted_parts", "f64 as core::fmt", "f32 as core::fmt"]),
    (("sorting", "each call brings its own copy, so sort in one function, with `sort_unstable`"), &["slice::sort"]),
    (("B-trees", "use a sorted Vec or a BinaryHeap"), &["btree"]),
    (("hash maps", "index a Vec, or use fewer types of map"), &["hashbrown", "collections::hash", "core::hash", "std::hash"]),
    (("128-bit arithmetic", "use 64 bits where they are enough"), &["i128", "u128", "ti3"]),
    (("Debug formatting", "print with `{}`, not `{:?}`, and let `main` return nothing"), &["fmt::Debug", "fmt::builders", "::debug_", "escape_debug", "unicode::printable", "grapheme_extend"]),
    (("Unicode tables", "use bytes, and the methods with `ascii` in their names"), &["core::unicode", ">::to_lowercase", ">::to_uppercase"]),
    (("float functions", "use integers where they are enough"), &["libm", "compiler_builtins::math"]),
    (("formatting", ""), &["::fmt"]),
    (("input and output", ""), &["proconio::", "common::judge", "std::io", "judge_std::streams"]),
    (("game routines", ""), &["common::"]),
    (("iterators", ""), &["itertools::", "core::iter"]),
];

const LIBRARIES: [&str; 10] = [
    "core",
    "alloc",
    "std",
    "__rustc",
    "compiler_builtins",
    "hashbrown",
    "judge_std",
    "proconio",
    "itertools",
    "common",
];

/// The parts of a program of `total` bytes, largest first.
pub fn measure(module: &Module, reached: &Reached, total: usize) -> Vec<Part> {
    let groups: BTreeMap<u32, Group> = (reached.functions.keys())
        .map(|index| {
            (
                *index,
                module.names.get(index).map_or(OWN, |name| group(name)),
            )
        })
        .collect();
    let mut sizes: BTreeMap<Group, usize> = BTreeMap::new();
    for (index, function) in &reached.functions {
        *sizes.entry(groups[index]).or_default() += function.text().len();
    }
    // A library's tables count with its code: they go when it goes.
    let mut tables: BTreeMap<Group, BTreeMap<u64, u8>> = BTreeMap::new();
    for (&address, &byte) in &reached.data {
        let user = reached.data_users.get(&address).map(|user| groups[user]);
        let group = user.filter(|it| ![OWN, OTHER].contains(it)).unwrap_or(DATA);
        tables.entry(group).or_default().insert(address, byte);
    }
    for (group, bytes) in tables {
        *sizes.entry(group).or_default() += data::statements(&bytes).len();
    }
    sizes.insert(SUPPORT, total.saturating_sub(sizes.values().sum()));
    (sizes.into_iter())
        .filter(|&(_, bytes)| bytes > 0)
        .map(|((name, advice), bytes)| Part {
            name,
            bytes,
            advice,
        })
        .sorted_by_key(|part| Reverse(part.bytes))
        .collect()
}

/// Whether this is the library's sorting or writing, which seems to call itself but never deeply.
pub fn is_shallow(symbol: &str) -> bool {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    let is_core = name.trim_start_matches('<').starts_with("core::fmt::");
    group(symbol).0 == "sorting" || is_core || name.contains("write_fmt")
}

/// Whether this is a part of `core::fmt` itself, or the library's way to print a boxed error.
pub fn is_formatter(symbol: &str) -> bool {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    name.trim_start_matches('<').starts_with("core::fmt::")
        || name.starts_with("<std::io::error::Error as core::fmt")
        || group(symbol).0 == "Debug formatting"
}

fn group(symbol: &str) -> Group {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    // A method of a built-in type, or a C function, begins with no crate.
    let start = name
        .trim_start_matches(['<', '&'])
        .split([' ', '<', '>'])
        .next();
    let owner = start
        .and_then(|path| path.split_once("::"))
        .map(|(owner, _)| owner);
    if owner
        .is_some_and(|owner| owner.starts_with(char::is_alphabetic) && !LIBRARIES.contains(&owner))
    {
        return OWN;
    }
    let is_named = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let found = LIBRARY.iter().find(|(_, words)| is_named(words));
    found.map_or(OTHER, |(group, _)| *group)
}
