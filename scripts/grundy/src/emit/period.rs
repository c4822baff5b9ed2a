//! A proved game as a small function, ready to paste.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::Language;
use crate::rule::Rule;

/// More would not fit in HDU's 65,535 bytes.
const MAX_VALUES: u64 = 15_000;

pub fn period(
    language: Language,
    rule: &Rule,
    (preperiod, period): (u64, u64),
    value: impl Fn(u64) -> u64,
) -> Result<String> {
    let count = preperiod + period;
    ensure!(
        count <= MAX_VALUES,
        "the period is proved, but its {count} values are more than the {MAX_VALUES} that --emit prints"
    );
    let rows = (0..count).map(value).chunks(20);
    let rows = rows
        .into_iter()
        .map(|mut row| format!("        {},", row.join(", ")))
        .join("\n");
    let comment = format!(
        "The Grundy value of a heap in {rule}. Period {period}, proved from heap {preperiod}."
    );
    let repeated = format!("{preperiod} + (heap - {preperiod}) % {period}");
    let index = match language {
        _ if preperiod == 0 => format!("heap % {period}"),
        Language::Rust => format!("if heap < {preperiod} {{ heap }} else {{ {repeated} }}"),
        Language::C => format!("heap < {preperiod} ? heap : {repeated}"),
    };
    Ok(match language {
        Language::Rust => format!(
            "/// {comment}\nfn grundy(heap: u64) -> u64 {{\n    static VALUES: [u16; {count}] = [\n{rows}\n    ];\n    let index = {index};\n    VALUES[index as usize].into()\n}}\n"
        ),
        Language::C => format!(
            "/* {comment} */\nint grundy(unsigned long long heap) {{\n    static const unsigned short values[{count}] = {{\n{rows}\n    }};\n    return values[{index}];\n}}\n"
        ),
    })
}
