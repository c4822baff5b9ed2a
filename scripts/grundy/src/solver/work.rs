//! Meters a long computation: a progress bar on a terminal, and a cap on the work.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
