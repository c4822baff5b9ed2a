//! The faults that bundlers are known for. Each program prints what went right.

use crate::support::{Program, bundled};

#[track_caller]
fn assert_prints(files: &[(&str, &str)], expected: &str) {
    let program = Program::compile(&bundled(files).unwrap());
    assert_eq!(program.run(""), (0, expected.into()));
}

#[test]
fn modules_are_found_where_rustc_finds_them() {
    let files = [
        (
            "main.rs",
            "\u{FEFF}mod foo;\r\nmod inline { pub mod deep; }\r\n#[path = \"far/away.rs\"]\r\nmod near;\r\n\
            fn main() { print!(\"{} {} {} {}\", foo::bar::N, foo::beside::N, inline::deep::N, near::next::n()); }",
        ),
        (
            "foo.rs",
            "pub mod bar;\n#[path = \"other.rs\"] pub mod beside; // last line",
        ),
        ("foo/bar.rs", "//! Inner.\npub const N: u8 = 1;"),
        ("bar.rs", "pub const N: u8 = 99;"),
        ("other.rs", "pub const N: u8 = 2;"),
        ("inline/deep/mod.rs", "pub const N: u8 = 3;"),
        ("far/away.rs", "pub mod next;"),
        (
            "far/next.rs",
            "use common::nim;\npub fn n() -> u64 { nim::grundy(&[1, ::common::mex([0]) + 4]) }",
        ),
    ];
    assert_prints(&files, "1 2 3 4");
}

#[test]
fn exported_macros_keep_their_crate_and_clash_with_nothing() {
    let files = [
        (
            "main.rs",
            "use common::twice;\n#[macro_export] macro_rules! once { () => { $crate::base() } }\nfn base() -> u8 { 1 }\n\
            fn main() { print!(\"{} {} {} {}\", twice!(), once!(), common::once!(), common::macros::again!()); }",
        ),
        (
            "common/lib.rs",
            "pub mod macros;\npub fn base() -> u8 { 10 }",
        ),
        (
            "common/macros.rs",
            "#[macro_export] macro_rules! once { () => { $crate::base() } }\n\
            #[macro_export] macro_rules! twice { () => { 2 * $crate::once!() } }\npub use twice as again;",
        ),
    ];
    assert_prints(&files, "20 1 10 20");
}

#[test]
fn renames_and_globs_lead_to_their_items() {
    let library = "
        mod a {
            use std::fmt::Write;
            const WIDTH: usize = 3;
            thread_local! { static BASE: u8 = 1; }
            pub struct Cell;
            impl Cell { pub fn new() -> Self { Self::make() } fn make() -> Self { Cell } }
            pub trait Show { fn show(&self) -> String { let mut text = String::new(); write!(text, \"{:0WIDTH$}\", BASE.with(|n| *n)).unwrap(); text } }
            impl Show for Cell {}
        }
        pub mod b { pub fn two() -> u8 { use crate::c::Side::*; Right as u8 } }
        mod c { pub enum Side { Left = 1, Right } }
        pub mod prelude { pub use crate::a::{Cell as Square, Show}; pub use super::b::*; }";
    let main = "use common::{self as lib, prelude::*};\nuse lib::b::two as pair;
        mod inner { use super::*; pub fn two_again() -> u8 { two() } }
        fn main() { let gen = Square::new(); print!(\"{} {} {}\", gen.show(), pair(), inner::two_again()); }";
    assert_prints(&[("main.rs", main), ("common/lib.rs", library)], "001 2 2");
}

#[test]
fn only_test_code_is_taken_for_test_code() {
    let main = r#"
        #[cfg(not(test))] fn kind() -> &'static str { "real" }
        #[cfg(test)] fn kind() -> &'static str { "dropped" }
        #[cfg(test)] mod dropped;
        mod turned_off;
        #[test] fn dropped() {}
        #[cfg_attr(hdu_submission, derive(Debug))]
        #[cfg_attr(hdu_submission = "c", derive(dropped))]
        enum Side { #[cfg(test)] dropped, #[cfg(all(hdu_submission = "rust", any(unix, windows)))] Left }
        fn main() {
            #[cfg(any(test, not(hdu_submission)))]
            dropped();
            print!("{} {:?} {} {}", kind(), Side::Left, cfg!(hdu_submission), cfg!(hdu_submission = "c"));
        }"#;
    let files = [
        ("main.rs", main),
        ("turned_off.rs", "#![cfg(test)]\nfn dropped() {}"),
    ];
    assert!(!bundled(&files).unwrap().contains("dropped"));
    assert_prints(&files, "real Left true false");
}

#[test]
fn literals_are_untouched() {
    let text = "石子 \"crate::x\"  \n\n\n    // gen\n    /// common::y\n#[cfg(test)]\n}\n";
    let module = format!("pub const TEXT: &str = r#\"{text}\"#;\npub fn unused() {{}}");
    let files = [
        (
            "main.rs",
            "#[allow(dead_code)] mod own;\nfn main() { print!(\"{}{}\", own::TEXT, common::text::TEXT); }",
        ),
        ("own.rs", &module),
        ("common/lib.rs", "pub mod text;"),
        ("common/text.rs", &module),
    ];
    assert_prints(&files, &text.repeat(2));
}

#[test]
fn a_method_is_kept_when_its_type_is_never_named() {
    let library = "
        mod hidden {
            pub struct Inner;
            impl Inner { pub fn one(&self) -> u8 { 1 } pub fn two(&self) -> u8 { 2 } }
            pub struct Outer;
            impl Iterator for Outer { type Item = Inner; fn next(&mut self) -> Option<Inner> { Some(Inner) } }
            macro_rules! maker { ($name:ident) => { pub fn $name() -> Inner { Inner } } }
            maker!(make);
        }
        pub fn one() -> u8 { hidden::Outer.next().unwrap().one() }
        pub fn two() -> u8 { hidden::make().two() }";
    let main = r#"fn main() { print!("{} {}", common::one(), common::two()); }"#;
    assert_prints(&[("main.rs", main), ("common/lib.rs", library)], "1 2");
}
