use std::fs;

use crate::{BUILT, assert_answers, root};

fn respellings(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let full_width = |c: char| {
        c.to_digit(10)
            .map_or(c, |digit| char::from_u32(0xFF10 + digit).unwrap())
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(' ', "\t"),
        format!("\n{}", clean.replace('\n', "  \n\n")),
        clean.trim_end().to_owned(),
        clean.replace(' ', "\u{A0}"),
        clean.replace(' ', "\u{3000}"),
        clean.chars().map(full_width).collect(),
        format!("{clean}\x1A"),
        format!("{}\x1A", clean.trim_end()),
        format!("{clean}\0\0"),
        windows.clone(),
    ];
    let little = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([little, big])
        .collect()
}

/// Each problem that comes with the project, with its sample's input and answers. A student's own
/// solution need not read through `judge`.
fn samples() -> Vec<(&'static str, String, String)> {
    let read = |folder: &str, problem: &str, file: &str| {
        fs::read_to_string(root().join(folder).join(problem).join(file))
    };
    let is_supplied = |problem: &&str| {
        read("problems", problem, "Cargo.toml")
            .unwrap()
            .contains("\nsupplied = true")
    };
    let sample = |problem: &'static str| {
        let [input, answers] = ["in", "out"].map(|it| {
            let file = |case| read("testdata", problem, &format!("{case}.{it}"));
            file("sample").or_else(|_| file("example")).expect(problem)
        });
        (problem, input, answers)
    };
    let names = BUILT.programs.iter().map(|it| it.target.name.as_str());
    let samples: Vec<_> = names.filter(is_supplied).map(sample).collect();
    assert!(!samples.is_empty());
    samples
}

#[test]
fn every_sample_may_be_saved_in_any_common_way() {
    for (problem, clean, answers) in samples() {
        for input in respellings(&clean) {
            assert_answers(problem, input, &answers);
        }
    }
}

#[test]
fn empty_input_gives_no_output() {
    for (problem, ..) in samples() {
        for input in ["", " \r\n", "\u{FEFF}", "\x1A"] {
            assert_answers(problem, input, "");
        }
    }
}

#[test]
fn values_may_straddle_any_read() {
    let input = "0 165580140\r\n165580140\u{3000}２67914295\r\n".repeat(20_000);
    assert_answers("wythoff_moves", input, &"1\n0 0\n0\n".repeat(20_000));
}
