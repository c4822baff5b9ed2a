//! Control flow and evaluation order, in cases too particular to leave to chance.

use hdu_wasm_to_c::translate;

use crate::harness::{compare_cases, compare_records, module, options};
use crate::values::Type::I32;

const FIELDS: &str = r#"
(type $unary (func (param i32) (result i32)))
(type $same (func (param i32) (result i32)))
(global $counter (mut i32) (i32.const 0))
(table 8 funcref)
(elem (i32.const 1) $next $factorial)
(elem (i32.const 5) $choose $emit_i32 $write)
(func $next (type $same)
  (global.set $counter (i32.add (global.get $counter) (local.get 0)))
  (i32.store (i32.const 0) (global.get $counter))
  global.get $counter)
(func $factorial (type $unary)
  (if (result i32) (local.get 0)
    (then (i32.mul (local.get 0) (call $factorial (i32.sub (local.get 0) (i32.const 1)))))
    (else (i32.const 1))))
(func $choose (type $unary)
  (block (result i32)
    (block (result i32) (br_table 0 1 2 0 1 (i32.const 10) (local.get 0)))
    (i32.add (i32.const 1)))
  (i32.mul (i32.const 3)))
(func $mostly_one_target (type $unary)
  (block (result i32)
    (block (result i32) (br_table 0 0 1 0 2 0 0 0 0 0 0 2 (i32.const 10) (local.get 0)))
    (i32.add (i32.const 1)))
  (i32.mul (i32.const 3)))
(func $swap (param i32 i32) (result i32)
  local.get 0 local.get 1 local.set 0 local.set 1
  (i32.sub (local.get 0) (local.get 1)))
(func $fresh_local (result i32) (local i32)
  (local.tee 0 (i32.add (local.get 0) (i32.const 1))))
"#;

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn branches_calls_and_pending_values() {
    let next = "(call $next (i32.const 3))";
    let mut cases = vec![
        format!("(i32.sub {next} {next})"),
        format!("(i32.sub (global.get $counter) {next})"),
        format!("(i32.sub (i32.load (i32.const 0)) {next})"),
        format!("(call $swap {next} {next})"),
        format!("(drop (select {next} {next} {next})) global.get $counter"),
        format!("(drop (i32.and (i32.const 0) {next})) global.get $counter"),
        format!("(block {next} br 0) global.get $counter"),
        format!("(block (br_table 0 {next})) global.get $counter"),
        format!("(if {next} (then)) global.get $counter"),
        format!("(block (result i32) (br_if 0 {next} (i32.const 0)))"),
        format!(
            "(i32.store {next} {next}) (i32.load (i32.sub (global.get $counter) (i32.const 3)))"
        ),
        format!("(call_indirect (type $unary) {next} (i32.ne {next} (i32.const 0)))"),
        "(i32.load (i32.const 0)) (memory.fill (i32.const 0) (i32.const 1) (i32.const 4))".into(),
        "(i32.load (i32.const 0)) (memory.copy (i32.const 0) (i32.const 1) (i32.const 4))".into(),
        "(i32.add (call $fresh_local) (call $fresh_local))".into(),
        "(select (i32.const 1) (i32.const 2) (i32.const 256))".into(),
        "(block (result i32) i32.const 1 br 0 i32.add select (if (then) (else)) unreachable)"
            .into(),
        "(block (result i32) (loop (result i32) nop (br 1 (i32.const 4))))".into(),
        "(block (br_if 0 (i32.const 1)) unreachable) i32.const 5".into(),
        // A division must not move above the branch that guards it.
        "(block (result i32) (drop (br_if 0 (i32.const 6) (i32.eqz (i32.load (i32.const 900)))))
           (i32.div_u (i32.const 1) (i32.load (i32.const 900))))"
            .into(),
    ];
    for index in [0, 1, 2, 3, 4, 5, 10, 11, -1, i32::MIN] {
        cases.push(format!("(call $mostly_one_target (i32.const {index}))"));
        cases.push(format!("(call $choose (i32.const {index}))"));
    }
    for slot in [1, 2, 5] {
        cases.push(format!(
            "(call_indirect (type $unary) (i32.const 20) (i32.const {slot}))"
        ));
    }
    for case in &mut cases {
        *case += " call $emit_i32";
    }
    cases.push("(call_indirect (param i32) (i32.const 9) (i32.const 6))".into());
    cases.push("(call_indirect (param i32 i32) (i32.const 0) (i32.const 8) (i32.const 7))".into());
    compare_cases(I32, FIELDS, &cases);
}

/// Chains that lean left and right, a chain of loads, and blocks and `if`s deep inside each other.
fn long_chains() -> Vec<u8> {
    let leaning_left = |step: &str, count| format!("local.get 0 {}", step.repeat(count));
    let chains = [
        leaning_left("i32.const 3 i32.mul local.get 0 i32.xor ", 1000),
        "local.get 0 ".repeat(601) + &"i32.sub i32.rotl ".repeat(300),
        leaning_left("i32.load8_u ", 200),
        leaning_left("i32.eqz ", 501),
        leaning_left("i32.const 2 local.get 0 select ", 200),
        "block (result i32) ".repeat(300) + "local.get 0 br 150 " + &"i32.clz end ".repeat(300),
        "local.get 0 if ".repeat(200)
            + &"(local.set 0 (i32.const 1)) end ".repeat(200)
            + "local.get 0",
    ];
    let (mut fields, mut calls) = (String::new(), String::new());
    for (index, chain) in chains.iter().enumerate() {
        fields += &format!("(func $chain{index} (param i32) (result i32) {chain})");
        calls += &format!("(call $emit_i32 (call $chain{index} (i32.const 7)))");
    }
    module(
        I32,
        &format!(r#"{fields} (data (i32.const 7) "\08\09\07") (func (export "main") {calls})"#),
    )
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn long_chains_give_the_same_values() {
    compare_records(&long_chains(), |index| format!("chain {index}"));
}

#[test]
fn long_chains_nest_no_deeper_than_c89_promises() {
    let source = translate(&long_chains(), &options()).unwrap();
    for (open, close, limit) in [('(', ')', 32), ('{', '}', 15)] {
        let mut depth = 0;
        for character in source.chars() {
            depth += i32::from(character == open) - i32::from(character == close);
            assert!(depth <= limit, "{open} nests over {limit} deep");
        }
    }
}
