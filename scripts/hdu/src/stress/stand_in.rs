//! A brute force that answers the referee's inputs, of which it can finish only the smaller.

use anyhow::Result;
use hdu_referee::Client;

use super::examiner::{Examiner, referee_failed};
use super::helper::Helper;
use super::log::{self, Log};
use super::schedule::InputSize;
use super::trial::Trial;

/// The part of its own time limit after which a brute force is excused from a size.
const FRACTION_FOR_SMALL: u32 = 3;
const FRACTION_FOR_LARGER: u32 = 10;

pub struct StandIn<'a> {
    pub brute: &'a Helper,
    /// From this size up it is no longer asked.
    excused_from: Option<InputSize>,
    /// Then the two play different games, and the referee's answers are no use.
    differs_from_referee: bool,
}

impl<'a> StandIn<'a> {
    pub fn new(brute: &'a Helper) -> Self {
        Self {
            brute,
            excused_from: None,
            differs_from_referee: false,
        }
    }

    pub fn examine(
        &mut self,
        examiner: &mut Examiner,
        referee: &mut Client,
        log: &mut Log,
        (size, seed): (InputSize, u64),
        input: &str,
    ) -> Result<Trial> {
        if self.excused_from.is_none_or(|it| size < it) {
            let place = log::place(Some(size), seed);
            let trial = match size {
                InputSize::Small => self.small(examiner, referee, input, &place)?,
                _ => self.larger(examiner, referee, input)?,
            };
            if let Some(trial) = trial {
                return Ok(trial);
            }
            self.excused_from = Some(size);
            let instead = match self.differs_from_referee {
                true => "are only run for time, memory and crashes",
                false => "are answered by the referee",
            };
            let name = &self.brute.name;
            let note = format!(
                "note: {size} inputs are too much for {name}, so they and larger ones {instead}"
            );
            log.remark(&note, &place)?;
        }
        match self.differs_from_referee {
            true => Ok(Trial {
                cases: (0, referee.audit(input).map_err(referee_failed)?.cases),
                ..examiner.trial(input.as_bytes(), None)?
            }),
            false => examiner.examine(referee, input),
        }
    }

    /// `None` if it is too slow. A crash here is a fault, and so is a hang on the least input.
    fn small(
        &mut self,
        examiner: &mut Examiner,
        referee: &mut Client,
        input: &str,
        place: &str,
    ) -> Result<Option<Trial>> {
        let time = self.brute.limits.time / FRACTION_FOR_SMALL;
        let answer = match self.brute.answer_within(time, input.as_bytes())? {
            Ok(answer) => answer,
            Err(unfinished) if unfinished.was_too_costly => {
                let least = referee
                    .reduce(input, false, &mut |_, _| Some(true))
                    .map_err(referee_failed)?
                    .unwrap_or_default();
                let place = format!("{place}, even when cut down to {least:?}");
                return self.brute.answer(least.as_bytes(), &place).map(|_| None);
            }
            Err(unfinished) => return Err(self.brute.blame(place, unfinished)),
        };
        self.differs_from_referee |= disputes(referee, input, &answer.output);
        examiner.trial(input.as_bytes(), Some(answer)).map(Some)
    }

    /// `None` if it cannot cope, which may also show as a crash, or as a wrong answer from a
    /// table that is too short.
    fn larger(
        &self,
        examiner: &mut Examiner,
        referee: &mut Client,
        input: &str,
    ) -> Result<Option<Trial>> {
        let time = self.brute.limits.time / FRACTION_FOR_LARGER;
        let Ok(answer) = self.brute.answer_within(time, input.as_bytes())? else {
            return Ok(None);
        };
        let trial = examiner.trial(input.as_bytes(), Some(answer))?;
        let is_in_doubt = trial.fails()
            && !self.differs_from_referee
            && disputes(referee, input, trial.expected());
        Ok((!is_in_doubt).then_some(trial))
    }
}

/// Whether the referee has an answer, and it does not allow `output`.
fn disputes(referee: &mut Client, input: &str, output: &[u8]) -> bool {
    let (answer, text) = (referee.answer(input), String::from_utf8_lossy(output));
    answer.is_ok_and(|it| !it.output.split_whitespace().eq(text.split_whitespace()))
        && !matches!(referee.tolerates(input, output), Ok(Some(_)))
}
