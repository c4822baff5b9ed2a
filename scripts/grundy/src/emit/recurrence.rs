//! A recurrence of losing heaps as a loop.

use itertools::Itertools;

use super::Language;
use super::function::limit_sentence;
use crate::guess::Recurrence;

pub fn function(language: Language, recurrence: &Recurrence) -> String {
    let Recurrence {
        first,
        weights,
        constant,
        ..
    } = recurrence;
    let (count, last) = (first.len(), first.len() - 1);
    let terms = weights.iter().zip((0..count).rev()).filter(|it| *it.0 != 0);
    let terms = terms.map(|(weight, at)| match weight {
        1 => format!("heaps[{at}]"),
        _ => format!("{weight} * heaps[{at}]"),
    });
    let constant_term = (*constant != 0).then(|| constant.to_string());
    let next = terms.chain(constant_term).join(" + ").replace("+ -", "- ");
    let first = first.iter().join(", ");
    let growth = weights.iter().map(|it| it.abs()).sum::<i128>() as f64 + 1.0;
    let limit = (language.capacity() - constant.abs() as f64) / growth;
    language.comment(&limit_sentence(limit as u64))
        + &match language {
            Language::Rust => format!(
                "#[allow(dead_code)]
fn losing(n: u64) -> bool {{
    let n = i128::from(n);
    let mut heaps = [{first}];
    while heaps[{last}] < n {{
        heaps[0] = {next};
        heaps.rotate_left(1);
    }}
    heaps.contains(&n)
}}
"
            ),
            Language::C => format!(
                "int losing(long long n) {{
    long long heaps[{count}] = {{{first}}};
    int i;
    while (heaps[{last}] < n) {{
        long long next = {next};
        for (i = 0; i < {last}; i++) heaps[i] = heaps[i + 1];
        heaps[{last}] = next;
    }}
    for (i = 0; i < {count}; i++) if (heaps[i] == n) return 1;
    return 0;
}}
"
            ),
        }
}
