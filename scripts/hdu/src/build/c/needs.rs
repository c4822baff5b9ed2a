//! Reads from a compiler's errors what a C or C++ file needs in order to compile.

use std::collections::BTreeSet;

use super::headers;
use super::rewrite::{Changes, Site};
use crate::problem::judges::Judge;

/// Names that are free on HDU but taken in a newer or a Unix library. `size`, `data` and `end`
/// are also the library's methods, so they cannot be renamed: an older standard frees them.
const CLASHES: &str = "next prev rank hash move ref array tuple function ratio byte gcd lcm \
    sample apply visit any clamp reduce is_sorted iota y0 y1 yn j0 j1 jn gamma index rindex \
    random link pipe dup sync nice pause access alarm select kill wait getline ffs uint ulong";
const CLASHING: [&str; 4] = ["ambiguous", "redeclar", "redefinition", "conflict"];

#[derive(Clone, Default, PartialEq)]
pub struct Needs {
    pub changes: Changes,
    /// The flags that supply Windows functions.
    pub stand_ins: BTreeSet<String>,
    pub more_headers: bool,
}

impl Needs {
    /// Whether anything was new. `sites` are where the attempt gave `long` another width.
    pub fn learn_from(&mut self, message: &str, judge: &Judge, sites: &[Site]) -> bool {
        let before = self.clone();
        if judge.is_windows {
            self.learn_windows_ways(message);
        }
        if *self == before && message.contains("included from") {
            let mut twice = words_near(&CLASHING, errors(message));
            self.changes.follows_include_folders |= twice.next().is_some();
        }
        if *self == before {
            self.keep_long(message, sites);
        }
        *self != before
    }

    fn learn_windows_ways(&mut self, message: &str) {
        let words = words_near(&CLASHING, errors(message));
        let clashes = words.filter_map(|word| CLASHES.split(' ').find(|name| *name == word));
        self.changes.clashes.extend(clashes);

        let missing = ["not declared", "undeclared", "undefined", "referenced from"];
        let lines = message.lines().map(|line| {
            // A suggestion is no evidence, and Apple's linker puts an underscore before a name.
            let line = line.split("did you mean").next().unwrap_or(line);
            line.trim_start().trim_start_matches("\"_")
        });
        let words = words_near(&missing, lines);
        self.stand_ins.extend(words.filter_map(headers::stand_in));

        self.changes.has_windows_int64 |= errors(message).any(|it| it.contains("int64_t"));
        self.changes.plain_header_names |= lacks_header(message);
    }

    /// Overloads for `int` and `long` clash once the two are one type. The second is then left as
    /// it was, and is never chosen. On each line of an error, the outermost `long` goes first.
    fn keep_long(&mut self, message: &str, sites: &[Site]) {
        let blames = |it: &&str| it.contains(" error: ") || it.contains(" note: ");
        for line in message.lines().filter(blames) {
            let is_there = |it: &&Site| line.starts_with(&format!("{}:{}:", it.file, it.line));
            let outermost = sites.iter().filter(is_there).min_by_key(|it| it.depth);
            self.changes.kept_longs.extend(outermost.cloned());
        }
    }
}

pub fn errors(message: &str) -> impl Iterator<Item = &str> {
    let lines = message.lines();
    lines.filter_map(|line| Some(line.split_once("error: ")?.1))
}

pub fn lacks_header(message: &str) -> bool {
    errors(message).any(|it| it.contains("No such file") || it.contains("file not found"))
}

/// The words of each line that has one of the `signs`.
fn words_near<'a>(
    signs: &'a [&str],
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = &'a str> {
    let lines = lines.filter(move |line| signs.iter().any(|it| line.contains(it)));
    lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
}
