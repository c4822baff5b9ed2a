//! WebAssembly's four types and their edge values, held as bits.

use std::fmt;

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    I32,
    I64,
    F32,
    F64,
}

pub const TYPES: [Type; 4] = [Type::I32, Type::I64, Type::F32, Type::F64];

/// The types that an address may have. In a module's text, `ptr` stands for its own.
pub const WIDTHS: [Type; 2] = [Type::I32, Type::I64];

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(["i32", "i64", "f32", "f64"][*self as usize])
    }
}

impl Type {
    pub fn is_float(self) -> bool {
        matches!(self, Type::F32 | Type::F64)
    }

    pub fn width(self) -> u32 {
        match self {
            Type::I32 | Type::F32 => 32,
            Type::I64 | Type::F64 => 64,
        }
    }

    pub fn all_bits(self) -> u64 {
        u64::MAX >> (64 - self.width())
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.width() - 1)
    }

    pub fn float_value(self, bits: u64) -> f64 {
        match self {
            Type::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    pub fn float_bits(self, value: f64) -> u64 {
        match self {
            Type::F32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        }
    }

    /// The `const` instruction for exactly these bits.
    pub fn constant(self, bits: u64) -> String {
        let value = self.float_value(bits);
        if !self.is_float() {
            format!("({self}.const {bits:#x})")
        } else if value.is_nan() {
            let sign = if bits & self.sign_bit() == 0 { "" } else { "-" };
            let payload = bits & !self.float_bits(f64::NEG_INFINITY);
            format!("({self}.const {sign}nan:{payload:#x})")
        } else {
            format!("({self}.const {value:e})")
        }
    }

    pub fn edges(self) -> Vec<u64> {
        let edges = match self.is_float() {
            true => self.float_edges(),
            false => self.integer_edges(),
        };
        edges.into_iter().sorted().dedup().collect()
    }

    fn integer_edges(self) -> Vec<u64> {
        let mut edges = vec![0x1234_5678_9abc_def0, 10];
        for power in [0, 1, 5, 6, 7, 8, 15, 16, 24, 31, 32, 53, 63] {
            edges.extend([(1 << power) - 1, 1 << power, (1 << power) + 1]);
        }
        // These round differently to f32 if they pass through f64.
        edges.extend([
            0x0020_0000_2000_0001,
            0x7fff_ff40_0000_0001,
            0x8000_0080_0000_0001,
        ]);
        // These lie just above a tie between two f64 values, and on one.
        edges.extend([0x8000_0000_0000_0401, 0x8000_0000_0000_0400]);
        (edges.into_iter())
            .flat_map(|bits: u64| [bits, bits.wrapping_neg()])
            .map(|bits| bits & self.all_bits())
            .collect()
    }

    fn float_edges(self) -> Vec<u64> {
        let infinity = self.float_bits(f64::INFINITY);
        let smallest_normal = 1 << infinity.trailing_zeros();
        let quiet_nan = infinity | smallest_normal >> 1;
        let mut edges = vec![0, 1, smallest_normal - 1, smallest_normal, infinity - 1];
        edges.extend([infinity, infinity + 1, quiet_nan, quiet_nan + 0x1234]);
        let plain = [
            0.1,
            1.5,
            2.5,
            3.5,
            1e10,
            1e-30,
            2_147_483_648.9,
            4_294_967_295.9,
        ];
        edges.extend(plain.map(|value| self.float_bits(value)));
        for power in [-1, 0, 23, 24, 31, 32, 52, 53, 63, 64] {
            let bits = self.float_bits(2f64.powi(power));
            edges.extend([bits - 1, bits, bits + 1]);
        }
        (edges.into_iter())
            .flat_map(|bits| [bits, bits | self.sign_bit()])
            .collect()
    }
}

pub fn data_segment(address: usize, bytes: &[u8]) -> String {
    let text: String = bytes.iter().map(|byte| format!("\\{byte:02x}")).collect();
    format!("(data (ptr.const {address}) \"{text}\")\n")
}

/// A segment that holds each value in eight bytes.
pub fn value_segment(address: usize, values: &[u64]) -> String {
    let bytes: Vec<u8> = values.iter().flat_map(|bits| bits.to_le_bytes()).collect();
    data_segment(address, &bytes)
}
