//! `process` for the tests: a terminal that shows what is typed, written and told, in order.

use std::cell::RefCell;
use std::fmt::Arguments;

thread_local! {
    /// What is still to be typed. A read takes one line.
    pub static KEYBOARD: RefCell<&'static str> = const { RefCell::new("") };
    pub static SCREEN: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn read(chunk: &mut [u8]) -> usize {
    let keys = KEYBOARD.take();
    let line = keys.split_inclusive('\n').next().unwrap_or("");
    KEYBOARD.set(&keys[line.len()..]);
    chunk[..line.len()].copy_from_slice(line.as_bytes());
    write(line.as_bytes());
    line.len()
}

pub fn write(bytes: &[u8]) {
    SCREEN.with_borrow_mut(|screen| screen.extend(bytes));
}

pub fn tell(message: Arguments<'_>) {
    write(format!("{message}\n").as_bytes());
}

pub fn exit(code: i32) -> ! {
    std::panic::resume_unwind(Box::new(code))
}
