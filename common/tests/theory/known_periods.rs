//! Known periods, shared by the tests and the benchmark.

use std::ops::ControlFlow::Continue;

use common::octal;

/// Published by Guy and Smith, by Gangolli and Plambeck, and by Flammenkamp: the
/// preperiod, the period, the values to prove it, the largest value, and its first heap.
pub const OCTAL: [(&str, [u64; 5]); 14] = [
    ("0.77", [71, 12, 168, 8, 27]),
    ("0.137", [52, 34, 175, 9, 85]),
    ("0.07", [53, 34, 176, 9, 86]),
    ("0.4", [54, 34, 177, 9, 87]),
    ("0.45", [498, 20, 1038, 8, 37]),
    ("0.055", [259, 148, 817, 8, 51]),
    ("0.156", [3479, 349, 7659, 23, 1032]),
    ("4.344", [998, 51, 2101, 35, 190]),
    ("0.127", [46_578, 4, 93_167, 56, 24_734]),
    ("0.16", [105_351, 149_459, 509_622, 23, 229_790]),
    ("4.406", [294_097, 44, 588_285, 50, 231_573]),
    ("0.56", [326_640, 144, 653_570, 64, 22_778]),
    ("0.376", [2_268_248, 4, 4_536_507, 176, 341_612]),
    ("0.354", [10_061_916, 1180, 20_126_195, 113, 1152]),
];

/// The rows that need more values than this are left to the benchmark.
pub const QUICK: u64 = 10_000;

pub fn prove(code: &str, budget: u64) -> Option<octal::Periodic> {
    let proof = octal::prove_period(&code.parse().unwrap(), budget, |_| Continue(()));
    proof.unwrap().proved()
}

/// The figures of a row of [`OCTAL`].
pub fn figures(game: &octal::Periodic) -> [u64; 5] {
    let heaps = (0..game.preperiod() + game.period()).rev();
    let highest = heaps.max_by_key(|&heap| game.grundy(heap)).unwrap();
    [
        game.preperiod(),
        game.period(),
        game.values_to_prove(),
        game.grundy(highest),
        highest,
    ]
}
