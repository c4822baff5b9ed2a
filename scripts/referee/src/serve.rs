//! The referee's side of the conversation with a [`Client`](crate::Client).

use std::cell::Cell;
use std::io::{self, ErrorKind, IsTerminal};
use std::panic::{self, AssertUnwindSafe};

use serde_json::{Value, json};

use crate::court::Court;
use crate::rules::{Facts, Rules};
use crate::wire::{self, Answer, Fault, Reply, Request};
use crate::{generate, reduce};

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

pub fn serve_rules(facts: Facts, rules: Box<dyn Rules>) {
    run(Court::new(facts, rules));
}

/// Answers every request with this error.
pub fn refuse(message: &str) {
    while wire::receive::<Request>(&mut io::stdin().lock()).is_ok() {
        let _ = wire::send(
            &mut io::stdout(),
            &Reply::Failed(Fault::Other, message.into()),
        );
    }
}

/// Answers requests on standard input until that is closed.
pub fn run(mut court: Court) {
    if io::stdin().is_terminal() {
        eprintln!("A referee is run by `cargo hdu stress`, `verify` and `gen`.");
        return;
    }
    panic::set_hook(Box::new(|panic| {
        LAST_PANIC.set(format!("the referee {panic}").replace('\n', " "));
    }));
    // A function of its own, so that stdin is unlocked again before a reduction reads it.
    let receive = || wire::receive(&mut io::stdin().lock());
    while let Ok(request) = receive() {
        if wire::send(&mut io::stdout(), &reply(&mut court, request)).is_err() {
            return;
        }
    }
}

fn reply(court: &mut Court, request: Request) -> Reply {
    if !court.facts.filled_in {
        let message = "the referee is not filled in yet: write the rules in its referee.rs";
        return Reply::Failed(Fault::NotFilledIn, message.into());
    }
    match panic::catch_unwind(AssertUnwindSafe(|| respond(court, request))) {
        Ok(Ok(value)) => Reply::Done(value),
        Ok(Err(error)) if error.kind() == ErrorKind::InvalidInput => {
            Reply::Failed(Fault::InvalidInput, error.to_string())
        }
        Ok(Err(error)) => Reply::Failed(Fault::Other, error.to_string()),
        Err(_) => Reply::Failed(Fault::Other, LAST_PANIC.take()),
    }
}

fn respond(court: &mut Court, request: Request) -> io::Result<Value> {
    Ok(match request {
        Request::Generate { size, seed } => json!(generate::sized(court, size, seed)?),
        Request::Modest { seed } => json!(generate::modest(court, seed)?),
        Request::ModestParts(input) => json!(generate::modest_parts(court, &input)?),
        Request::FirstCases { input, count } => json!(generate::first_cases(court, &input, count)?),
        Request::CountIsStated => json!(court.facts.count_is_stated()),
        Request::Bench { seed, scale } => json!(generate::for_bench(court, seed, scale as usize)?),
        Request::Domain => json!(generate::whole_domain(court)),
        Request::AuditDomain => json!(court.audit_domain()?),
        Request::Answer(input) => json!(court.answer(&court.split(&input)?)?),
        Request::Answerable(input) => json!(court.answerable(&input)?),
        Request::Audit(input) => json!(court.audit(&court.split(&input)?)?),
        Request::Tolerates { input, output } => json!(court.tolerates(&input, &output)?),
        Request::Reduce { input, answered } => {
            let mut still_fails = |input: &str, answer: &Answer| {
                wire::send(&mut io::stdout(), &Reply::Try(input.into(), answer.clone()))?;
                let fails: Option<bool> = wire::receive(&mut io::stdin().lock())?;
                fails.ok_or(ErrorKind::Interrupted.into())
            };
            match reduce::reduce(court, &input, answered, &mut still_fails) {
                Err(error) if error.kind() == ErrorKind::Interrupted => Value::Null,
                reduced => json!(reduced?),
            }
        }
    })
}
