//! Input, output, exit codes and abort handlers.

use itertools::iproduct;

use crate::harness::{assert_outcome, compare, module, options};
use crate::values::{Type, WIDTHS};

fn assert_run(fields: &str, handlers: &[&str], output: &[u8], exit_code: i32) {
    assert_run_as(Type::I32, fields, handlers, output, exit_code);
}

fn assert_run_as(width: Type, fields: &str, handlers: &[&str], output: &[u8], exit_code: i32) {
    let mut options = options();
    options.abort_handlers = handlers.iter().map(|&name| name.to_owned()).collect();
    let wasm = module(
        width,
        &format!(
            r#"(data (ptr.const 0) "abcd")
           (func $say (param i32) (call $write (ptr.trunc_f64_u (f64.convert_i32_u (local.get 0))) (ptr.const 1)))
           {fields}"#
        ),
    );
    assert_outcome(&wasm, &options, b"", &(output.to_vec(), exit_code));
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn input_is_copied_to_output_until_it_ends() {
    for width in WIDTHS {
        let wasm = module(
            width,
            r#"(func (export "main") (local $count ptr)
                 (loop
                   (local.set $count (call $read (ptr.const 3) (ptr.const 1000)))
                   (call $write (ptr.const 3) (local.get $count))
                   (br_if 0 (ptr.ne (local.get $count) (ptr.const 0))))
                 (call $exit (i32.add (i32.const 4) (ptr.eqz (call $read (ptr.const 3) (ptr.const 1))))))"#,
        );
        let output: Vec<u8> = (0..=255).cycle().take(70_001).collect();
        assert_eq!(compare(&wasm, &output), (output, 5));
    }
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

/// Prints the letter that the cause picks: `b` for 1, `d` for 3, and `e` for 4.
const TELL: &str =
    r#"(data (ptr.const 4) "e") (func (export "tell") (param i32) (call $say (local.get 0)))"#;

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn handlers_are_told_the_first_cause() {
    for (abort, output, code) in [("unreachable", b"bc", 1), ("call $out_of_memory", b"dc", 3)] {
        let fields = format!(
            r#"{HANDLERS} {TELL} (func (export "fail") unreachable) (func (export "main") {abort})"#
        );
        assert_run(&fields, &["tell", "second", "fail"], output, code);
    }
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn the_stack_runs_out_before_anything_outside_it_is_written() {
    let lowered =
        |bytes: u64| format!("(ptr.sub (global.get $__stack_pointer) (ptr.const {bytes}))");
    let function = |name: &str, bytes: u64, body: &str| {
        format!(
            "(func {name} (local ptr)
               (global.set $__stack_pointer (local.tee 0 {}))
               (i32.store (local.get 0) (i32.const 0x21)) {body}
               (global.set $__stack_pointer (ptr.add (local.get 0) (ptr.const {bytes}))))",
            lowered(bytes)
        )
    };
    let leaf =
        |name: &str, bytes| format!("(func {name} (i32.store {} (i32.const 7)))", lowered(bytes));
    let faults = [
        function("$too_much", 48, "call $small_leaf call $too_much"),
        function("$too_much", 40_000, ""),
        function("$too_much", 0xF000_0000, ""),
        leaf("$too_much", 40_000),
    ];
    // Cut to 32 bits, this frame would fit.
    let beyond_32_bits = function("$too_much", (1 << 32) + 16, "");
    for (too_much, width) in iproduct!(&faults, WIDTHS).chain([(&beyond_32_bits, Type::I64)]) {
        // The handler has a large frame of its own, and finds `!` still in main's.
        let fields = [
            "(global $__stack_pointer (mut ptr) (ptr.const 32768))",
            TELL,
            too_much,
            &leaf("$small_leaf", 128),
            &function("$fits", 24_000, "(call $say (i32.const 0))"),
            &function(r#"(export "flush")"#, 4096, "(call $say (i32.const 32752))"),
            &function(r#"(export "main")"#, 16, "call $fits call $too_much"),
        ];
        assert_run_as(width, &fields.concat(), &["tell", "flush"], b"ae!", 4);
    }
}
