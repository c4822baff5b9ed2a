//! `grundy check FILE`.

use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hdu_rules::{Answer, Case, Reach, Sizes};
use serde_json::{Value, json};

use super::{Explorer, answer_json, is_lost, outcome};
use crate::commands::check::Arguments;
use crate::commands::{Format, warn_of_precedence};
use crate::expression::Expression;
use crate::proof::OF_A_FILE;

const EXAMPLE: &str = "\"xor(a) == 0\" or \"count(a % 2) == 0\"";
const RANDOM_CASES: u64 = 1000;

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    ensure!(
        arguments.from == 0,
        "a rule file has no --from; its INPUT gives the least of each number"
    );
    ensure!(
        arguments.smt.is_none(),
        "--smt has no claims to save: {OF_A_FILE}"
    );
    let mut explorer = Explorer::open(&arguments.game)?;
    let form = explorer.game.file.form.clone();
    let texts = [
        &arguments.losing,
        &arguments.grundy,
        &arguments.score,
        &arguments.result,
    ];
    let text = texts.into_iter().flatten().next().context("no guess")?;
    let guess = Expression::parse_with_lists(text, &form.names(), &form.lists(), EXAMPLE)?;
    if guess.compares_before_bits {
        warn_of_precedence();
    }
    let fault = |case: &Case, answer: Answer| {
        fault(arguments, answer, guess.fold(case, || form.show(case))?)
    };

    let (mut found, mut count, mut last) = (Ok(None), 0_u64, Case::new());
    let reach = arguments.upto.map_or(Reach::ALL, |it| Reach {
        length: it,
        value: it,
    });
    let is_whole = explorer.survey(
        reach,
        arguments.upto.is_none().then_some(super::SURVEY_WORK),
        &mut |case, answer| {
            found = fault(case, answer).map(|it| it.map(|fault| (fault, answer)));
            count += 1;
            last.clone_from(case);
            if matches!(found, Ok(None)) {
                Continue(())
            } else {
                Break(())
            }
        },
    )?;
    ensure!(count > 0, super::NO_CASES);
    let (mut found, mut random) = (found?, 0);
    // The smallest cases have only small numbers, and few of them.
    if found.is_none() && !is_whole && arguments.upto.is_none() {
        let (game, mut case) = (&mut explorer.game, last.clone());
        let sizes = Sizes::measure(game)?;
        let last_work = game.work + super::SURVEY_WORK / 2;
        while found.is_none() && random < RANDOM_CASES && game.work < last_work {
            let answer;
            (case, answer) = sizes.sample(game, random)?;
            found = fault(&case, answer)?.map(|fault| (fault, answer));
            random += 1;
        }
        last = if found.is_some() { case } else { last };
    }
    drop(explorer);

    let mut print = |text: String, report: Value| match arguments.format {
        Format::Text => writeln!(out, "{text}"),
        Format::Json => writeln!(out, "{report}"),
    };
    if let Some((fault, answer)) = found {
        let mut report = json!({"status": "fails", "counterexample": form.json(&last), "input": form.write(&last), "proved": false});
        report
            .as_object_mut()
            .into_iter()
            .zip(answer_json(answer).as_object().cloned())
            .for_each(|(all, more)| all.extend(more));
        let fails = if random > 0 {
            "holds for the smallest cases, but fails"
        } else {
            "first fails"
        };
        print(
            format!("The guess {fails} at {}: {fault}.", form.show(&last)),
            report,
        )?;
        return Ok(ExitCode::FAILURE);
    }
    let text = match (is_whole, arguments.upto) {
        (true, None) => format!("all {count} cases that INPUT allows."),
        (true, Some(upto)) => format!(
            "all {count} cases with lengths and numbers up to {upto}. That is evidence, not a proof: {OF_A_FILE}."
        ),
        (false, Some(_)) => format!(
            "the {count} smallest cases, where a limit stopped the search. That is evidence, not a proof: {OF_A_FILE}."
        ),
        (false, None) => format!(
            "the {count} smallest cases, and {random} random ones. That is evidence, not a proof: {OF_A_FILE}."
        ),
    };
    print(
        format!("The guess holds for {text}"),
        json!({"status": "holds", "cases": count, "random_cases": random, "proved": false}),
    )?;
    Ok(ExitCode::SUCCESS)
}

/// What is wrong with the guessed number, if anything.
fn fault(arguments: &Arguments, answer: Answer, guessed: i128) -> Result<Option<String>> {
    let (name, value, lack): (_, Option<i128>, _) = if arguments.grundy.is_some() {
        (
            "value",
            answer.grundy.map(Into::into),
            "this game has no Grundy values, since it is misère, or has `turn`, `end`, points, `again`, a result or a cycle",
        )
    } else if arguments.score.is_some() {
        (
            "score",
            answer.score.map(Into::into),
            "this game is not for points; guess with --losing",
        )
    } else if arguments.result.is_some() {
        (
            "result",
            answer
                .fate
                .map(i64::from)
                .or(answer.score)
                .map(|it| it.signum().into()),
            "",
        )
    } else {
        let truth = outcome(answer).context("this game is for points; guess with --score")?;
        let says = if guessed == 0 {
            "it does not lose"
        } else {
            "it loses"
        };
        let truth = match truth {
            "N" => "N, a win",
            "P" => "P, a loss",
            _ => "a draw",
        };
        return Ok((is_lost(answer) == (guessed == 0))
            .then(|| format!("it is {truth}, and the guess says that {says}")));
    };
    let value = value.context(lack)?;
    Ok((value != guessed).then(|| format!("the {name} is {value}, and the guess gives {guessed}")))
}
