//! Sums 1 to n in five ways that each go n calls deep, and prints the five sums.
//! The sum by way of `Display`, whose frames are large, stops at 20,000.

use std::fmt;
use std::hint::black_box;
use std::io::stdin;

struct Link(u64, Option<Box<Link>>);

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(rest) = &self.1 {
            write!(out, "{rest}")?;
        }
        write!(out, "{} ", self.0)
    }
}

#[inline(never)]
fn even(n: u64) -> u64 {
    black_box(odd(n as u32 - 1, 0.5)) as u64 + n
}

#[inline(never)]
fn odd(n: u32, half: f32) -> f64 {
    let below = if n > 1 { even(u64::from(n - 1)) } else { 0 };
    below as f64 + f64::from(half * 2.0) * f64::from(n)
}

struct Again<'a>(&'a dyn Fn(&Again, u64) -> u64);

fn borrowing(n: u64, above: &mut [u64; 2]) {
    let mut own = [0, n];
    if n > 0 {
        borrowing(n - 1, black_box(&mut own));
    }
    above[0] = own[0] + own[1];
}

fn solve() {
    let line = stdin().lines().next().unwrap().unwrap();
    let n: u64 = line.trim().parse().unwrap();
    let again = Again(&|again, n| match n {
        0 => 0,
        _ => black_box(again).0(again, n - 1) + n,
    });
    let mut borrowed = [0; 2];
    borrowing(n, &mut borrowed);
    let list = (2..=n.min(20_000)).fold(Link(1, None), |rest, it| Link(it, Some(Box::new(rest))));
    let printed = list.to_string();
    let listed = printed.split(' ').flat_map(str::parse::<u64>).sum::<u64>();
    let through_iterators = by_iterator(n);
    let through_closure = again.0(&again, n);
    let borrowed = borrowed[0];
    let mutual = even(n);
    println!("{mutual} {through_closure} {borrowed} {listed} {through_iterators}");
}

fn by_iterator(n: u64) -> u64 {
    let moves: Vec<u64> = black_box(n.checked_sub(1)).into_iter().collect();
    moves.into_iter().map(by_iterator).sum::<u64>() + n
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    thread.spawn(solve).unwrap().join().unwrap();
}
