//! Recursion that takes none of C's stack, of which a judge may give only 1 MiB.
//!
//! `calls` finds the groups of functions that call each other. `merge` makes each group one C
//! function, in which a call saves the variables that `live` says are still needed on Rust's
//! stack, and jumps. Rust's stack in turn grows by segments from the heap, so depth is bounded
//! only by memory. Functions that are in no cycle stay as they are.

mod calls;
mod live;
mod merge;

use std::collections::BTreeSet;

use self::calls::Calls;
pub use self::merge::merge;
use crate::module::Module;
use crate::parts;
use crate::reach::Reached;

/// For the saved variables, the allocator, and frames that are aligned.
const SLACK: u64 = 16 << 10;
/// How deep the library's sorting and formatting may be taken to go.
const SHALLOW_DEPTH: u64 = 128;

/// How a program's stack is to grow.
#[derive(Default)]
pub struct Plan {
    pub groups: Vec<BTreeSet<u32>>,
    /// The stack that is enough from the start of any function in a group until its next call
    /// within the group.
    pub step_bytes: u64,
    /// The stack that is enough for all that does not recurse.
    pub start_bytes: u64,
}

pub fn plan(module: &Module, reached: &Reached) -> Plan {
    let calls = Calls::possible(module, reached);
    // Leaving the others on C's stack keeps sorting and printing as fast and as short as can be.
    let mut deep = BTreeSet::from_iter(
        Calls::likely(module, reached)
            .cycles()
            .into_iter()
            .flatten(),
    );
    deep.retain(|function| {
        !module
            .names
            .get(function)
            .is_some_and(|it| parts::is_shallow(it))
    });
    let (shallow, groups): (Vec<_>, Vec<_>) =
        (calls.cycles().into_iter()).partition(|group| group.is_disjoint(&deep));
    let frame = |function: &u32| {
        let repeats = shallow.iter().any(|it| it.contains(function));
        reached.functions[function].frame_bytes * if repeats { SHALLOW_DEPTH } else { 1 }
    };
    let step = |group: &BTreeSet<u32>| calls.after(group).iter().map(frame).sum::<u64>();
    Plan {
        step_bytes: SLACK + groups.iter().map(step).max().unwrap_or(0),
        start_bytes: 2 * SLACK + reached.functions.keys().map(frame).sum::<u64>(),
        groups,
    }
}
