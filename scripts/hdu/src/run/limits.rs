//! What a run may use, and what it did use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

const DEFAULT_OUTPUT_BYTES: u64 = 16 << 20;
/// How many time limits a program gets on the clock, and how many if a busy machine holds it up.
const CLOCK_FACTOR: u32 = 2;
const BUSY_CLOCK_FACTOR: u32 = 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time. On the clock a program gets longer.
    pub time: Duration,
    pub memory_kib: u64,
    /// For stdout and stderr together.
    pub output_bytes: u64,
    /// Otherwise a program's stack may take all its memory. On Windows the executable itself sets it.
    pub stack_kib: Option<u64>,
    /// Stop as soon as the CPU time is spent. Otherwise a slow program may finish, to show its time.
    pub stops_on_time: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limit {
    CpuTime,
    WallTime,
    Memory,
    Output,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// User and system time together.
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// Peak resident memory of the largest process, where the system can tell.
    pub peak_kib: Option<u64>,
    pub(super) is_starved: bool,
}

impl Usage {
    /// Whether the clock ran out while the program was still computing, with CPU time to spare.
    pub fn was_starved(&self) -> bool {
        self.is_starved
    }

    /// The higher of each measure.
    pub(super) fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            wall_time: self.wall_time.max(other.wall_time),
            peak_kib: self.peak_kib.max(other.peak_kib),
            is_starved: false,
        }
    }
}

impl Limits {
    pub const fn new(time: Duration, memory_kib: u64) -> Self {
        Self {
            time,
            memory_kib,
            output_bytes: DEFAULT_OUTPUT_BYTES,
            stack_kib: None,
            stops_on_time: false,
        }
    }

    /// Raises the output limit so that an answer of this size fits, even with CRLF.
    pub fn with_room_for(mut self, answer_bytes: u64) -> Self {
        self.output_bytes += 2 * answer_bytes;
        self
    }

    pub(super) fn is_late(&self, usage: Usage) -> bool {
        usage.wall_time > CLOCK_FACTOR * self.time
    }

    /// Memory and output come first, since a program that hoards or floods is also slow.
    pub(super) fn exceeded_by(&self, usage: Usage, output_bytes: u64) -> Option<Limit> {
        let is_excused = usage.is_starved && usage.wall_time <= BUSY_CLOCK_FACTOR * self.time;
        if usage.peak_kib.is_some_and(|peak| peak > self.memory_kib) {
            Some(Limit::Memory)
        } else if output_bytes > self.output_bytes {
            Some(Limit::Output)
        } else if usage.cpu_time > self.time {
            Some(Limit::CpuTime)
        } else if self.is_late(usage) && !is_excused {
            Some(Limit::WallTime)
        } else {
            None
        }
    }
}
