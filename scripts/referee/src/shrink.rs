//! Edits that make the text of a case smaller. The referee's reader weeds out invalid results.

use std::iter::successors;
use std::ops::Range;

use crate::input::{List, tokens};

/// Edited texts, boldest first, each with the place to resume from if it is taken.
type Edits<'a> = Box<dyn Iterator<Item = (usize, String)> + 'a>;

/// Gives the edits of a case from some place on.
type Step = for<'a> fn(&'a str, &'a [List], usize) -> Edits<'a>;

pub const STEPS: [Step; 4] = [drop_items, halve_all, lower_equals, lower_one];

fn halvings(from: u64) -> impl Iterator<Item = u64> {
    successors(Some(from), |step| Some(step / 2)).take_while(|&step| step > 0)
}

/// Removes a run of a list's items, and lowers its count to match.
fn drop_items<'a>(text: &'a str, lists: &'a [List], _: usize) -> Edits<'a> {
    // An inner list ends before the list that holds it, so this takes the outer one first.
    Box::new(lists.iter().rev().flat_map(move |list| {
        let length = list.items.len();
        // Two at once keep the parity of the length, which often decides the game.
        let runs = halvings(length as u64).filter(|&run| run > 2).chain([2, 1]);
        runs.flat_map(move |run| {
            let run = run as usize;
            let starts = (0..length).step_by(if run > 2 { run } else { 1 });
            starts.filter_map(move |start| Some((0, without(text, list, start..start + run)?)))
        })
    }))
}

fn without(text: &str, list: &List, run: Range<usize>) -> Option<String> {
    let items = list.items.get(run.clone())?;
    let (start, end) = (items.first()?.start, items.last()?.end);
    // The line breaks around the list must stay.
    let cut = match list.items.get(run.end) {
        Some(next) => start..next.start,
        None => text[..start].trim_end().len()..end,
    };
    let mut edited = text.to_owned();
    edited.replace_range(cut, "");
    if let Some(count) = list.count.clone() {
        let left = edited
            .get(count.clone())?
            .parse::<usize>()
            .ok()?
            .checked_sub(run.len())?;
        edited.replace_range(count, &left.to_string());
    }
    Some(edited)
}

/// Rewrites every number but the lengths of lists.
fn map_values(text: &str, lists: &[List], change: impl Fn(u64) -> u64) -> String {
    let mut counts: Vec<usize> = lists
        .iter()
        .filter_map(|list| Some(list.count.as_ref()?.start))
        .collect();
    counts.sort_unstable();
    let (mut edited, mut copied) = (String::new(), 0);
    for token in tokens(text).filter(|token| counts.binary_search(&token.start).is_err()) {
        if let Ok(value) = text[token.clone()].parse() {
            edited.extend([&text[copied..token.start], &change(value).to_string()]);
            copied = token.end;
        }
    }
    edited + &text[copied..]
}

/// Halving every heap keeps a nim-sum of zero, and roughly keeps a ratio.
fn halve_all<'a>(text: &'a str, lists: &'a [List], _: usize) -> Edits<'a> {
    let changes: [fn(u64) -> u64; 3] = [
        |value| value.min(1),
        |value| value / 2,
        |value| value.div_ceil(2),
    ];
    Box::new(
        changes
            .into_iter()
            .map(|change| (0, map_values(text, lists, change))),
    )
}

/// Values below `value`: the least few, then ever closer ones.
fn below(value: u64) -> impl Iterator<Item = u64> {
    let closer = halvings(value / 2).map(move |step| value - step);
    (0..value.min(4)).chain(closer.filter(|&lower| lower >= 4))
}

/// Lowers a value wherever it stands, so that equal heaps stay equal.
fn lower_equals<'a>(text: &'a str, lists: &'a [List], from: usize) -> Edits<'a> {
    let mut values: Vec<u64> = tokens(text)
        .filter_map(|token| text[token].parse().ok())
        .collect();
    values.sort_unstable();
    let repeated = values.chunk_by(u64::eq).filter(|equal| equal.len() > 1);
    let repeated: Vec<u64> = repeated.map(|equal| equal[0]).collect();
    Box::new(
        repeated
            .into_iter()
            .enumerate()
            .skip(from)
            .flat_map(move |(place, old)| {
                below(old).map(move |new| {
                    (
                        place,
                        map_values(text, lists, |value| if value == old { new } else { value }),
                    )
                })
            }),
    )
}

/// Lowers one number, or cuts its last digits off. A sign or a leading zero stays.
fn lower_one<'a>(text: &'a str, _: &'a [List], from: usize) -> Edits<'a> {
    Box::new(
        tokens(text)
            .enumerate()
            .skip(from)
            .flat_map(move |(place, token)| {
                let word = &text[token.clone()];
                let zeros = &word[..word.len() - word.trim_start_matches(['-', '0']).len()];
                let size = word.trim_start_matches('-').parse().unwrap_or(0);
                let lower = below(size).map(move |value| format!("{zeros}{value}"));
                let shorter = word
                    .char_indices()
                    .skip(1)
                    .map(|(end, _)| word[..end].to_owned());
                lower.chain(shorter).map(move |new| {
                    (
                        place,
                        [&text[..token.start], &new, &text[token.end..]].concat(),
                    )
                })
            }),
    )
}
