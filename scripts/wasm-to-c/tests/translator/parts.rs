//! The C's bytes are put down to the Rust that they came from.

use hdu_wasm_to_c::{parts, translate};

use crate::harness::options;
use crate::values::data_segment;

#[test]
fn parts_are_named_by_their_functions_and_sorted_by_size() {
    let named = [
        (
            "<f64 as core::str::traits::FromStr>::from_str",
            "parsing floats",
        ),
        (
            "core::fmt::float::float_to_decimal_common_exact::<f64>",
            "printing floats",
        ),
        (
            "_ZN4core5slice4sort6stable5drift4sort17h0123456789abcdefE",
            "sorting",
        ),
        (
            "<mine::btree::Node as core::fmt::Display>::fmt",
            "the solution's own code",
        ),
        (
            "alloc::collections::btree::map::BTreeMap<K,V,A>::insert",
            "B-trees",
        ),
        ("hashbrown::raw::RawTable<T,A>::reserve_rehash", "hash maps"),
        ("__udivti3", "128-bit arithmetic"),
        ("<(U,T) as core::fmt::Debug>::fmt", "Debug formatting"),
        ("<usize as core::fmt::Display>::fmt", "formatting"),
        (
            "alloc::raw_vec::RawVec<T,A>::grow_one",
            "other parts of std",
        ),
    ];
    let (mut functions, mut calls) = (String::new(), String::new());
    for (index, (symbol, _)) in named.iter().enumerate() {
        let body = "(i32.store (i32.const 0) (i32.const 1))".repeat(200 * (named.len() - index));
        functions += &format!(r#"(func (@name "{symbol}") {body})"#);
        calls += &format!("call {index} ");
    }
    let data = data_segment(0, &[b'x'; 30_000]).replace("ptr", "i32");
    let unreached = r#"(func (@name "core::unicode::conversions::to_lower"))"#;
    let text = format!(
        r#"(module (memory 1) {data} {functions} {unreached} (func (export "main") {calls}))"#
    );
    let wasm = wat::parse_str(text).unwrap();

    let parts = parts(&wasm, &options()).unwrap();
    let names: Vec<&str> = parts.iter().map(|part| part.name).collect();
    let expected = [
        &["static data"][..],
        &named.map(|(_, name)| name),
        &["the C's declarations, and the frames of recursion"],
    ];
    assert_eq!(names, expected.concat());
    assert!((30_000..36_000).contains(&parts[0].bytes));
    let total: usize = parts.iter().map(|part| part.bytes).sum();
    assert_eq!(total, translate(&wasm, &options()).unwrap().len());
}
