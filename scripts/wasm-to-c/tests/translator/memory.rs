//! Loads, stores, bulk memory and growth.

use crate::harness::{PAGE, assert_outcome, compare, compare_cases, module, options, records};
use crate::operators::{emit_bits, loads, stores};
use crate::values::{TYPES, WIDTHS, data_segment};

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
            cases.push(format!("({kind}.{load} (ptr.const {address})) {emit}"));
            // The base wraps round to the address before the offset is added.
            cases.push(format!(
                "({kind}.{load} offset=9 (ptr.add (global.get $minus_one) (ptr.const {}))) {emit}",
                address + 1
            ));
        }
        for store in stores(kind) {
            let value = kind.constant(0x8877_6655_c4b3_a291 & kind.all_bits());
            // The two words round the store show any byte too many.
            for word in [104, 112] {
                cases.push(format!(
                    "(memory.fill (ptr.const 100) (i32.const 0x5a) (ptr.const 24))
                         ({kind}.{store} offset=105 (ptr.const {address}) {value})
                         (call $emit_i64 (i64.load (ptr.const {word})))"
                ));
            }
        }
    }
    let fields = data_segment(0, &pattern(32)) + "(global $minus_one (mut ptr) (ptr.const -1))";
    for width in WIDTHS {
        compare_cases(width, &fields, &cases);
    }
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
        let kind = if name == "copy" { "ptr" } else { "i32" };
        format!(
            "(memory.{name} (ptr.const {target}) ({kind}.const {source}) (ptr.const {length}))
             (call $write (ptr.const 0) (ptr.const 64))"
        )
    });
    let data = data_segment(0, &pattern(64));
    for width in WIDTHS {
        let wasm = module(
            width,
            &format!("{data} (func (export \"main\") {})", body.concat()),
        );
        assert_eq!(compare(&wasm, b"").0.len(), 64 * steps.len());
    }
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn memory_grows_to_the_limit_and_no_further() {
    for width in WIDTHS {
        // Cut to 32 bits, the wide one would be 1.
        let too_many = width.sign_bit() as i64 + 1;
        let growth = [0, 4, -1, 65_536, too_many, 2, 2, 1, 1, 0]
            .map(|pages| format!("(call $emit_ptr (memory.grow (ptr.const {pages})))"));
        let wasm = module(
            width,
            &format!(
                r#"(func (export "main")
                 memory.size {} call $emit_ptr
                 (call $emit_ptr (memory.size))
                 (call $emit_i64 (i64.load (ptr.const 262136)))
                 (i64.store (ptr.const 262136) (i64.const 7))
                 (call $emit_i64 (i64.load (ptr.const 262136))))"#,
                growth.concat()
            ),
        );
        let outcome = compare(&wasm, b"");
        let refused = width.all_bits();
        let expected = [
            1, refused, refused, refused, refused, 1, refused, 3, refused, 4, 1, 4, 0, 7,
        ];
        assert_eq!(records(&outcome).collect::<Vec<_>>(), expected);

        let mut with_part_of_a_page = options();
        with_part_of_a_page.memory_bytes += PAGE - 1;
        assert_outcome(&wasm, &with_part_of_a_page, b"", &outcome);
    }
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
