//! How a program's memory is laid out.
//!
//! With a 64-bit `usize` the heap is C's own. With 32 bits it lies in the program's static array,
//! all of which a Windows judge may count, touched or not, so that stays inside the limit.

/// What the C library, the code and C's stack may take of a memory limit.
const RESERVED_KIB: u64 = 4096;
/// Older linkers refuse a much larger static array.
const MOST_MEMORY_KIB: u64 = 1 << 20;
const PAGE_KIB: u64 = 64;
/// The translator goes on in the heap where this is too little.
const STACK_BYTES: u32 = 256 << 10;

pub const TOO_MUCH_DATA: &str =
    "its static data does not fit in the problem's memory limit; use smaller arrays or types";

/// The most that the static array may hold.
pub fn bytes_within(limit_kib: u64) -> u32 {
    let kib = (limit_kib - RESERVED_KIB.min(limit_kib / 2)).min(MOST_MEMORY_KIB);
    (kib / PAGE_KIB * PAGE_KIB * 1024) as u32
}

pub fn linker_flags(limit_kib: u64, is_wide: bool) -> [String; 2] {
    let size = match is_wide {
        true => "--no-growable-memory".into(),
        false => format!("--initial-memory={}", bytes_within(limit_kib)),
    };
    [size, format!("-zstack-size={STACK_BYTES}")]
}
