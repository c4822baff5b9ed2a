//! What the translator does not support is refused by name.

use hdu_wasm_to_c::translate;

use crate::harness::{module, options};

fn refusal(wasm: &[u8]) -> String {
    match translate(wasm, &options()) {
        Ok(_) => "(translated)".to_owned(),
        Err(error) => error.to_string().to_lowercase().replace(['-', '_'], " "),
    }
}

/// Each row has the word that the error must hold, a module's fields, and the body of its `main`.
fn assert_refused(rows: &[(&str, &str, &str)]) {
    let mut misses = Vec::new();
    for (word, fields, body) in rows {
        let text = format!(r#"(module {fields} (func $main (export "main") {body}))"#);
        let message = refusal(&wat::parse_str(&text).unwrap());
        if !message.contains(word) {
            misses.push(format!("{text}: no {word:?} in {message:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn other_features_are_refused_by_name() {
    let table = "(table 1 funcref)";
    let passive = r#"(memory 1) (data "x")"#;
    let zeros = |instruction: &str| format!("{} {instruction}", "i32.const 0 ".repeat(3));
    assert_refused(&[
        ("simd", "", "(drop (v128.const i64x2 0 0))"),
        ("simd", "", "(local v128)"),
        (
            "thread",
            "(memory 1)",
            "(drop (i32.atomic.load (i32.const 0)))",
        ),
        ("thread", "(memory 1 1 shared)", ""),
        (
            "multi value",
            "(func $two (result i32 i32) unreachable)",
            "call $two drop drop",
        ),
        ("multi value", "", "i32.const 0 (block (param i32) drop)"),
        ("reference types", "", "(drop (ref.null func))"),
        ("reference types", "", "(local externref)"),
        ("reference types", table, "(drop (table.size))"),
        ("bulk memory", table, &zeros("table.copy")),
        ("table", "(table 1 funcref) (table 1 funcref)", ""),
        ("bulk memory", passive, &zeros("memory.init 0")),
        ("bulk memory", passive, "data.drop 0"),
        ("passive", passive, ""),
        (
            "bulk memory",
            "(table 1 funcref) (elem func $main)",
            &zeros("table.init 0"),
        ),
        ("tail call", "", "return_call $main"),
        ("exception", "(tag $error)", "throw $error"),
        ("exception", "", "(try_table)"),
        ("memory64", "(memory i64 1)", ""),
        ("memories", "(memory 1) (memory 1)", ""),
        ("start", "(start $main)", ""),
    ]);
}

#[test]
fn unknown_imports_are_refused_by_name() {
    let spawn = r#"(import "env" "spawn" (func $spawn))"#;
    let in_table = format!("{spawn} (table funcref (elem $spawn))");
    assert_refused(&[
        ("spawn", spawn, "call $spawn"),
        ("spawn", &in_table, "(call_indirect (i32.const 0))"),
        ("seek", r#"(import "hdu" "seek" (func))"#, "call 0"),
        (
            "exit",
            r#"(import "env" "exit" (func (param i32)))"#,
            "(call 0 (i32.const 0))",
        ),
        ("write", r#"(import "hdu" "write" (func))"#, "call 0"),
        ("import", r#"(import "env" "heap" (memory 1))"#, ""),
        (
            "import",
            r#"(import "env" "base" (global i32))"#,
            "(drop (global.get 0))",
        ),
    ]);
}

#[test]
fn an_unknown_import_that_nothing_reaches_is_left_out() {
    let text = r#"(module (import "env" "spawn" (func)) (func call 0) (func (export "main")))"#;
    let source = translate(&wat::parse_str(text).unwrap(), &options()).unwrap();
    assert!(!source.contains("spawn"));
}

#[test]
fn main_must_be_an_exported_function() {
    for text in [
        "(module)",
        r#"(module (func (export "other")))"#,
        r#"(module (memory (export "main") 1))"#,
    ] {
        assert!(
            refusal(&wat::parse_str(text).unwrap()).contains("main"),
            "{text}"
        );
    }
}

#[test]
fn memory_and_segments_must_fit() {
    assert_refused(&[
        ("memory", "(memory 5)", ""),
        ("memory", "(memory 65536)", ""),
        ("data", r#"(memory 4) (data (i32.const 262143) "ab")"#, ""),
        ("data", r#"(memory 1) (data (i32.const -1) "ab")"#, ""),
        (
            "element",
            "(table 1 funcref) (elem (i32.const -1) $main $main)",
            "",
        ),
    ]);
    let exact_fit = wat::parse_str(r#"(module (memory 4) (func (export "main")))"#).unwrap();
    assert!(translate(&exact_fit, &options()).is_ok());
}

#[test]
fn bytes_that_are_not_a_valid_module_are_refused() {
    let whole = module(r#"(func (export "main") (call $emit_f64 (f64.const 1)))"#);
    let ill_typed = module(r#"(func (export "main") i32.add)"#);
    for bytes in [
        &b""[..],
        b"int main() {}",
        &whole[..whole.len() - 1],
        &ill_typed,
    ] {
        assert!(translate(bytes, &options()).is_err(), "{bytes:?}");
    }
}
