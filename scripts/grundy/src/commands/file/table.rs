//! `grundy table FILE`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use anyhow::{Result, ensure};
use hdu_rules::{Answer, Case, Form, Reach};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Explorer, cell, is_lost, outcome};
use crate::commands::table::{Arguments, Format};
use crate::expression::Datum;

const MOST_CASES: usize = 5000;
const MOST_ASKED_CASES: usize = 2_000_000;
const MOST_COLUMNS: i128 = 40;
const FOLD: i128 = 20;

type Row = (Case, Answer);

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    ensure!(
        arguments.svg.is_none(),
        "a rule file has no picture; --format csv gives its table"
    );
    let mut explorer = Explorer::open(&arguments.game)?;
    let form = explorer.game.file.form.clone();
    let mut reach = form.reach_of_a_table();
    let mut most = MOST_CASES;
    if let Some(upto) = arguments.upto {
        // Lists of numbers grow too fast to be longer as well.
        let length = if form.has_values() {
            reach.length.min(upto)
        } else {
            upto
        };
        (reach, most) = (
            Reach {
                length,
                value: upto,
            },
            MOST_ASKED_CASES,
        );
    }
    let mut rows: Vec<Row> = Vec::new();
    let is_whole = explorer.survey(
        reach,
        arguments.upto.is_none().then_some(super::SURVEY_WORK),
        &mut |case, answer| {
            rows.push((case.clone(), answer));
            if rows.len() < most {
                Continue(())
            } else {
                Break(())
            }
        },
    )?;
    drop(explorer);
    ensure!(!rows.is_empty(), super::NO_CASES);
    let unordered = form
        .unsorted_lists()
        .into_iter()
        .filter(|&it| drop_orders(&mut rows, it));
    let unordered = unordered.map(|it| form.names()[it]).collect_vec();
    let (has_scores, has_values) = (
        rows[0].1.score.is_some(),
        rows.iter().any(|it| it.1.grundy.is_some()),
    );
    rows.retain(|row| !arguments.only_losing || is_lost(row.1));
    rows.sort_by_cached_key(|(case, _)| {
        (
            case.iter().map(|it| it.items().len()).collect_vec(),
            case.clone(),
        )
    });

    match arguments.format {
        Format::Csv => return Ok(csv(&form, &rows, out)?),
        Format::Json => {
            let rows = rows.iter().map(|row| Value::from_iter(columns(&form, row)));
            let head = json!({"any_order": unordered, "complete": is_whole}).to_string();
            return Ok(writeln!(
                out,
                "{},\"rows\":[\n{}\n]}}",
                &head[..head.len() - 1],
                rows.format(",\n")
            )?);
        }
        Format::Text => {}
    }
    let meaning = match (arguments.only_losing, has_scores, has_values) {
        (true, ..) => "the cases that lose for the player to move.",
        (_, true, _) => "the score of the player to move.",
        (_, _, true) => "Grundy values. P0 loses for the player to move; the rest are N, and win.",
        _ => "N wins for the player to move, and P loses.",
    };
    writeln!(out, "{}: {meaning}", arguments.game.rule)?;
    if !unordered.is_empty() {
        writeln!(
            out,
            "The order of {} made no difference, so only sorted ones are shown.",
            unordered.join(" and ")
        )?;
    }
    if !is_whole {
        writeln!(
            out,
            "Only the smallest cases were solved, so some are missing."
        )?;
    }
    match form.ends_in_a_number() && !arguments.only_losing {
        true => grid(&form, &rows, out)?,
        false => list(&form, &rows, !arguments.only_losing, out)?,
    }
    Ok(())
}

/// Keeps only the cases in which list `item` is sorted, if its order never matters.
fn drop_orders(rows: &mut Vec<Row>, item: usize) -> bool {
    let answers: HashMap<&Case, Answer> =
        rows.iter().map(|(case, answer)| (case, *answer)).collect();
    let is_like_sorted = |(case, answer): &Row| {
        let mut sorted = case.clone();
        sorted[item] = Datum::List(case[item].items().iter().copied().sorted().collect());
        answers.get(&sorted) == Some(answer)
    };
    let before = rows.len();
    if rows.iter().all(is_like_sorted) {
        rows.retain(|(case, _)| case[item].items().is_sorted());
    }
    rows.len() < before
}

