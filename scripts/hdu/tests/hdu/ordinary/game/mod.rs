mod rules;

use std::collections::HashMap;

pub fn wins(heap: u64, memo: &mut HashMap<u64, bool>) -> bool {
    if let Some(&known) = memo.get(&heap) {
        return known;
    }
    let result = rules::moves(heap).any(|left| !wins(left, memo));
    memo.insert(heap, result);
    result
}
