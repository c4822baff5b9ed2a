//! The hashed search with std's hasher and a plain mex, as `common` first released it.

use std::collections::HashMap;
use std::hash::Hash;

pub fn grundy_values<T: Clone + Eq + Hash, I: Iterator<Item = T>>(
    mut starts: impl Iterator<Item = T>,
    moves: impl Fn(&T) -> I,
) -> HashMap<T, u64> {
    let mut labels: HashMap<T, Option<u64>> = HashMap::new();
    let mut line: Vec<(T, I, usize)> = Vec::new();
    let mut found: Vec<u64> = Vec::new();
    loop {
        let next = match line.last_mut() {
            Some((_, untried, _)) => untried.next(),
            None => {
                found.clear();
                starts.next()
            }
        };
        if let Some(position) = next {
            if let Some(label) = labels.get(&position) {
                found.push(label.expect("the game has no cycle"));
            } else {
                labels.insert(position.clone(), None);
                let untried = moves(&position);
                line.push((position, untried, found.len()));
            }
        } else if let Some((position, _, first)) = line.pop() {
            let label = mex(found.split_off(first));
            found.push(label);
            labels.insert(position, Some(label));
        } else {
            let labels = labels.into_iter();
            return labels.filter_map(|(at, it)| Some((at, it?))).collect();
        }
    }
}

fn mex(values: Vec<u64>) -> u64 {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&it| it < values.len() as u64) {
        seen[value as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
