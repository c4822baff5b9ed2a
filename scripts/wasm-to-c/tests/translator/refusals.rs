//! What the translator does not support is refused by name.

use hdu_wasm_to_c::translate;

use crate::harness::{module, options};
use crate::values::Type::I32;

fn refusal(wasm: &[u8]) -> String {
    match translate(wasm, &options()) {
        Ok(_) => "(translated)".to_owned(),
        Err(error) => error.to_string().to_lowercase().replace(['-', '_'], " "),
    }
}

/// The error must hold `word`, for a module of `fields` and a `main` of `body`.
#[track_caller]
fn refused(word: &str, fields: &str, body: &str) {
    let text = format!(r#"(module {fields} (func $main (export "main") {body}))"#);
    let message = refusal(&wat::parse_str(&text).unwrap());
    assert!(message.contains(word), "{text}: {message}");
}

#[test]
fn other_features_are_refused_by_name() {
    let table = "(table 1 funcref)";
    let passive = r#"(memory 1) (data "x")"#;
    let zeros = |instruction: &str| format!("{} {instruction}", "i32.const 0 ".repeat(3));
    refused("simd", "", "(drop (v128.const i64x2 0 0))");
    refused("simd", "", "(local v128)");
    refused(
        "thread",
        "(memory 1)",
        "(drop (i32.atomic.load (i32.const 0)))",
    );
    refused("thread", "(memory 1 1 shared)", "");
    refused(
        "multi value",
        "(func $two (result i32 i32) unreachable)",
        "call $two drop drop",
    );
    refused("multi value", "", "i32.const 0 (block (param i32) drop)");
    refused("reference types", "", "(drop (ref.null func))");
    refused("reference types", "", "(local externref)");
    refused("reference types", table, "(drop (table.size))");
    refused("bulk memory", table, &zeros("table.copy"));
    refused("table", "(table 1 funcref) (table 1 funcref)", "");
    refused("bulk memory", passive, &zeros("memory.init 0"));
    refused("bulk memory", passive, "data.drop 0");
    refused("passive", passive, "");
    refused(
        "bulk memory",
        "(table 1 funcref) (elem func $main)",
        &zeros("table.init 0"),
    );
    refused("tail call", "", "return_call $main");
    refused("exception", "(tag $error)", "throw $error");
    refused("exception", "", "(try_table)");
    refused("memories", "(memory 1) (memory 1)", "");
    refused("start", "(start $main)", "");
}

#[test]
fn unknown_imports_are_refused_by_name() {
    let spawn = r#"(import "env" "spawn" (func $spawn))"#;
    let in_table = format!("{spawn} (table funcref (elem $spawn))");
    refused("spawn", spawn, "call $spawn");
    refused("spawn", &in_table, "(call_indirect (i32.const 0))");
    refused("seek", r#"(import "hdu" "seek" (func))"#, "call 0");
    refused(
        "exit",
        r#"(import "env" "exit" (func (param i32)))"#,
        "(call 0 (i32.const 0))",
    );
    refused("write", r#"(import "hdu" "write" (func))"#, "call 0");
    refused(
        "read",
        r#"(import "hdu" "read" (func (param i32 i32) (result i32))) (memory i64 1)"#,
        "(drop (call 0 (i32.const 0) (i32.const 0)))",
    );
    refused("import", r#"(import "env" "heap" (memory 1))"#, "");
    refused(
        "import",
        r#"(import "env" "base" (global i32))"#,
        "(drop (global.get 0))",
    );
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
    refused("memory", "(memory 5)", "");
    refused("memory", "(memory 65536)", "");
    refused("data", r#"(memory 4) (data (i32.const 262143) "ab")"#, "");
    refused("data", r#"(memory 1) (data (i32.const -1) "ab")"#, "");
    refused(
        "element",
        "(table 1 funcref) (elem (i32.const -1) $main $main)",
        "",
    );
    refused("memory", "(memory i64 0x1000000000000)", "");
    for offset in ["-1", "0x100000000"] {
        let data = format!(r#"(memory i64 1) (data (i64.const {offset}) "ab")"#);
        let element = format!("(table i64 2 funcref) (elem (i64.const {offset}) $main $main)");
        refused("data", &data, "");
        refused("element", &element, "");
    }
    let exact_fit = wat::parse_str(r#"(module (memory 4) (func (export "main")))"#).unwrap();
    assert!(translate(&exact_fit, &options()).is_ok());
}

#[test]
fn bytes_that_are_not_a_valid_module_are_refused() {
    let whole = module(
        I32,
        r#"(func (export "main") (call $emit_f64 (f64.const 1)))"#,
    );
    let ill_typed = module(I32, r#"(func (export "main") i32.add)"#);
    for bytes in [
        &b""[..],
        b"int main() {}",
        &whole[..whole.len() - 1],
        &ill_typed,
    ] {
        assert!(translate(bytes, &options()).is_err(), "{bytes:?}");
    }
}