fn columns<'a>(form: &'a Form, (case, answer): &Row) -> impl Iterator<Item = (&'a str, Value)> {
    let answers = [
        ("grundy", json!(answer.grundy)),
        ("outcome", json!(outcome(*answer))),
        ("score", json!(answer.score)),
    ];
    // An item of the same name must not take an answer's place.
    let names = form.names().into_iter().map(|name| match name {
        "grundy" => "grundy_in",
        "outcome" => "outcome_in",
        "score" => "score_in",
        _ => name,
    });
    names.zip(form.json(case)).chain(answers)
}

fn csv(form: &Form, rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    fn words(value: &Value) -> String {
        match value {
            Value::Array(items) => items.iter().map(words).join(" "),
            Value::String(word) => word.clone(),
            Value::Null => String::new(),
            _ => value.to_string(),
        }
    }
    let field = |(index, (_, value)): (usize, (&str, Value))| match words(&value) {
        // The brackets keep a spreadsheet from reading `01` as a number, or `-+` as a formula.
        text if form.lists().get(index) == Some(&true) => {
            format!("\"[{}]\"", text.replace('"', "\"\""))
        }
        text => text,
    };
    writeln!(out, "{},grundy,outcome,score", form.names().join(","))?;
    rows.iter().try_for_each(|row| {
        writeln!(
            out,
            "{}",
            columns(form, row).enumerate().map(field).format(",")
        )
    })
}

fn list(form: &Form, rows: &[Row], with_answers: bool, out: &mut dyn Write) -> io::Result<()> {
    let texts = rows.iter().map(|row| form.brief(&row.0)).collect_vec();
    let width = texts.iter().map(|it| it.chars().count()).max().unwrap_or(0);
    writeln!(out, "{}", form.brief_names())?;
    for (text, row) in texts.iter().zip(rows) {
        match with_answers {
            true => writeln!(out, "{text:width$} | {}", cell(row.1))?,
            false => writeln!(out, "{text}")?,
        }
    }
    if rows.is_empty() {
        writeln!(out, "There are none.")?;
    }
    Ok(())
}

/// Cases that differ only in their last number share a line, which has a column for each.
fn grid(form: &Form, rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let last = |row: &Row| row.0.last().and_then(|it| it.items().last().copied());
    let (Some(low), Some(high), true) = (
        rows.iter().filter_map(last).min(),
        rows.iter().filter_map(last).max(),
        rows.iter().all(|it| last(it).is_some()),
    ) else {
        return list(form, rows, true, out);
    };
    let is_folded = high - low >= MOST_COLUMNS;
    let place = |row: &Row| {
        let (text, number) = (form.brief(&row.0), last(row).unwrap_or(low));
        let front = text.trim_end_matches(|it| it != ' ');
        match is_folded {
            true => (
                format!("{front}{} + _", number - number.rem_euclid(FOLD)),
                number.rem_euclid(FOLD),
            ),
            false => (format!("{front}_"), number),
        }
    };
    let cells = rows
        .iter()
        .map(|row| (place(row), cell(row.1)))
        .collect_vec();
    let numbers = if is_folded { 0..=FOLD - 1 } else { low..=high };
    let heads = numbers.clone().map(|it| it.to_string()).collect_vec();
    let width = cells
        .iter()
        .map(|it| &it.1)
        .chain(&heads)
        .map(String::len)
        .max()
        .unwrap_or(0);
    let names = form.brief_names();
    let indent = cells
        .iter()
        .map(|it| &it.0.0)
        .chain([&names])
        .map(|it| it.chars().count())
        .max()
        .unwrap_or(0);
    writeln!(
        out,
        "{names:indent$} | {:>width$}",
        heads.iter().format(" ")
    )?;
    for line in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
        let at = |number: i128| {
            line.iter()
                .find(|it| it.0.1 == number)
                .map_or("", |it| &it.1)
        };
        let text = format!(
            "{:indent$} | {:>width$}",
            line[0].0.0,
            numbers.clone().map(at).format(" ")
        );
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}
