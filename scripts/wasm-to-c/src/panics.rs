//! Recognises Rust's panic machinery. It formats a message that nobody can see
//! on this target, and would be most of the C.

use wasmparser::{FunctionBody, Operator};

use crate::module::Module;

const CRATES: [&str; 4] = ["core", "alloc", "std", "__rustc"];
const WORDS: [&str; 5] = ["panic", "fail", "error", "overflow", "abort"];

/// Whether a call of `function` can only end in a trap.
pub fn only_aborts(module: &Module, function: u32) -> bool {
    module
        .names
        .get(&function)
        .is_some_and(|name| is_failure_in_std(name))
        && module.body(function).is_some_and(never_returns)
}

fn is_failure_in_std(symbol: &str) -> bool {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    // Generic arguments may name the user's own functions.
    let path = name.split('<').next().unwrap_or_default();
    CRATES.contains(&path.split([':', '[']).next().unwrap_or_default())
        && WORDS.iter().any(|word| path.contains(word))
        // These run the user's closure.
        && !path.contains("catch_unwind")
        && !path.contains("::try")
}

fn never_returns(body: &FunctionBody) -> bool {
    let operators = body
        .get_operators_reader()
        .and_then(|reader| reader.into_iter().collect());
    let operators: Vec<Operator> = operators.unwrap_or_default();
    let mut depth = 0;
    for operator in &operators {
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
            Operator::End => depth = u32::saturating_sub(depth, 1),
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth }
                if *relative_depth == depth =>
            {
                return false;
            }
            Operator::Return | Operator::BrTable { .. } => return false,
            _ => {}
        }
    }
    matches!(operators[..], [.., Operator::Unreachable, Operator::End])
}

#[cfg(test)]
mod tests {
    use super::is_failure_in_std;

    #[test]
    fn only_the_standard_crates_count() {
        assert!(is_failure_in_std(
            "_ZN4core9panicking9panic_fmt17h0123456789abcdefE"
        ));
        assert!(is_failure_in_std("alloc[5f1c]::raw_vec::handle_error"));
        assert!(!is_failure_in_std("score::panic_and_print"));
        assert!(!is_failure_in_std("solution::core::fail"));
        assert!(!is_failure_in_std(
            "core::ops::function::FnOnce::call_once::<solution::fail>"
        ));
    }
}
