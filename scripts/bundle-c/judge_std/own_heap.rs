//! The allocator for a 32-bit `usize`, which cannot reach C's heap on a 64-bit judge. A freed
//! small block waits on a list for its size; the rest of the heap is an ordered list of gaps that
//! merge. When no gap is large enough, the small blocks are merged too.

use std::alloc::{GlobalAlloc, Layout};
use std::hint;
use std::ptr::{self, null_mut};

use crate::host;

/// Every block's address and size are multiples of this, so any block can hold a `Gap`.
const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 8192;
const LIST_COUNT: usize = LARGEST_SMALL / GRAIN + 1;

struct Gap {
    next: *mut Gap,
    size: usize,
}

unsafe extern "C" {
    static mut __heap_base: u8;
    static mut __heap_end: u8;
}

/// The heads of the lists, by size in grains.
static mut LISTS: [Gap; LIST_COUNT] = [const {
    Gap {
        next: null_mut(),
        size: 0,
    }
}; LIST_COUNT];
/// No block has size 0, so that head serves for the gaps, which are ordered by address.
const GAPS: *mut Gap = (&raw mut LISTS).cast();
/// A bit for each grain of the memory, kept just past the heap. Null before the first allocation.
static mut EDGES: *mut u8 = null_mut();

#[derive(Clone, Copy, Debug, Default)]
pub struct Allocator;

// SAFETY: there is one thread, and each byte of the heap is either in one live
// block or on one list, so no two blocks overlap.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = if layout.align() <= GRAIN {
            allocate(layout.size())
        } else {
            // A stricter alignment is rare enough to leak its padding.
            allocate(layout.size() + layout.align())
                .map_addr(|address| address.next_multiple_of(layout.align()))
        };
        // SAFETY: `allocate` aborts instead. Saying so takes a check out of every caller.
        unsafe { hint::assert_unchecked(!block.is_null()) };
        block
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives up a block that was allocated with this size.
        unsafe { release(block, layout.size()) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block and for the new layout, and a fresh block is disjoint from it.
        unsafe {
            if resize_in_place(block, layout.size(), size) {
                return block;
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
            release(block, layout.size());
            moved
        }
    }
}

fn whole_grains(size: usize) -> usize {
    (size + GRAIN - 1) & !(GRAIN - 1)
}

/// Never null: a failed `try_reserve` could lead to an answer that the native program does not give.
#[inline(never)]
fn allocate(size: usize) -> *mut u8 {
    let size = whole_grains(size);
    // SAFETY: one thread owns the lists, whose entries are free blocks.
    unsafe {
        if size <= LARGEST_SMALL {
            let list = GAPS.add(size / GRAIN);
            let block = (*list).next;
            if !block.is_null() {
                (*list).next = (*block).next;
                return block.cast();
            }
        }
        let mut merged = false;
        loop {
            let previous = seek(size, null_mut());
            if !(*previous).next.is_null() {
                return cut(previous, size);
            }
            if merged {
                host::out_of_memory();
            }
            merge_all();
            merged = true;
        }
    }
}

/// This lets one vector use most of the memory. A small block moves, as its list is quicker.
///
/// # Safety
/// `block` was allocated with `old` bytes.
#[inline(never)]
unsafe fn resize_in_place(block: *mut u8, old: usize, new: usize) -> bool {
    let (old, new) = (whole_grains(old), whole_grains(new));
    if old == new || old <= LARGEST_SMALL {
        return old == new;
    }
    // SAFETY: the block's tail is the caller's to give up, and a gap is cut only if it has the bytes.
    unsafe {
        if new < old {
            release(block.add(new), old - new);
            return true;
        }
        let end = block.add(old).cast();
        let previous = seek(0, end);
        let fits = (*previous).next == end && (*end).size >= new - old;
        if fits {
            cut(previous, new - old);
        }
        fits
    }
}

