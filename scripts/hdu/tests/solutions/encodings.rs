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

#[test]
fn every_sample_may_be_saved_in_any_common_way() {
    let mut samples = 0;
    // A student's own solution need not read through `judge`.
    let uses_judge = |problem: &&String| {
        let main = root().join("problems").join(problem).join("src/main.rs");
        fs::read_to_string(main).is_ok_and(|source| source.contains("judge::"))
    };
    for problem in BUILT
        .programs
        .iter()
        .map(|it| &it.target.name)
        .filter(uses_judge)
    {
        for case in
            ["sample", "example"].map(|name| root().join("testdata").join(problem).join(name))
        {
            if let Ok(clean) = fs::read_to_string(case.with_extension("in")) {
                let answers = fs::read_to_string(case.with_extension("out")).unwrap();
                for input in respellings(&clean) {
                    assert_answers(problem, input, &answers);
                }
                samples += 1;
            }
        }
    }
    assert!(samples >= 34);
}

#[test]
fn empty_input_gives_no_output() {
    for problem in ["brave_game", "good_luck_in_cet4", "s_nim", "kikis_game"] {
        for input in ["", " \r\n", "\u{FEFF}", "\x1A"] {
            assert_answers(problem, input, "");
        }
    }
}

#[test]
fn the_closing_line_may_be_missing() {
    assert_answers("kikis_game", "5 3\n", "What a pity!\n");
    assert_answers("s_nim", "2 2 5\n1\n2 5 12", "L\n");
    assert_answers("fibonacci_again_and_again", "1 1 1", "Fibo\n");
}

#[test]
fn values_may_straddle_any_read() {
    let input = "0 165580140\r\n165580140   267914295\r\n".repeat(20_000);
    assert_answers("wythoff_moves", input, &"1\n0 0\n0\n".repeat(20_000));
}
