//! How long a formula the data can vouch for. Some formula fits any table, if it may be long enough.

use itertools::Itertools;

use super::problem::Problem;
use crate::guess::cost::Cost;
use crate::guess::data::Goal;

/// Nobody wants to read more than this.
const LONGEST: Cost = 64;
/// A threshold such as `n < 37` has nothing left to predict, and is still worth saying.
const THRESHOLD: Cost = 12;

/// The greatest cost of a formula that would not fit by chance.
pub fn allowance(problem: &Problem) -> Cost {
    // As short as `n <= 2`: true of a table even if it has only one or two losses.
    let tiny = (6 + 2 * problem.arity).min(problem.cases.len() / 2) as Cost;
    let side = problem
        .cases
        .iter()
        .map(|it| it.point[0].abs_diff(problem.origin[0]))
        .fold(0, u64::max);
    let side = Cost::try_from(side).unwrap_or(Cost::MAX);
    let usual = problem.usual_target();
    let predicts = (problem.cases[problem.fitted..].iter()).any(|case| case.target != usual);
    let longest = match problem.goal {
        Goal::Losing if !predicts => THRESHOLD,
        // Many points do not make up for short sides: a few cases can spell out each variable.
        _ => LONGEST.min(side.saturating_add(24)),
    };
    let known = information(problem, usual);
    let earned = (tiny..=longest).take_while(|&cost| {
        // Each unit of cost about triples the number of formulas.
        let bits = 1.6 * (f64::from(cost) - 2.0);
        known >= (bits + 6.0).max(2.0 * bits - 16.0)
    });
    earned.last().unwrap_or(tiny)
}

/// The bits that it takes to list the unusual targets and the gaps between them. A long run of the
/// usual target at the end adds nothing.
fn information(problem: &Problem, usual: i128) -> f64 {
    let targets = problem.cases.iter().map(|case| case.target);
    let places = targets.clone().positions(|target| target != usual);
    let gaps = (std::iter::once(0)
        .chain(places.map(|place| place + 1))
        .tuple_windows())
    .map(|(before, after)| ((after - before) as f64).log2() + 1.4);
    let unusual = targets.filter(|&target| target != usual).sorted();
    let count = unusual.len() as f64;
    let values =
        (unusual.dedup_with_count()).map(|(times, _)| times as f64 * (count / times as f64).log2());
    gaps.sum::<f64>() + values.sum::<f64>()
}
