//! Seeded random programs. `HDU_TRANSLATOR_SEED` picks others than the usual ones.

use hdu_wasm_to_c::translate;

use crate::generator::{Generator, result_type};
use crate::harness::{compare_records, interpret, module, options};
use crate::values::{TYPES, Type, WIDTHS, data_segment};

const FUNCTION_COUNT: usize = 80;

fn seed() -> u64 {
    std::env::var("HDU_TRANSLATOR_SEED").map_or(1, |text| text.parse().expect("a number"))
}

/// Calls each function several times, and emits its result, the globals and the memory in use.
fn program(seed: u64, width: Type) -> Vec<u8> {
    let mut generator = Generator::new(seed, width, FUNCTION_COUNT);
    let mut random = fastrand::Rng::with_seed(seed);
    let mut fields = data_segment(0, &[(); 32].map(|()| random.u8(..)));
    let mut state = String::new();
    for kind in TYPES {
        fields += &format!("(global ${kind} (mut {kind}) {})", generator.constant(kind));
        state += &format!("(call $emit_{kind} (global.get ${kind}))");
    }
    let (mut table, mut calls) = (String::new(), String::new());
    for index in 0..FUNCTION_COUNT {
        fields += &generator.function(index);
        table += &format!("$f{index} ");
        for _ in 0..3 {
            let arguments = TYPES.map(|kind| generator.constant(kind)).concat();
            let kind = result_type(index);
            calls += &format!("call $between (call $emit_{kind} (call $f{index} {arguments}))");
        }
    }
    module(
        width,
        &format!(
            r#"{fields} (global $fuel (mut i32) (i32.const 0)) (table ptr funcref (elem {table}))
           (func $between {state}
             (call $write (ptr.const 0) (ptr.const 32))
             (global.set $fuel (i32.const 30)))
           (func (export "main") {calls} call $between)"#
        ),
    )
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn random_programs_do_what_wasmi_does() {
    for width in WIDTHS {
        let seed = seed();
        compare_records(&program(seed, width), |index| {
            format!("seed {seed}, {width}, record {index}")
        });
    }
}

#[test]
fn random_programs_become_the_same_ascii_every_time() {
    let wasm = program(seed(), Type::I64);
    assert!(interpret(&wasm, b"").0.len() > 8 * 1000);
    let source = translate(&wasm, &options()).unwrap();
    assert!(source.is_ascii());
    assert!(source == translate(&wasm, &options()).unwrap());
}
