//! `grundy solve`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::{Format, Game, Heaps, letter, spaced};
use crate::solver;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    #[command(flatten)]
    start: Heaps,

    /// The most winning moves to list
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    moves: u32,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let (rule, position) = (arguments.game.rule()?, &arguments.start.heaps);
    let solver = solver::for_position(&rule, position, arguments.game.limit)?;
    let (outcome, total) = (solver.outcome(position), solver.grundy(position));
    let of_heaps = || {
        position
            .iter()
            .map(|&heap| solver.grundy(&[heap]))
            .collect()
    };
    let values: Option<Vec<u64>> = if rule.is_on_pairs() { None } else { of_heaps() };
    let mut winning = solver.winning_moves(position);
    let moves: Vec<_> = winning.by_ref().take(arguments.moves as usize).collect();
    let more = winning.next().is_some();

    if arguments.format == Format::Json {
        let report = json!({"outcome": letter(outcome), "grundy": total, "values": values, "moves": moves, "more_moves": more});
        return Ok(writeln!(out, "{report}")?);
    }
    let fate = outcome.pick("wins", "loses");
    writeln!(out, "{}: the player to move {fate}.", letter(outcome))?;
    for (heap, value) in position.iter().zip(values.iter().flatten()) {
        writeln!(out, "  heap {heap} has value {value}")?;
    }
    match (values, total) {
        (Some(values), Some(total)) if values.len() > 1 => {
            writeln!(out, "  {} = {total}", itertools::join(values, " ^ "))?
        }
        (None, Some(total)) => writeln!(out, "  the pair has value {total}")?,
        _ => {}
    }
    if rule.successors(position).next().is_none() {
        writeln!(
            out,
            "There is no move: the other player has made the last one."
        )?;
    }
    if !moves.is_empty() {
        writeln!(out, "Winning moves leave:")?;
    }
    moves
        .iter()
        .try_for_each(|left| writeln!(out, "  {}", spaced(left)))?;
    if more {
        writeln!(out, "There are more winning moves; --moves N lists them.")?;
    }
    Ok(())
}