/// # Safety
/// The `size` bytes at `block` were allocated, and are not used again.
#[inline(never)]
unsafe fn release(block: *mut u8, size: usize) {
    let (block, size) = (block.cast::<Gap>(), whole_grains(size));
    // SAFETY: one thread owns the lists, and the block is now free to hold a `Gap`.
    unsafe {
        if size <= LARGEST_SMALL {
            return insert(GAPS.add(size / GRAIN), block, size);
        }
        let previous = seek(0, block);
        insert(previous, block, size);
        for gap in [block, previous] {
            let next = (*gap).next;
            if gap.byte_add((*gap).size) == next {
                (*gap).size += (*next).size;
                (*gap).next = (*next).next;
            }
        }
    }
}

/// # Safety
/// `previous` is on a list, and the `size` bytes at `block` are free and on none.
unsafe fn insert(previous: *mut Gap, block: *mut Gap, size: usize) {
    // SAFETY: as the caller promises.
    unsafe {
        let next = ptr::replace(&raw mut (*previous).next, block);
        block.write(Gap { next, size });
    }
}

/// What comes before the first gap at or past `from` that has `size` bytes, or else the last gap.
/// The small gaps on the way move to their own lists, so that they slow down no later search.
#[inline(never)]
fn seek(size: usize, from: *mut Gap) -> *mut Gap {
    let mut previous = GAPS;
    // SAFETY: one thread owns the lists, whose entries are free blocks.
    unsafe {
        loop {
            let gap = (*previous).next;
            if gap.is_null() || (gap >= from && (*gap).size >= size) {
                return previous;
            }
            if (*gap).size <= LARGEST_SMALL {
                (*previous).next = (*gap).next;
                insert(GAPS.add((*gap).size / GRAIN), gap, (*gap).size);
            } else {
                previous = gap;
            }
        }
    }
}

/// # Safety
/// The gap after `previous` has at least `size` bytes.
#[inline(never)]
unsafe fn cut(previous: *mut Gap, size: usize) -> *mut u8 {
    // SAFETY: as the caller promises.
    unsafe {
        let gap = (*previous).next;
        (*previous).next = (*gap).next;
        if (*gap).size > size {
            insert(previous, gap.byte_add(size), (*gap).size - size);
        }
        gap.cast()
    }
}

/// Makes gaps of all free memory, which at first is the whole heap. Each free block flips the
/// bits at its two ends, so that those between neighbours cancel, and no sorting is needed.
#[inline(never)]
fn merge_all() {
    // SAFETY: one thread owns the lists, whose entries are free blocks. The linker aligns the heap
    // to 16 bytes and keeps it clear of everything else, so `EDGES` starts as zeros, and is left so.
    unsafe {
        let heap = (&raw mut __heap_base).cast::<Gap>();
        if EDGES.is_null() {
            let end = (&raw const __heap_end).addr();
            EDGES = heap.with_addr(end - end / GRAIN / 8).cast();
            if EDGES > heap.cast() {
                insert(GAPS, heap, EDGES.addr() - heap.addr());
            }
            return;
        }
        let bit = |address: usize| (EDGES.add(address / GRAIN / 8), 1 << (address / GRAIN % 8));
        for list in 0..LIST_COUNT {
            let mut block = ptr::replace(&raw mut (*GAPS.add(list)).next, null_mut());
            while !block.is_null() {
                for edge in [block.addr(), block.addr() + (*block).size] {
                    let (byte, mask) = bit(edge);
                    *byte ^= mask;
                }
                block = (*block).next;
            }
        }
        let (mut address, mut gap_end) = (EDGES.addr(), 0);
        while address >= heap.addr() {
            let (byte, mask) = bit(address);
            if *byte == 0 {
                address &= !(8 * GRAIN - 1);
            } else if *byte & mask != 0 {
                *byte ^= mask;
                if gap_end == 0 {
                    gap_end = address;
                } else {
                    insert(GAPS, heap.with_addr(address), gap_end - address);
                    gap_end = 0;
                }
            }
            address -= GRAIN;
        }
    }
}
