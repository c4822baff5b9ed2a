//! Every numeric instruction on edge values, and on operands of every C type and precedence.

use itertools::iproduct;

use crate::harness::{calling_each, compare_cases, compare_records};
use crate::operators::{self, Operator, emit_bits};
use crate::values::{TYPES, Type, WIDTHS, data_segment, value_segment};

fn edge_address(kind: Type) -> usize {
    2048 * (kind as usize + 1)
}

fn edge_segments() -> String {
    (TYPES.map(|kind| value_segment(edge_address(kind), &kind.edges()))).concat()
}

/// Runs `body` with the local `offset` at each of `count` eight-byte values from `start` on.
fn for_each_value(start: usize, count: usize, offset: u8, body: &str) -> String {
    let end = start + 8 * count;
    format!(
        "(local.set {offset} (ptr.const {start}))
         (loop {body}
           (local.tee {offset} (ptr.add (local.get {offset}) (ptr.const 8)))
           (br_if 0 (ptr.ne (ptr.const {end}))))"
    )
}

#[test]
fn the_tables_hold_every_numeric_instruction() {
    // Opcodes 0x45 to 0xc4, and the eight saturating casts.
    let all = [operators::unary(), operators::binary()].concat();
    let names: std::collections::BTreeSet<_> = all.iter().map(|operator| &operator.name).collect();
    assert_eq!(names.len(), (0x45..=0xc4).count() + 8);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn binary_instructions_on_every_pair_of_edges_in_memory() {
    let (mut bodies, mut cases) = (Vec::new(), Vec::new());
    for operator in operators::binary() {
        let (name, kind) = (&operator.name, operator.operand);
        let [left, right] = [0, 1].map(|local| format!("({kind}.load (local.get {local}))"));
        let mut skip = String::new();
        if operator.is_division() {
            skip += &format!("(br_if 0 ({kind}.eqz {right}))");
        }
        if name.ends_with("div_s") {
            let lowest = kind.constant(kind.sign_bit());
            skip += &format!(
                "(br_if 0 (i32.and ({kind}.eq {left} {lowest}) ({kind}.eq {right} ({kind}.const -1))))"
            );
        }
        let body = format!("(block {skip} {left} {right} {name} {})", operator.emit());
        let (start, count) = (edge_address(kind), kind.edges().len());
        let loops = for_each_value(start, count, 0, &for_each_value(start, count, 1, &body));
        bodies.push(format!("(local ptr ptr) {loops}"));
        let pairs = iproduct!(kind.edges(), kind.edges());
        let allowed = pairs.filter(|&(left, right)| !operator.traps(left, right));
        cases.extend(allowed.map(|(left, right)| (name.clone(), left, right)));
    }
    let wasm = calling_each(Type::I64, &edge_segments(), bodies);
    let records = compare_records(&wasm, |index| format!("{:x?}", cases[index]));
    assert_eq!(records, cases.len());
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn unary_instructions_on_every_edge_in_memory() {
    let (mut fields, mut bodies, mut cases) = (String::new(), Vec::new(), Vec::new());
    for operator in operators::unary() {
        let (name, kind, emit) = (&operator.name, operator.operand, operator.emit());
        let mut edges = kind.edges();
        edges.retain(|&bits| operator.accepts(bits));
        fields += &value_segment(8 * cases.len(), &edges);
        let body = format!("({name} ({kind}.load (local.get 0))) {emit}");
        let repeated = for_each_value(8 * cases.len(), edges.len(), 0, &body);
        bodies.push(format!("(local ptr) {repeated}"));
        cases.extend(edges.iter().map(|bits| format!("{name} {bits:#x}")));
    }
    let records = compare_records(&calling_each(Type::I32, &fields, bodies), |at| {
        cases[at].clone()
    });
    assert_eq!(records, cases.len());
}

/// Instructions that leave one value, and its bits.
type Operand = (String, u64);

/// The bytes that `expressions` load: all ones, then a value with two high bits set.
const OPERAND_DATA: &str =
    r#"(data (ptr.const 16) "\ff\ff\ff\ff\ff\ff\ff\ff\00\00\00\c0\00\00\00\c0")"#;

fn literals(kind: Type) -> Vec<Operand> {
    let values = if kind.is_float() {
        [0.0, -0.0, -2.5, 0.1, 3e9, f64::NEG_INFINITY, f64::NAN].map(|value| kind.float_bits(value))
    } else {
        let large = if kind == Type::I32 { 0xffff } else { 1 << 31 };
        let sign = kind.sign_bit();
        [0, 1, 33, large, sign - 1, sign, kind.all_bits()]
    };
    values.map(|bits| (kind.constant(bits), bits)).into()
}

/// Operands whose natural C form has another type than theirs, or binds loosely.
fn expressions(kind: Type) -> Vec<Operand> {
    let ones = "(i32.load (ptr.const 16))";
    let truth = format!("(i32.gt_u {ones} (i32.const 1))");
    let load = |name: &str| format!("({kind}.{name} (ptr.const 16))");
    let all = kind.all_bits();
    match kind {
        Type::I32 => vec![
            (truth.clone(), 1),
            (format!("(i32.eqz {ones})"), 0),
            (load("load8_s"), all),
            (load("load8_u"), 0xff),
            (load("load16_u"), 0xffff),
            (format!("(i32.shr_s {ones} (i32.const 1))"), all),
            (
                "(i32.wrap_i64 (i64.load (ptr.const 24)))".into(),
                0xc000_0000,
            ),
            (
                format!("(select (i32.const -2) (i32.const 3) {truth})"),
                all - 1,
            ),
        ],
        Type::I64 => vec![
            (format!("(i64.extend_i32_u {truth})"), 1),
            (format!("(i64.extend_i32_u {ones})"), 0xffff_ffff),
            ("(i64.extend_i32_u (i32.const -2))".into(), 0xffff_fffe),
            (format!("(i64.extend_i32_s {ones})"), all),
            (load("load8_s"), all),
            (load("load16_u"), 0xffff),
            (load("load32_u"), 0xffff_ffff),
            (format!("(i64.clz {})", load("load8_u")), 56),
            (format!("(select (i64.const 40) (i64.const 3) {truth})"), 40),
        ],
        Type::F32 | Type::F64 => [
            (format!("({kind}.convert_i32_u {truth})"), 1.0),
            (format!("({kind}.neg ({kind}.convert_i32_s {ones}))"), 1.0),
            (format!("({kind}.sqrt ({kind}.const 2))"), 2f64.sqrt()),
        ]
        .map(|(text, value)| (text, kind.float_bits(value)))
        .into(),
    }
}

fn operands(kind: Type) -> Vec<Operand> {
    [literals(kind), expressions(kind)].concat()
}

/// Widens an `i32` result in place, which shows a sign or high bits that should be gone.
fn apply(operator: &Operator, operands: &str) -> String {
    let name = &operator.name;
    match operator.result {
        Type::I32 => format!("({name} {operands}) i64.extend_i32_u call $emit_i64"),
        _ => format!("({name} {operands}) {}", operator.emit()),
    }
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn binary_instructions_on_literals_and_folded_expressions() {
    let mut cases = Vec::new();
    for operator in operators::binary() {
        let operands = operands(operator.operand);
        for ((left, left_bits), (right, right_bits)) in iproduct!(&operands, &operands) {
            if !operator.traps(*left_bits, *right_bits) {
                cases.push(apply(&operator, &format!("{left} {right}")));
            }
        }
    }
    compare_cases(Type::I32, OPERAND_DATA, &cases);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn unary_instructions_on_literals_and_folded_expressions() {
    let mut cases = Vec::new();
    for operator in operators::unary() {
        let operands = operands(operator.operand);
        let accepted = operands.iter().filter(|(_, bits)| operator.accepts(*bits));
        cases.extend(accepted.map(|(operand, _)| apply(&operator, operand)));
    }
    compare_cases(Type::I64, OPERAND_DATA, &cases);
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn addresses_that_are_literals_and_folded_expressions() {
    for width in WIDTHS {
        let mut cases = Vec::new();
        for (operand, bits) in operands(width) {
            let to_20 = width.constant(20u64.wrapping_sub(bits) & width.all_bits());
            let mut addresses = vec![format!("(ptr.add {operand} {to_20})")];
            addresses.extend((bits < 0x100).then_some(operand));
            for (address, load) in iproduct!(addresses, ["load", "load8_u"]) {
                cases.push(format!("(call $emit_i64 (i64.{load} offset=16 {address}))"));
            }
        }
        let pattern: Vec<u8> = (1..=255).chain(1..=40).collect();
        let fields = data_segment(0, &pattern) + OPERAND_DATA;
        compare_cases(width, &fields, &cases);
    }
}

#[test]
#[ignore = "needs gcc and g++ -m32"]
fn constants_and_initial_globals_keep_every_bit() {
    let (mut globals, mut cases) = (String::new(), Vec::new());
    for kind in TYPES {
        for bits in kind.edges() {
            let (constant, emit) = (kind.constant(bits), emit_bits(kind));
            let name = format!("${kind}_{bits:x}");
            let global_type = if bits % 2 == 0 {
                format!("(mut {kind})")
            } else {
                kind.to_string()
            };
            globals += &format!("(global {name} {global_type} {constant})");
            cases.push(format!("{constant} {emit}"));
            cases.push(format!("global.get {name} {emit}"));
        }
    }
    compare_cases(Type::I32, &globals, &cases);
}
