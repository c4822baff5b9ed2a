//! f(0) = 1 and f(n) = f(n / 2) + f(n / 3) + f(n / 5), with a global memo.
use std::{cell::RefCell, collections::HashMap};

thread_local! {
    static MEMO: RefCell<HashMap<usize, usize>> = RefCell::new(HashMap::from([(0, 1)]));
}

fn f(n: usize) -> usize {
    if let Some(known) = MEMO.with(|memo| memo.borrow().get(&n).copied()) {
        return known;
    }
    let value = f(n / 2) + f(n / 3) + f(n / 5);
    MEMO.with_borrow_mut(|memo| memo.insert(n, value));
    value
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).ok();
    println!("{}", f(line.trim().parse().expect("a number")));
}
