//! Threads that run in place when they are joined, which is one of the orders in which real
//! ones may run. What would wait for another thread aborts: std's locks do so on this target.

use std::cell::Cell;
use std::io;
use std::marker::PhantomData;
use std::process::abort;
pub use std::thread::{AccessError, Result, panicking};

pub use crate::local_key::LocalKey;

/// Plain, because the compiler drops every use of one that a program never sets.
pub(crate) struct Global<T>(pub Cell<T>);

// SAFETY: there is one real thread.
unsafe impl<T> Sync for Global<T> {}

/// How many threads have been spawned. Each has the count as its number, and the main one has 0.
pub(crate) static SPAWNED: Global<u32> = Global(Cell::new(0));
pub(crate) static RUNNING: Global<u32> = Global(Cell::new(0));
static HAS_CHANNELS: Global<bool> = Global(Cell::new(false));

/// A channel that waits would spin for ever, so a program may have channels or threads, not both.
pub(crate) mod channels {
    use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

    fn note() {
        assert!(super::SPAWNED.0.get() == 0);
        super::HAS_CHANNELS.0.set(true);
    }

    pub fn channel<T>() -> (Sender<T>, Receiver<T>) {
        note();
        mpsc::channel()
    }

    pub fn sync_channel<T>(bound: usize) -> (SyncSender<T>, Receiver<T>) {
        note();
        mpsc::sync_channel(bound)
    }
}

/// A thread's work, until it has run.
struct Work<'a, T>(Option<Box<dyn FnOnce() -> T + Send + 'a>>);

impl<'a, T> Work<'a, T> {
    fn new(work: impl FnOnce() -> T + Send + 'a) -> Self {
        assert!(!HAS_CHANNELS.0.get());
        let number = SPAWNED.0.get() + 1;
        SPAWNED.0.set(number);
        Self(Some(Box::new(move || {
            let joiner = RUNNING.0.replace(number);
            let result = work();
            RUNNING.0.set(joiner);
            result
        })))
    }

    fn run(&mut self) -> Option<T> {
        self.0.take().map(|work| work())
    }
}

pub struct JoinHandle<T>(Work<'static, T>);

impl<T> JoinHandle<T> {
    pub fn join(mut self) -> Result<T> {
        Ok(self.0.run().unwrap())
    }
}

impl<T> Drop for JoinHandle<T> {
    fn drop(&mut self) {
        // It was meant to run beside the others.
        if self.0.0.is_some() {
            abort();
        }
    }
}

pub fn spawn<F, T>(work: F) -> JoinHandle<T>
where
    F: FnOnce() -> T + Send + 'static,
    T: Send + 'static,
{
    JoinHandle(Work::new(work))
}

/// All threads share the one stack, whose size follows from the memory limit.
#[derive(Debug, Default)]
pub struct Builder(());

impl Builder {
    pub fn new() -> Self {
        Self(())
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, _bytes: usize) -> Self {
        self
    }

    pub fn spawn<F, T>(self, work: F) -> io::Result<JoinHandle<T>>
    where
        F: FnOnce() -> T + Send + 'static,
        T: Send + 'static,
    {
        Ok(spawn(work))
    }

    pub fn spawn_scoped<'scope, F, T>(
        self,
        scope: &'scope Scope<'scope, '_>,
        work: F,
    ) -> io::Result<ScopedJoinHandle<'scope, T>>
    where
        F: FnOnce() -> T + Send + 'scope,
        T: Send + 'scope,
    {
        Ok(scope.spawn(work))
    }
}

pub struct Scope<'scope, 'env: 'scope> {
    unfinished: Global<u32>,
    lifetimes: PhantomData<(&'scope mut &'scope (), &'env mut &'env ())>,
}

impl<'scope> Scope<'scope, '_> {
    pub fn spawn<F, T>(&'scope self, work: F) -> ScopedJoinHandle<'scope, T>
    where
        F: FnOnce() -> T + Send + 'scope,
        T: Send + 'scope,
    {
        let unfinished = &self.unfinished;
        unfinished.0.set(unfinished.0.get() + 1);
        ScopedJoinHandle(Work::new(move || {
            unfinished.0.set(unfinished.0.get() - 1);
            work()
        }))
    }
}

pub struct ScopedJoinHandle<'scope, T>(Work<'scope, T>);

impl<T> ScopedJoinHandle<'_, T> {
    pub fn join(mut self) -> Result<T> {
        Ok(self.0.run().unwrap())
    }
}

impl<T> Drop for ScopedJoinHandle<'_, T> {
    fn drop(&mut self) {
        // The scope would join it.
        self.0.run();
    }
}

pub fn scope<'env, F, T>(body: F) -> T
where
    F: for<'scope> FnOnce(&'scope Scope<'scope, 'env>) -> T,
{
    let scope = Scope {
        unfinished: Global(Cell::new(0)),
        lifetimes: PhantomData,
    };
    let result = body(&scope);
    assert!(scope.unfinished.0.get() == 0);
    result
}
