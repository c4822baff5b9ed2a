//! The referee's side of the conversation with a [`Client`](crate::Client).

use std::io::{self, ErrorKind, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use crate::court::Court;
use crate::{Answer, Referee, Size, generate, reduce, wire};

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// A referee's `main`: answers requests on standard input until that is closed.
pub fn serve<R: Referee + 'static>() {
    run(Court::new::<R>);
}

fn run(new_court: fn() -> Court) {
    if io::stdin().is_terminal() {
        eprintln!("A referee is run by `cargo hdu stress` and `cargo hdu gen`.");
        return;
    }
    panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = format!("the referee {panic}").replace('\n', " ");
        }
    }));
    let mut court = None;
    while let Ok(request) = receive() {
        let respond = || respond(court.get_or_insert_with(new_court), &request);
        let reply = panic::catch_unwind(AssertUnwindSafe(respond)).unwrap_or_else(|_| {
            // Its memo may be half written.
            court = None;
            Err(io::Error::other(
                LAST_PANIC
                    .lock()
                    .map(|last| last.clone())
                    .unwrap_or_default(),
            ))
        });
        let sent = match reply {
            Ok(fields) => {
                send(&[vec!["done"], fields.iter().map(String::as_str).collect()].concat())
            }
            Err(error) => send(&["error", &format!("{:?}", error.kind()), &error.to_string()]),
        };
        if sent.is_err() {
            return;
        }
    }
}

fn send(fields: &[&str]) -> io::Result<()> {
    wire::send(&mut io::stdout().lock(), fields)
}

fn receive() -> io::Result<Vec<String>> {
    wire::receive(&mut io::stdin().lock())
}

fn respond(court: &mut Court, request: &[String]) -> io::Result<Vec<String>> {
    if !court.filled_in {
        let message = "the referee is not filled in yet: write the rules in its referee.rs";
        return Err(io::Error::new(ErrorKind::Unsupported, message));
    }
    let request: Vec<&str> = request.iter().map(String::as_str).collect();
    Ok(match request[..] {
        ["generate", size, seed] => {
            let size = wire::choose(size, [Size::Small, Size::Edge, Size::Max])?;
            vec![generate::sized(court, size, wire::parse(seed)?)?]
        }
        ["bench", seed, scale] => {
            vec![generate::for_bench(
                court,
                wire::parse(seed)?,
                wire::parse(scale)?,
            )?]
        }
        ["domain"] => vec![generate::whole_domain(court)],
        ["answer", input] => {
            let answer = court.answer(&court.split(input)?)?;
            vec![answer.output, format!("{:?}", answer.method)]
        }
        ["tolerates", input, output] => court.tolerates(input, output)?.into_iter().collect(),
        ["audit", input] => {
            let audit = court.audit(input)?;
            [audit.wins, audit.losses, audit.compared]
                .map(|count| count.to_string())
                .into()
        }
        ["reduce", input] => {
            let mut still_fails = |input: &str, answer: &Answer| {
                send(&[
                    "try",
                    input,
                    &answer.output,
                    &format!("{:?}", answer.method),
                ])?;
                Ok(receive()? == ["true"])
            };
            vec![reduce::reduce(court, input, &mut still_fails)?]
        }
        _ => return Err(wire::garbled()),
    })
}
