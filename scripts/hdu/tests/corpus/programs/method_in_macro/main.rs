//! Counts distinct values by a method that only a macro's argument names.
use proconio::input;

macro_rules! show {
    ($x:expr, $m:ident) => {
        println!("{}", $x.$m())
    };
}

fn main() {
    input! { n: usize, a: [u64; n] }
    let s = mylib::Set(a);
    show!(s, len);
}
