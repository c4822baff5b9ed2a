//! The benchmark's results, as a Markdown table.

use std::fmt::Display;

use super::Measurement;

const COLUMNS: [&str; 6] = [
    "Input MB",
    "Time ms",
    "vs scanf",
    "vs scan",
    "Peak KiB",
    "10x input",
];
const SUBMISSION_COLUMNS: [&str; 3] = ["C -O2", "C no -O", "C -m32"];

pub fn heading(with_submissions: bool) -> String {
    let mut columns = COLUMNS.to_vec();
    columns.extend(SUBMISSION_COLUMNS.iter().filter(|_| with_submissions));
    line("Problem", &columns) + &line(&"-".repeat(25), &vec!["--------:"; columns.len()])
}

pub fn row(name: &str, measured: &Measurement) -> String {
    let mut cells = vec![
        format!("{:.1}", measured.input_bytes as f64 / 1e6),
        format!("{:.1}", measured.solution * 1e3),
        format!("{:.1}", measured.scanf / measured.solution),
        format!("{:.2}", measured.byte_scan / measured.solution),
        measured.peak_kib.map_or("-".into(), |kib| kib.to_string()),
        format!("{:.1}", measured.growth),
    ];
    for ratio in &measured.submission {
        cells.push(ratio.map_or("-".into(), |it| format!("{it:.2}")));
    }
    line(name, &cells)
}

pub fn summary(results: &[(&str, Measurement)]) -> String {
    let mut text = "\n\"vs\" is how many times as fast as that baseline. \"10x input\" and \"C\" are how many times as long.\n".to_owned();
    for (name, measured) in results {
        if let Some([large, sample]) = measured.against_own {
            text += &format!(
                "{name} vs its baseline.c: {large:.1} on the large input, {sample:.1} on the sample\n"
            );
        }
    }
    if results.len() > 1 {
        let logarithms = results.iter().map(|(_, it)| (it.scanf / it.solution).ln());
        let mean = (logarithms.sum::<f64>() / results.len() as f64).exp();
        text += &format!(
            "Geometric mean vs scanf of these {}: {mean:.1}\n",
            results.len()
        );
    }
    text
}

fn line(name: &str, cells: &[impl Display]) -> String {
    cells.iter().fold(format!("| {name:<25} |"), |line, cell| {
        format!("{line} {cell:>9} |")
    }) + "\n"
}
