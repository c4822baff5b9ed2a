//! Octal games and Grundy's game. Every result is also checked.

use std::hint::black_box;
use std::time::Instant;

use common::{grundys_game, octal, subtraction};
use ogs::{RC2Solver, RCSolver, Solver};

use crate::known_periods::{figures, prove, OCTAL, QUICK};

const COUNT: u64 = 1_000_000;

fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let once = || {
        let start = Instant::now();
        (black_box(work()), start.elapsed().as_secs_f64())
    };
    let (result, time) = once();
    (result, steadied(time, || once().1))
}

/// A time under a second is noisy, so it becomes the best of three.
fn steadied(first: f64, again: impl Fn() -> f64) -> f64 {
    if first < 1.0 {
        first.min(again()).min(again())
    } else {
        first
    }
}

fn ours(code: &str, count: u64) -> (octal::Table, f64) {
    timed(|| octal::Table::new(&code.parse().unwrap(), count - 1).unwrap())
}

/// The solver's time, unless it passes `deadline` seconds.
fn theirs<S: Solver<Stats = ()>>(code: &str, table: &octal::Table, deadline: f64) -> f64 {
    let start = Instant::now();
    let solver = S::with_capacity(code.parse().unwrap(), COUNT as usize);
    for (heap, value) in (0..COUNT).zip(solver) {
        assert_eq!(table.grundy(heap), value.into(), "heap {heap} of {code}");
        if heap % 1024 == 0 && start.elapsed().as_secs_f64() > deadline {
            return deadline;
        }
    }
    start.elapsed().as_secs_f64().min(deadline)
}

pub fn against_ogs() {
    println!("10^6 values, in seconds:");
    let (mut logarithms, mut officers) = (Vec::new(), 0.0);
    for code in ["0.16", "0.56", "0.127", "0.354", "0.376", "0.6"] {
        let (table, time) = ours(code, COUNT);
        let solvers = [
            theirs::<RC2Solver>,
            theirs::<RCSolver>,
            theirs::<RC2Solver<false>>,
            theirs::<RCSolver<false>>,
        ];
        let best = solvers.iter().fold(f64::INFINITY, |best, solver| {
            let once = || solver(code, &table, best);
            steadied(once(), once)
        });
        let ratio = best / time;
        println!("  {code:<6} ours {time:.3}, best of ogs {best:.3}: {ratio:.1} times as fast");
        logarithms.push(ratio.ln());
        officers = best;
    }
    let mean = logarithms.iter().sum::<f64>() / logarithms.len() as f64;
    println!("  geometric mean {:.1}", mean.exp());

    let (table, time) = timed(|| grundys_game::Table::new(COUNT - 1).unwrap());
    println!(
        "  Grundy's game {time:.3}: {:.2} of ogs's time for 0.6",
        time / officers
    );
    let zeros: Vec<u64> = (0..COUNT).filter(|&heap| table.grundy(heap) == 0).collect();
    assert_eq!((zeros.len(), zeros.last()), (42, Some(&1222)));
    let highest = (0..COUNT).rev().max_by_key(|&heap| table.grundy(heap));
    assert_eq!((highest, table.grundy(763_622)), (Some(763_622), 231));
}

pub fn against_plain_loop() {
    const HEAPS: usize = 60_000;
    let (values, plain) = timed(|| {
        let (mut values, mut seen) = (vec![0_u16; 3], vec![0; 1 << 16]);
        for heap in 3..HEAPS {
            let rest = heap - 3;
            for part in 0..=rest / 2 {
                seen[usize::from(values[part] ^ values[rest - part])] = heap;
            }
            values.push(seen.iter().position(|&mark| mark != heap).unwrap() as u16);
        }
        values
    });
    let (table, time) = ours("0.007", HEAPS as u64);
    assert!((0..)
        .zip(values)
        .all(|(heap, value)| table.grundy(heap) == value.into()));
    println!(
        "{HEAPS} values of 0.007: ours {time:.3} s, {:.2} of a plain loop's time",
        time / plain
    );
}

pub fn periods() {
    println!("Proofs too slow for the tests:");
    for (code, known) in OCTAL.into_iter().filter(|(_, known)| known[2] > QUICK) {
        let (game, time) = timed(|| prove(code, octal::MAX_HEAP).unwrap());
        assert_eq!(figures(&game), known, "{code}");
        let ratio = time / ours(code, COUNT).1;
        println!(
            "  {code:<6} {:>8} values in {time:.2} s: {ratio:.1} times its time for 10^6",
            known[2]
        );
    }
    println!("  peak memory: {:.0} MiB", crate::peak_mib());

    let squares = subtraction::Table::new((1..=1000).map(|root| root * root), COUNT).unwrap();
    assert_eq!(
        (0..COUNT).filter(|&heap| squares.grundy(heap) == 0).count(),
        13_952
    );
}
