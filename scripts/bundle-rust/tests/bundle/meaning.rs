//! Programs that still compile if the wrong item is pruned, or if their crates run together.
//! Every number that they print is 1 only if its name has kept its meaning.

use crate::support::{Program, bundled};

/// A type whose `len` is 1 with the item under test, and else that of an empty `Vec`.
const WRAPPER: &str = "pub struct W(pub Vec<u8>); pub fn w() -> W { W(Vec::new()) }
    impl std::ops::Deref for W { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }";

/// Each case is a library and a solution's expression, which calls the library `lib`.
#[track_caller]
fn assert_all_give_one(cases: &[(&str, &str)]) {
    for (library, expression) in cases {
        let library = library.replace("WRAPPER", WRAPPER);
        let main = format!(
            "#![allow(warnings)]\nuse common as lib;\nfn main() {{ let one = {{ {expression} }}; print!(\"{{one}}\"); }}"
        );
        let file = bundled(&[("main.rs", &main), ("common/lib.rs", &library)]).unwrap();
        assert_eq!(Program::build(&file).run(""), (0, "1".into()), "{file}");
    }
}

#[test]
fn methods_stay_ahead_of_those_behind_deref() {
    let by_trait = "pub trait Len { fn len(&self) -> usize { 1 } } impl Len for crate::W {}";
    assert_all_give_one(&[
        (
            "WRAPPER impl W { pub fn len(&self) -> usize { 1 } }",
            "macro_rules! call { ($x:expr, $m:ident) => { $x.$m() } } call!(lib::w(), len)",
        ),
        (
            "WRAPPER impl W { pub fn r#len(&self) -> usize { 1 } }",
            "lib::w().len()",
        ),
        (
            &format!("WRAPPER {by_trait} pub fn f() -> usize {{ w().len() }}"),
            "lib::f()",
        ),
        (
            &format!(
                "WRAPPER mod t {{ {by_trait} }} pub use t::Len; pub fn f() -> usize {{ w().len() }}"
            ),
            "lib::f()",
        ),
        (
            &format!("WRAPPER mod t {{ {by_trait} }} pub mod prelude {{ pub use crate::t::*; }}"),
            "use lib::prelude::*; lib::w().len()",
        ),
        (
            &format!("WRAPPER mod t {{ {by_trait} }} pub mod prelude {{ pub use crate::t::*; }}"),
            "format!(\"{}\", { use lib::prelude::*; lib::w().len() })",
        ),
        (
            "WRAPPER mod far { macro_rules! m { ($t:ty) => { impl $t { pub fn len(&self) -> usize { 1 } } } } m!(crate::W); }",
            "lib::w().len()",
        ),
        (
            "WRAPPER macro_rules! m { () => { pub fn len(&self) -> usize { 1 } } } impl W { m!(); }",
            "lib::w().len()",
        ),
        (
            "WRAPPER const _: () = { impl W { pub fn len(&self) -> usize { 1 } } };",
            "lib::w().len()",
        ),
        (
            "WRAPPER impl W { pub(crate) fn len(&self) -> usize { 7 } }",
            "lib::w().len() + 1",
        ),
        (
            &format!("WRAPPER pub struct T; {by_trait}")
                .replace("impl Len for crate::W", "impl<T> Len for T"),
            "use lib::Len; lib::w().len()",
        ),
    ]);
}

#[test]
fn constants_and_functions_stay_ahead_of_what_they_shadow() {
    assert_all_give_one(&[
        (
            "pub mod a { pub mod b { pub const N: u8 = 5; } }",
            "use lib::a::*; use b::*; match 0 { N => 7, _ => 1 }",
        ),
        (
            "pub mod a { pub const N: u8 = 5; }",
            "macro_rules! all { ($m:ident) => { use lib::$m::*; } } all!(a); match 0 { N => 7, _ => 1 }",
        ),
        (
            "mod a { pub fn f() -> u8 { 7 } pub fn g() -> u8 { f() } } pub use a::*; pub fn f() -> u8 { 1 }",
            "macro_rules! call { ($f:ident) => { lib::$f() } } lib::g(); call!(f)",
        ),
        (
            "mod a { pub const N: u8 = 7; } use a::*; const N: u8 = 1; pub fn f() -> String { format!(\"{N}\") }",
            "lib::f()",
        ),
        (
            "pub struct D; fn unused() { impl Drop for D { fn drop(&mut self) { print!(\"1\") } } }",
            "drop(lib::D); \"\"",
        ),
    ]);
}

#[test]
fn macros_keep_their_scope_and_their_crate() {
    let cases = [
        (
            "pub fn f() -> usize { vec![0].len() } #[macro_export] macro_rules! n { () => { crate::N } } pub const N: u8 = 7;",
            "macro_rules! vec { ($x:expr) => { [0; 7] } } const N: u8 = 1;
            fn main() { eprintln!(\"{}\", line!()); print!(\"{}{}{}\", common::f(), common::n!(), vec![0].len() - 6); }",
        ),
        (
            "#[macro_export] macro_rules! format { () => { 1 } } pub fn drop(_: u8) { print!(\"7\") }",
            "#[macro_use] extern crate common; mod inner { pub fn f() -> u8 { format!() } }
            #[cfg_attr(all(), cfg_attr(not(test), cfg(debug_assertions)))] fn main() {}
            #[allow(dropping_copy_types)] fn main() { drop(0); print!(\"{}{}{}\", inner::f(), format!(), stringify!(gen).len() - 2); }",
        ),
    ];
    for (library, main) in cases {
        let file = bundled(&[("main.rs", main), ("common/lib.rs", library)]).unwrap();
        assert_eq!(Program::build(&file).run(""), (0, "111".into()), "{file}");
    }
}
