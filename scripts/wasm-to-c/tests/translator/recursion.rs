//! Recursion that keeps its frames in the program's own memory.

use hdu_wasm_to_c::Options;

use crate::harness::{PAGE, assert_outcome, compare, module, options, records};
use crate::values::{Type, WIDTHS};

/// Sums 1 to `depth` by functions that call each other directly and through the table, with
/// values of every type that must outlive a call: in locals, and pending on the operand stack.
fn summing(width: Type, depth: u32) -> Vec<u8> {
    let fields = format!(
        r#"(global $__stack_pointer (mut ptr) (ptr.const 60000))
        (func (export "hdu_more_stack") (param ptr) (result ptr)
          (ptr.shl (memory.grow (ptr.add (ptr.shr_u (local.get 0) (ptr.const 16)) (ptr.const 1))) (ptr.const 16)))
        (type $step (func (param i32) (result i64)))
        (table 3 funcref) (elem (i32.const 0) $zero $whole $whole)
        (func $zero (type $step) (i64.const 0))
        (func $whole (type $step) (local $half f32) (local $unset i64)
          (local.set $half (f32.mul (f32.convert_i32_u (local.get 0)) (f32.const 0.5)))
          (local.set $unset (i64.add (local.get $unset) (i64.trunc_f64_u (call $halves (local.get $half) (local.get 0)))))
          (i64.add (local.get $unset) (i64.trunc_f32_u (f32.sub (f32.convert_i32_u (local.get 0)) (f32.add (local.get $half) (local.get $half))))))
        (func $halves (param $half f32) (param $n i32) (result f64)
          (f64.add (f64.promote_f32 (f32.add (local.get $half) (local.get $half)))
            (block (result f64)
              (block (block (br_table 0 1 (i32.and (local.get $n) (i32.const 1))))
                (br 1 (f64.convert_i64_u (call $whole (i32.sub (local.get $n) (i32.const 1))))))
              (f64.convert_i64_u (call_indirect (type $step) (i32.sub (local.get $n) (i32.const 1))
                (select (i32.const 0) (i32.const 2) (i32.eq (local.get $n) (i32.const 1))))))))
        (func (export "main")
          (call $emit_i64 (call $whole (i32.const {depth})))
          (call $emit_f64 (call $halves (f32.const {}) (i32.const {depth}))))"#,
        f64::from(depth) / 2.0
    );
    module(width, &fields)
}

fn with_pages(pages: u32) -> Options {
    Options {
        memory_bytes: pages * PAGE,
        ..options()
    }
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn depth_is_bounded_only_by_memory() {
    for width in WIDTHS {
        assert_eq!(
            records(&compare(&summing(width, 100), b"")).next(),
            Some(5050)
        );
        let sum = 400_000_u64 * 400_001 / 2;
        let output = [sum.to_le_bytes(), (sum as f64).to_le_bytes()].concat();
        // The second sum fits only if it uses the first one's segments again.
        assert_outcome(
            &summing(width, 400_000),
            &with_pages(400),
            b"",
            &(output, 0),
        );
    }
}
