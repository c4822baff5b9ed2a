//! Works on several problems at once, and reports on them in order.

use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;

/// A referee's search can take hundreds of megabytes.
const MOST_AT_ONCE: usize = 4;

/// Stops early if `report` fails.
pub fn in_order<T: Send, R: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> R + Sync,
    mut report: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.into_iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 0..cores.min(MOST_AT_ONCE) {
            scope.spawn(|| {
                while let Some((item, sender)) = next()
                    && sender.send(work(item)).is_ok()
                {}
            });
        }
        receivers.into_iter().try_for_each(|it| report(it.recv()?))
    })
}
