//! Input, output, exit codes and abort handlers.

use crate::harness::{assert_outcome, compare, module, options};

fn assert_run(fields: &str, handlers: &[&str], output: &[u8], exit_code: i32) {
    let mut options = options();
    options.abort_handlers = handlers.iter().map(|&name| name.to_owned()).collect();
    let wasm = module(&format!(
        r#"(data (i32.const 0) "abcd")
           (func $say (param i32) (call $write (local.get 0) (i32.const 1)))
           {fields}"#
    ));
    assert_outcome(&wasm, &options, b"", &(output.to_vec(), exit_code));
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn input_is_copied_to_output_until_it_ends() {
    let wasm = module(
        r#"(func (export "main") (local $count i32)
             (loop
               (local.set $count (call $read (i32.const 3) (i32.const 1000)))
               (call $write (i32.const 3) (local.get $count))
               (br_if 0 (local.get $count)))
             (call $exit (i32.add (i32.const 5) (call $read (i32.const 3) (i32.const 1)))))"#,
    );
    let output: Vec<u8> = (0..=255).cycle().take(70_001).collect();
    assert_eq!(compare(&wasm, &output), (output, 5));
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn main_gets_zeros_and_gives_the_exit_code() {
    let main = r#"(func (export "main") (param i32 i32) (result i32)
        (call $say (local.get 0))
        (i32.add (local.get 1) (i32.const 42)))"#;
    assert_run(main, &[], b"a", 42);
}

const HANDLERS: &str = r#"
    (func (export "second") (call $say (i32.const 2)))
    (func (export "first") (call $say (i32.const 1)))
    (func (export "unlisted") (call $say (i32.const 3)))"#;

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn a_trap_runs_the_handlers_in_order_and_flushes() {
    let fields = format!(
        r#"{HANDLERS} (func $fail (result i64) unreachable)
           (func (export "main") (call $say (i32.const 0)) (drop (call $fail)) (call $say (i32.const 3)))"#
    );
    assert_run(&fields, &["first", "absent", "second"], b"abc", 1);
    assert_run(&fields, &[], b"a", 1);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn exit_flushes_and_runs_no_handler() {
    let fields = format!(
        r#"{HANDLERS}
           (func (export "main") (call $say (i32.const 0)) (call $exit (i32.const 0)) unreachable)"#
    );
    assert_run(&fields, &["first"], b"a", 0);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn a_handler_may_choose_the_exit_code() {
    let fields = r#"(func (export "leave") (call $say (i32.const 1)) (call $exit (i32.const 0)))
        (func (export "main") unreachable)"#;
    assert_run(fields, &["leave"], b"b", 0);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn a_handler_that_traps_is_not_run_again() {
    let fields = r#"(func (export "fail") (call $say (i32.const 1)) unreachable)
        (func (export "main") unreachable)"#;
    assert_run(fields, &["fail"], b"b", 1);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn a_module_needs_nothing_but_main() {
    let wasm = wat::parse_str(r#"(module (func (export "main")))"#).unwrap();
    assert_outcome(&wasm, &options(), b"", &(Vec::new(), 0));
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn a_handler_sees_what_was_stored_just_before_the_trap() {
    let fields = r#"(global $length (mut i32) (i32.const 0))
        (func (export "flush") (call $write (i32.const 0) (global.get $length)))
        (func (export "main")
          (global.set $length (i32.const 2))
          (i32.store8 (i32.const 1) (i32.const 0x21))
          unreachable)"#;
    assert_run(fields, &["flush"], b"a!", 1);
}
