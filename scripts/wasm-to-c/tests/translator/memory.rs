//! Loads, stores, bulk memory and growth.

use crate::harness::{PAGE, assert_outcome, compare, compare_cases, module, options, records};
use crate::operators::{emit_bits, loads, stores};
use crate::values::{TYPES, data_segment};

fn pattern(length: u8) -> Vec<u8> {
    (0..length)
        .map(|index| index.wrapping_mul(107) ^ 0x80)
        .collect()
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn loads_and_stores_of_every_width_at_every_alignment() {
    let mut cases = Vec::new();
    for (kind, address) in itertools::iproduct!(TYPES, 0..8) {
        let emit = emit_bits(kind);
        for load in loads(kind) {
            cases.push(format!("({kind}.{load} (i32.const {address})) {emit}"));
            // The base wraps round to the address before the offset is added.
            cases.push(format!(
                "({kind}.{load} offset=9 (i32.add (global.get $minus_one) (i32.const {}))) {emit}",
                address + 1
            ));
        }
        for store in stores(kind) {
            let value = kind.constant(0x8877_6655_c4b3_a291 & kind.all_bits());
            // The two words round the store show any byte too many.
            for word in [104, 112] {
                cases.push(format!(
                    "(memory.fill (i32.const 100) (i32.const 0x5a) (i32.const 24))
                         ({kind}.{store} offset=105 (i32.const {address}) {value})
                         (call $emit_i64 (i64.load (i32.const {word})))"
                ));
            }
        }
    }
    let fields = data_segment(0, &pattern(32)) + "(global $minus_one (mut i32) (i32.const -1))";
    compare_cases(&fields, &cases);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn copies_overlap_both_ways_and_fills_take_the_low_byte() {
    let steps = [
        ("copy", 3, 0, 40),
        ("copy", 0, 5, 40),
        ("copy", 7, 7, 9),
        ("copy", 1, 0, 8),
        ("copy", 2, 9, 0),
        ("copy", PAGE, PAGE as i32, 0),
        ("fill", 4, 0x1234, 3),
        ("fill", 20, -1, 17),
        ("fill", 9, 1, 0),
        ("fill", PAGE, 0, 0),
    ];
    let body = steps.map(|(name, target, source, length)| {
        format!(
            "(memory.{name} (i32.const {target}) (i32.const {source}) (i32.const {length}))
             (call $write (i32.const 0) (i32.const 64))"
        )
    });
    let data = data_segment(0, &pattern(64));
    let wasm = module(&format!(
        "{data} (func (export \"main\") {})",
        body.concat()
    ));
    assert_eq!(compare(&wasm, b"").0.len(), 64 * steps.len());
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn memory_grows_to_the_limit_and_no_further() {
    let growth = [0, 4, -1, 65_536, 2, 2, 1, 1, 0]
        .map(|pages| format!("(call $emit_i32 (memory.grow (i32.const {pages})))"));
    let wasm = module(&format!(
        r#"(func (export "main")
             memory.size {} call $emit_i32
             (call $emit_i32 (memory.size))
             (call $emit_i64 (i64.load (i32.const 262136)))
             (i64.store (i32.const 262136) (i64.const 7))
             (call $emit_i64 (i64.load (i32.const 262136))))"#,
        growth.concat()
    ));
    let outcome = compare(&wasm, b"");
    let refused = u32::MAX.into();
    let expected = [
        1, refused, refused, refused, 1, refused, 3, refused, 4, 1, 4, 0, 7,
    ];
    assert_eq!(records(&outcome).collect::<Vec<_>>(), expected);

    let mut with_part_of_a_page = options();
    with_part_of_a_page.memory_bytes += PAGE - 1;
    assert_outcome(&wasm, &with_part_of_a_page, b"", &outcome);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn memory_stops_at_its_declared_maximum() {
    let text = r#"(module (memory 1 2)
        (func (export "main") (result i32)
          (drop (memory.grow (i32.const 1)))
          (drop (memory.grow (i32.const 1)))
          memory.size))"#;
    let wasm = wat::parse_str(text).unwrap();
    assert_outcome(&wasm, &options(), b"", &(Vec::new(), 2));
}
