//! The limits on work, and a meter for it that is also a progress bar on a terminal.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::rule::Amounts;

/// The largest heap that is tabulated.
pub const MAX_HEAP: u64 = 10_000_000;
/// The most positions times moves in a table.
pub const MAX_STEPS: u64 = 2_000_000_000;

/// The amounts that a table up to `largest` needs, if that table is within the limits.
pub fn affordable(amounts: &Amounts, largest: u64) -> Result<Vec<u64>> {
    ensure!(
        largest <= MAX_HEAP,
        "heap {largest} is past the limit of {MAX_HEAP} for a table"
    );
    let most = (MAX_STEPS / largest.max(1)) as usize;
    let listed: Vec<u64> = amounts.up_to(largest).take(most + 1).collect();
    ensure!(
        listed.len() <= most,
        "heaps up to {largest} with over {most} moves each pass the limit of {MAX_STEPS} steps; use smaller heaps"
    );
    Ok(listed)
}

/// `common` reports after a fixed number of steps, so counting its reports caps
/// the work at the same place on every machine.
pub struct Meter {
    bar: ProgressBar,
    target: u64,
    reports: u64,
}

impl Meter {
    pub fn new(target: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} values");
        let bar = ProgressBar::new(target).with_style(style.expect("the template is valid"));
        Self {
            bar: bar.with_finish(ProgressFinish::AndClear),
            target,
            reports: 0,
        }
    }

    /// Stops after `cap` reports.
    pub fn until(&mut self, done: u64, cap: u64) -> ControlFlow<()> {
        self.bar.set_position(done);
        self.reports += 1;
        if self.reports > cap {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Stops as soon as the pace so far would need more than `cap` reports to finish.
    pub fn within(&mut self, done: u64, cap: u64) -> ControlFlow<()> {
        self.until(done, (cap * done / self.target.max(1)).max(cap / 64))
    }
}
