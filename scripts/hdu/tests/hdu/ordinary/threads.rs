//! Threads that need no concurrency, and then some that do. The input picks one.

use std::cell::Cell;
use std::sync::{Arc, Barrier, Mutex, mpsc};
use std::{io, thread};

thread_local! {
    static CALLS: Cell<u32> = const { Cell::new(0) };
    /// Only the main thread uses it.
    pub(crate) static START: u32 = "4".len() as u32
}

fn count_call() -> u32 {
    CALLS.set(CALLS.get() + 1);
    CALLS.get()
}

fn main() {
    match io::stdin().lines().next().unwrap().unwrap().as_str() {
        "joined" => {
            let start = START.with(|start| *start);
            let builder = thread::Builder::new().name("deep".into());
            let work = move || start + count_call() + count_call();
            let handle = builder.stack_size(1 << 28).spawn(work).unwrap();
            println!("{}", handle.join().unwrap());
            let shared = Arc::new(Mutex::new(0));
            let (mut held, other) = (shared.lock().unwrap(), shared.clone());
            let handle = thread::spawn(move || *other.lock().unwrap());
            *held = START.with(|start| start + 4);
            drop(held);
            println!("{}", handle.join().unwrap());
            let (mut left, mut right) = (0, 0);
            thread::scope(|scope| {
                scope.spawn(|| left = 6);
                let handle = thread::Builder::new().spawn_scoped(scope, || 7);
                right = handle.unwrap().join().unwrap();
            });
            println!("{left} {right}");
        }
        "queue" => {
            let (sender, receiver) = mpsc::channel();
            sender.send(8).unwrap();
            println!("{}", receiver.try_recv().unwrap_or(0));
        }
        "channel" => {
            let (sender, receiver) = mpsc::channel();
            let handle = thread::spawn(move || sender.send(8).is_ok());
            println!("{}", receiver.try_recv().unwrap_or(0));
            handle.join().unwrap();
        }
        "local" => {
            count_call();
            println!("{}", thread::spawn(count_call).join().unwrap());
        }
        "barrier" => {
            let barrier = Barrier::new(2);
            thread::scope(|scope| {
                scope.spawn(|| barrier.wait());
                barrier.wait();
            });
        }
        _ => drop(thread::spawn(|| println!("detached"))),
    }
}
