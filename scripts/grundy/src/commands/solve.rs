//! `grundy solve`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::{Format, Game, Heaps, letter, why};
use crate::rule::Moves;
use crate::solver;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) game: Game,

    #[command(flatten)]
    pub(super) start: Heaps,

    /// Show the moves behind each value, and the reply to each move of a losing position
    #[arg(long)]
    pub(super) why: bool,

    /// The most moves in a list
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub(super) moves: u32,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let (position, rule) = (&arguments.start.heaps()?, arguments.game.rule()?);
    let solver = solver::for_position(&rule, position, arguments.game.limit)?;
    let (outcome, total) = (solver.outcome(position), solver.grundy(position));
    let values: Option<Vec<u64>> = match rule.moves {
        Moves::Pairs(_) | Moves::Staircase => None,
        _ => rule
            .parts(position)
            .map(|part| solver.grundy(part))
            .collect(),
    };
    let mut winning = solver.winning_moves(position);
    let moves: Vec<_> = winning.by_ref().take(arguments.moves as usize).collect();
    let more = winning.next().is_some();
    let why = arguments
        .why
        .then(|| why::Why::new(&rule, &*solver, position, arguments.moves as usize));

    if arguments.format == Format::Json {
        let mut report = json!({"outcome": letter(outcome), "grundy": total, "values": values, "moves": moves, "more_moves": more});
        if let Some(why) = why {
            report["why"] = why.json();
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let fate = outcome.pick("wins", "loses");
    writeln!(out, "{}: the player to move {fate}.", letter(outcome))?;
    let noun = rule.noun();
    for (part, value) in rule.parts(position).zip(values.iter().flatten()) {
        writeln!(out, "  {noun} {} has value {value}", rule.show(part))?;
    }
    match (values, total) {
        (Some(values), Some(total)) if values.len() > 1 => {
            writeln!(out, "  {} = {total}", itertools::join(values, " ^ "))?
        }
        (None, Some(total)) => writeln!(out, "  the {noun} has value {total}")?,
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
        .try_for_each(|left| writeln!(out, "  {}", rule.show(left)))?;
    if more {
        writeln!(out, "There are more winning moves; --moves N lists them.")?;
    }
    Ok(why.map_or(Ok(()), |why| why.print(out))?)
}
