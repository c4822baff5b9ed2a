//! What helps a person when there is no formula: the table's start, and its losses in groups.

use itertools::Itertools;

use crate::guess::words::some;
use crate::guess::{Data, Point, largest};

const SHOWN_VALUES: usize = 30;
const SHOWN_LOSSES: usize = 20;
const SHOWN_GROUPS: usize = 10;

/// The OEIS reads a table by antidiagonals.
pub fn first_values(data: &Data) -> String {
    let sum = |point: &Point| point.iter().fold(0, |sum: i64, it| sum.saturating_add(*it));
    let rows = data
        .rows()
        .take(10_000)
        .sorted_by_key(|&(point, _)| (sum(point), *point));
    rows.take(SHOWN_VALUES).map(|row| row.1).join(",")
}

/// Rising numbers, with three or more in a row as `3..9`.
pub fn runs(numbers: &[i64], most: usize) -> String {
    let runs = numbers.chunk_by(|a, b| a.checked_add(1) == Some(*b));
    some(
        runs.map(|run| {
            if let [first, _, .., last] = run {
                format!("{first}..{last}")
            } else {
                run.iter().join(", ")
            }
        }),
        most,
    )
}

/// The first rows with this target, by the lengths of their lists. With `None`, all rows with their targets.
pub fn cases(data: &Data, target: Option<i128>) -> Vec<String> {
    let length = |&row: &usize| data.case(row).iter().map(|it| it.items().len()).max();
    let rows = (0..data.len()).filter(|&row| target.is_none_or(|it| it == data.targets[row]));
    let groups = rows
        .into_group_map_by(length)
        .into_iter()
        .sorted()
        .take(SHOWN_GROUPS / 2);
    let show = |row: usize| match (data.form.brief(&data.case(row)), target) {
        (case, Some(_)) => format!("({case})"),
        (case, None) => format!("({case}): {}", data.targets[row]),
    };
    let size = |&row: &usize| {
        let case = data.case(row);
        (
            case.iter()
                .flat_map(|it| it.items())
                .map(|it| it.abs())
                .sum::<i128>(),
            case,
        )
    };
    groups
        .map(|(_, rows)| {
            format!(
                "  {}",
                some(
                    rows.into_iter().sorted_by_cached_key(size).map(show),
                    SHOWN_GROUPS
                )
            )
        })
        .collect()
}

pub fn losses(data: &Data) -> Vec<String> {
    if !data.targets.contains(&0) {
        return vec!["None of these positions loses.".to_owned()];
    }
    if data.has_cases() {
        return [
            vec![format!(
                "The first losing cases that were solved, as ({}), by length:",
                data.form.brief_names()
            )],
            cases(data, Some(0)),
        ]
        .concat();
    }
    let (losses, names) = (data.losses().collect_vec(), &data.names);
    let which = if losses.len() > SHOWN_LOSSES {
        "The first"
    } else {
        "All the"
    };
    let mut lines = vec![format!(
        "{which} losing positions there, to search for at oeis.org:"
    )];
    for (place, name) in names.iter().enumerate() {
        let numbers = losses
            .iter()
            .take(SHOWN_LOSSES)
            .map(|point| point[place])
            .join(",");
        lines.push(if names.len() == 1 {
            format!("  {numbers}")
        } else {
            format!("  {name}: {numbers}")
        });
    }
    let (last, end) = (
        losses[losses.len() - 1],
        largest(&data.points[data.len() - 1]),
    );
    if largest(last) < end / 3 {
        let last = last[..names.len()].iter().join(", ");
        lines.push(format!(
            "There are {} in all. The last is {last}, and none comes after it up to {end}.",
            losses.len()
        ));
    }
    let groups = losses
        .iter()
        .map(|it| (&it[1..names.len()], it[0]))
        .into_group_map();
    if names.len() > 1
        || losses
            .windows(3)
            .take(SHOWN_LOSSES)
            .any(|it| it[2][0] - it[0][0] == 2)
        || largest(last) < end / 3 && losses.len() > SHOWN_LOSSES
    {
        lines.push("In groups:".to_owned());
        for (others, mut firsts) in groups.into_iter().sorted().take(SHOWN_GROUPS) {
            firsts.sort_unstable();
            let fixed = names[1..]
                .iter()
                .zip(others)
                .map(|(name, it)| format!("{name} = {it}, "))
                .join("");
            lines.push(format!(
                "  {fixed}{} = {}",
                names[0],
                runs(&firsts, if names.len() == 1 { 60 } else { 12 })
            ));
        }
    }
    lines
}
