//! Divides the problem's memory limit between Rust's stack and the rest.

use std::fmt;

/// What the C library, the code and C's stack may take of a memory limit.
const RESERVED_KIB: u64 = 4096;
/// Older linkers refuse a much larger static array.
const MOST_MEMORY_KIB: u64 = 1 << 20;
const LEAST_STACK_KIB: u64 = 1024;
const PAGE_KIB: u64 = 64;

/// How much of the memory is Rust's stack, which holds arrays and whatever else is borrowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stack {
    /// An eighth of the limit, and at least 1 MiB.
    Large,
    /// 1 MiB, which leaves the most for the heap and the static data.
    Small,
}

#[derive(Clone, Copy)]
pub struct Memory {
    /// One static array, all of which a Windows judge may count, touched or not.
    pub total_bytes: u32,
    pub stack_bytes: u32,
}

impl Memory {
    pub fn new(limit_kib: u64, stack: Stack) -> Self {
        let in_pages = |kib: u64| (kib / PAGE_KIB * PAGE_KIB * 1024) as u32;
        let stack_kib = match stack {
            Stack::Large => LEAST_STACK_KIB.max(limit_kib.min(MOST_MEMORY_KIB) / 8),
            Stack::Small => LEAST_STACK_KIB,
        };
        Self {
            total_bytes: in_pages(
                (limit_kib - RESERVED_KIB.min(limit_kib / 2)).min(MOST_MEMORY_KIB),
            ),
            stack_bytes: in_pages(stack_kib),
        }
    }
}

/// The error when the static data and the stack leave no room.
#[derive(Debug)]
pub struct StaticDataTooLarge;

impl fmt::Display for StaticDataTooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("its static data does not fit in the problem's memory limit; use smaller arrays or types")
    }
}

impl std::error::Error for StaticDataTooLarge {}
