//! Follows a running program's usage, and tells one that is kept waiting from one that sleeps.

use std::time::Duration;

use super::limits::{Limits, Usage};

/// A program is computing if it gained this much CPU time within this long, or within its time limit.
const GAIN: Duration = Duration::from_millis(20);
const WITHIN: Duration = Duration::from_millis(600);

pub struct Watch {
    limits: Limits,
    highest: Usage,
    at_last_gain: Usage,
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            highest: Usage::default(),
            at_last_gain: Usage::default(),
        }
    }

    /// The usage so far, given one more reading.
    pub fn add(&mut self, reading: Usage) -> Usage {
        let now = self.highest.max(reading);
        self.highest = now;
        if now.cpu_time >= self.at_last_gain.cpu_time + GAIN {
            self.at_last_gain = now;
        }
        let idle = now.wall_time - self.at_last_gain.wall_time;
        let is_computing = idle < WITHIN.min(self.limits.time);
        Usage {
            is_starved: self.limits.is_late(now)
                && is_computing
                && now.cpu_time <= self.limits.time,
            ..now
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Limit;

    /// When a program is stopped, in ms, and for what, if its CPU time follows the clock so.
    fn end_of(cpu_at: impl Fn(u64) -> u64) -> (u64, Limit, bool) {
        let limits = Limits::new(Duration::from_secs(1), 1);
        let mut watch = Watch::new(limits);
        let check = |ms| {
            let usage = watch.add(Usage {
                cpu_time: Duration::from_millis(cpu_at(ms)),
                wall_time: Duration::from_millis(ms),
                ..Usage::default()
            });
            Some((ms, limits.exceeded_by(usage, 0)?, usage.was_starved()))
        };
        (0..).step_by(10).find_map(check).unwrap()
    }

    #[test]
    fn only_a_program_that_is_still_computing_gets_longer_on_the_clock() {
        assert!(matches!(end_of(|_| 0), (2010, Limit::WallTime, false)));
        assert!(matches!(
            end_of(|ms| ms.min(700)),
            (2010, Limit::WallTime, false)
        ));
        assert!(matches!(end_of(|ms| ms / 5), (5010, Limit::CpuTime, false)));
        assert!(matches!(
            end_of(|ms| ms / 20),
            (10010, Limit::WallTime, true)
        ));
    }
}
