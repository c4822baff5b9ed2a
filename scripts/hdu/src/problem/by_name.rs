//! Finds the problem that a user means.

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;

use super::Problem;

/// Below this likeness, a name would be a suggestion at random.
const ALIKE: f64 = 0.75;

/// The problem with this name, or else judge and id, address, HDU number, course number or id elsewhere.
pub fn exactly<'a>(problems: &'a [Problem], query: &str) -> Result<Option<&'a Problem>> {
    let readings: [&dyn Fn(&Problem) -> bool; 5] = [
        &|it| it.name == query,
        &|it| it.origin.is_named_by(query),
        &|it| it.origin.is_hdu() && it.origin.has_id(query),
        &|it| it.course.is_some_and(|course| query.parse() == Ok(course)),
        &|it| it.origin.has_id(query),
    ];
    for fits in readings {
        let found = problems.iter().filter(|it| fits(it));
        match found.min_set_by_key(|it| it.is_supplied).as_slice() {
            [] => {}
            [problem] => return Ok(Some(problem)),
            several => bail!(
                "{query:?} could mean {}; give the name",
                several.iter().map(|it| shown(it)).join(" or ")
            ),
        }
    }
    Ok(None)
}

/// The error for a query that names nothing.
pub fn unknown(problems: &[Problem], query: &str) -> anyhow::Error {
    let lower = query.to_lowercase();
    let likeness = |problem: &Problem| {
        let is_part = f64::from(problem.name.contains(&lower));
        strsim::jaro_winkler(&lower, &problem.name) + is_part
    };
    let nearest = problems
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    if let Some(problem) = nearest.filter(|it| likeness(it) > ALIKE) {
        return anyhow!(
            "unknown problem {query:?}; did you mean {}?",
            shown(problem)
        );
    }
    let number = lower.trim_start_matches("hdu").trim().parse::<u32>();
    anyhow!(
        "unknown problem {query:?}; `hdu list` shows the known ones. \
         Add it with `hdu new NAME --id {}`, or do without: \
         `hdu stress --solution FILE --brute FILE --gen FILE`",
        number.map_or("N".into(), |it| it.to_string())
    )
}

fn shown(problem: &Problem) -> String {
    format!("`{}` ({})", problem.name, problem.origin)
}
