//! Data segments, which become string literals.

use hdu_wasm_to_c::translate;

use crate::harness::{compare, module, options};
use crate::values::{Type, WIDTHS, data_segment};

/// Segments that a careless literal would change, and a `main` that writes all of memory.
fn awkward_data(width: Type) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let digits_after_escapes = (0..=255).flat_map(|byte| b"078aF".map(|digit| [byte, digit]));
    let segments: [Vec<u8>; 10] = [
        (0..=255).collect(),
        br#"??= ??/ ??' ??( ??) ??! ??< ??> ??- ???/ ????= /* */ // \" \\ \u0041 %s ??"#.to_vec(),
        digits_after_escapes.flatten().collect(),
        vec![b'?'; 1500],
        b"??/".repeat(700),
        vec![b'\\'; 1500],
        vec![0xff; 5000],
        [&[1][..], &[0; 5000], b"1"].concat(),
        (0..8000).map(|_| random.u8(..)).collect(),
        Vec::new(),
    ];
    let (mut fields, mut address) = (String::new(), 0);
    for (gap, bytes) in segments.iter().enumerate() {
        fields += &data_segment(address, bytes);
        address += bytes.len() + gap;
    }
    // A later segment overwrites an earlier one, even with zeros.
    fields += &data_segment(10, &[0; 40]);
    fields += &data_segment(100, b"over");
    fields += &data_segment(65_533, b"end");
    module(
        width,
        &format!(
            r#"{fields} (func (export "main") (call $write (ptr.const 0) (ptr.const 65536)))"#
        ),
    )
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn every_byte_reaches_memory() {
    for width in WIDTHS {
        assert!(compare(&awkward_data(width), b"").0.ends_with(b"end"));
    }
}

#[test]
fn data_becomes_printable_ascii_without_trigraphs() {
    let source = translate(&awkward_data(Type::I32), &options()).unwrap();
    assert!(
        source
            .bytes()
            .all(|byte| matches!(byte, b'\n' | b' '..=b'~'))
    );
    for last in "=/'()!<>-".chars() {
        assert!(!source.contains(&format!("??{last}")), "??{last}");
    }
}
