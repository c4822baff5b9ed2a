use crate::support::bundled;

#[test]
fn what_cannot_be_bundled_is_named() {
    for (main, named) in [
        ("use rand::Rng; fn main() {}", "`rand`"),
        ("use rand; fn main() {}", "`rand`"),
        ("use rand::*; fn main() {}", "`rand`"),
        ("extern crate rand; fn main() {}", "`rand`"),
        ("fn main() { num::integer::gcd(1, 2); }", "`num`"),
        (
            "use itertools::{Either, Itertools}; fn main() {}",
            "`itertools::Either`",
        ),
        (
            "fn main() { itertools::repeat_n(1, 2); }",
            "`itertools::repeat_n`",
        ),
        (
            "use itertools::Itertools; fn main() { (0..1).kmerge(); }",
            "Itertools::kmerge`",
        ),
        (
            "#[proconio::derive_readable] struct A; fn main() {}",
            "`proconio::derive_readable`",
        ),
        ("fn main() { include_str!(\"a\"); }", "`include_str!`"),
        ("fn main() { print!(\"{}\", line!()); }", "`line!`"),
        ("fn main() { module_path!(); }", "`module_path!`"),
        ("fn main() { std::any::type_name::<u8>(); }", "`type_name`"),
        ("fn main() { env!(\"PATH\"); }", "`env!`"),
        (
            "fn main() { option_env!(\"CARGO_PKG_NAME\"); }",
            "`option_env!",
        ),
        (
            "#[cfg_attr(unix, path = \"a.rs\")] mod b;",
            "module `b` depends",
        ),
        (
            "mod a { mod common {} use common::*; } fn main() {}",
            "module `common`",
        ),
        ("mod lost; fn main() {}", "module `lost`"),
        ("#[path = \"main.rs\"] mod again;", "a module of itself"),
        ("mod common {} fn main() {}", "module `common`"),
        ("fn main() {}\nfn 1() {}", "main.rs: line 2"),
    ] {
        let error = bundled(&[("main.rs", main), ("common/lib.rs", "")]).expect_err(main);
        assert!(error.contains(named), "{main}: {error}");
    }
}
