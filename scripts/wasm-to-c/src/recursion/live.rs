//! Which variables of a function will still be read. It works on the statements' text, in which
//! only variables and labels are a letter and digits.

use std::collections::{BTreeMap, BTreeSet};

use crate::body::{Kind, Statement, index_of};
use crate::runtime::words;

type Variables = BTreeSet<usize>;

/// For each statement, and for the end, the variables that are needed just before it.
pub fn before_each(statements: &[Statement]) -> Vec<Variables> {
    let labels = statements
        .iter()
        .enumerate()
        .filter(|it| it.1.kind == Kind::Label);
    let labels: BTreeMap<&str, usize> = labels
        .map(|(at, it)| (it.text.trim_end_matches(':'), at))
        .collect();
    let mut live = vec![Variables::new(); statements.len() + 1];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, Statement { text, kind, .. }) in statements.iter().enumerate().rev() {
            let (code, target) = text.split_once("goto ").unwrap_or((text, ""));
            let mut needed = Variables::new();
            // One case of a switch is taken to lead to the next.
            let is_case = at > 0 && statements[at - 1].text.starts_with("case ");
            if is_case
                || !["goto ", "return", "X()", "{"]
                    .iter()
                    .any(|it| text.starts_with(it))
            {
                needed.extend(&live[at + 1]);
            }
            if let Some(label) = words(target).next().and_then(|it| labels.get(it)) {
                needed.extend(&live[*label]);
            }
            let read = match assigned(code) {
                Some((variable, value)) => {
                    needed.remove(&variable);
                    value
                }
                None if *kind == Kind::Label => "",
                None => code,
            };
            needed.extend(words(read).filter_map(index_of));
            has_changed |= needed != live[at];
            live[at] = needed;
        }
    }
    live
}

/// The variable that a statement sets for certain, and the rest of it.
pub fn assigned(text: &str) -> Option<(usize, &str)> {
    let (target, value) = text.split_once('=')?;
    Some((index_of(target)?, value))
}
