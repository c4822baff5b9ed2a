//! Echoes a number from a thread that is spawned for its large stack.
use proconio::input;

fn main() {
    std::thread::Builder::new()
        .stack_size(64 << 20)
        .spawn(|| {
            input! { n: u64 }
            println!("{n}");
        })
        .unwrap()
        .join()
        .unwrap();
}
