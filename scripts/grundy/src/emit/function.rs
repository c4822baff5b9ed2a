//! A formula as a function to paste.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::formula::Printer;
use super::{Language, indented, range};
use crate::expression::Term;
use crate::guess::Goal;

/// Only a `score` may be negative.
pub fn function(
    language: Language,
    name: &str,
    term: &Term,
    goal: Goal,
    names: &[&str],
) -> Result<String> {
    let mut printer = Printer::new(language, language.wide(), names);
    // The steps are wider than the value that Rust returns.
    let is_narrowed = goal == Goal::Values && name != "score";
    let largest_result = if is_narrowed {
        u64::MAX as f64
    } else {
        f64::INFINITY
    };
    let limit = range::safe_input(term, names.len(), language.capacity(), largest_result)
        .context("the formula's numbers do not fit in `long long`; try --emit rust")?;
    let result = printer.formula(term, goal);
    let (names, mut body) = (printer.names.iter().enumerate(), printer.statements.clone());
    let code = if language == Language::Rust {
        let parameters = names
            .clone()
            .map(|(at, name)| format!("{}{name}: u64", if term.uses(at) { "" } else { "_" }))
            .join(", ");
        body.splice(
            ..0,
            names
                .filter(|it| term.uses(it.0))
                .map(|(_, name)| format!("let {name} = i128::from({name});")),
        );
        let (kind, end) = match goal {
            Goal::Values if is_narrowed => {
                ("u64", format!("let value: i128 = {result};\nvalue as u64"))
            }
            Goal::Values => ("i128", result),
            Goal::Losing => ("bool", result),
        };
        body.push(end);
        format!(
            "#[allow(dead_code)]\nfn {name}({parameters}) -> {kind} {{\n{}}}\n",
            indented(&body)
        )
    } else {
        let parameters = names
            .clone()
            .map(|(_, name)| format!("long long {name}"))
            .join(", ");
        // C89 wants the declarations first.
        body.sort_by_key(|it| !it.starts_with("static"));
        body.extend(
            names
                .filter(|it| !term.uses(it.0))
                .map(|(_, name)| format!("(void){name};")),
        );
        body.push(format!("return {result};"));
        let kind = if goal == Goal::Values {
            "long long"
        } else {
            "int"
        };
        format!("{kind} {name}({parameters}) {{\n{}}}\n", indented(&body))
    };
    Ok(language.comment(&limit_sentence(limit)) + &code)
}

pub fn limit_sentence(limit: u64) -> String {
    match limit {
        u64::MAX => "No input overflows.".to_owned(),
        1000.. => format!("No input up to 10^{} overflows.", limit.ilog10()),
        _ => format!("No input up to {limit} overflows."),
    }
}
