//! The float functions that a native program takes from C's library. Rust's own versions for
//! WebAssembly can differ from those in the last digit, and are long.

use itertools::Itertools;
use wasmparser::{FuncType, ValType};

use crate::body::short_name;
use crate::expression::c_type;

/// Each also has a form for `float`, which ends in `f`. The exact ones, such as `fmod`, stay Rust's.
const FUNCTIONS: &str = "acos acosh asin asinh atan atan2 cos cosh exp exp2 expm1 hypot \
    log log10 log1p log2 pow sin sinh tan tanh";

pub fn is_in_c(name: &str) -> bool {
    (FUNCTIONS.split(' ')).any(|it| matches!(name.strip_prefix(it), Some("" | "f")))
}

/// The statements of a function that calls C's of the same name.
pub fn body(name: &str, signature: &FuncType) -> Option<String> {
    let &[ty @ (ValType::F32 | ValType::F64)] = signature.results() else {
        return None;
    };
    let (count, ty) = (signature.params().len(), c_type(ty));
    let (types, arguments) = (
        vec![ty; count].join(","),
        (0..count).map(short_name).join(","),
    );
    // Strict C89 declares only some of them.
    let declaration = format!(
        "#if defined(__STRICT_ANSI__)&&!defined(__cplusplus)\n{ty} {name}({types});\n#endif"
    );
    is_in_c(name).then(|| format!("\n{declaration}\nreturn {name}({arguments});"))
}
