//! `grundy` shows an impartial game's table, proves its period, and checks a guess.

mod commands;
mod emit;
mod far;
mod guess;
mod proof;
mod rule;
mod solver;
mod svg;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use hdu_expression::{self as expression, text};

/// The exit code for a bad request. clap uses it for bad usage.
const REFUSED: u8 = 2;

/// See an impartial game's table, prove its period, and check a guess
#[derive(Parser)]
#[command(version, after_help = format!("{}\n\nExample:\n  grundy table take:1,3,4", rule::HELP))]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // What a shell leaves of an arrow, after the command and the first name.
        let mut rest = std::env::args_os().skip(3);
        let is_arrow =
            |word: &str| word.ends_with('-') && word != "--" || ["->", "→"].contains(&word);
        let lacks_quotes = rest.any(|word| is_arrow(&word.to_string_lossy()));
        let _ = error.print();
        if error.use_stderr() && lacks_quotes {
            let _ = writeln!(io::stderr(), "hint: {}", rule::QUOTE_HINT);
        }
        std::process::exit(error.exit_code())
    })
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = parse_arguments().command.execute(&mut out);
    let flushed = out.flush();
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    // A failed check keeps its exit code even if nobody read why.
    let result = result.and_then(|code| match flushed {
        Err(error) if !is_closed_pipe(&error) => Err(error.into()),
        _ => Ok(code),
    });
    result.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(REFUSED)
    })
}
