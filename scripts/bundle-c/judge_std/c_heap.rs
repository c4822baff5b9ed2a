//! The allocator for a 64-bit `usize`: C's own. So memory costs what it does natively, on any
//! judge: a large block grows without a copy where the system can, and an untouched one is free.

use std::alloc::{GlobalAlloc, Layout};
use std::{hint, ptr};

use crate::c_blocks::{allocate, allocate_zeroed, reallocate, release};

/// What `malloc` gives on every system. A block that needs more has that many bytes added, and
/// the word before it says how far into C's block it starts.
const ALIGNMENT: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Allocator;

fn padding(layout: Layout) -> usize {
    if layout.align() > ALIGNMENT {
        layout.align()
    } else {
        0
    }
}

fn whole_size(layout: Layout) -> usize {
    layout.size() + padding(layout)
}

/// Moves the first `kept` bytes that start `old` bytes into C's block to where they are aligned.
///
/// # Safety
/// `whole` is C's block, with the layout's padding.
#[inline(always)]
unsafe fn aligned(whole: *mut u8, layout: Layout, old: usize, kept: usize) -> *mut u8 {
    // SAFETY: the C aborts rather than give null, and the padding has room for the word and the gap.
    unsafe {
        hint::assert_unchecked(!whole.is_null());
        if padding(layout) == 0 {
            return whole;
        }
        let offset = layout.align() - whole.addr() % layout.align();
        if offset != old {
            ptr::copy(whole.add(old), whole.add(offset), kept);
        }
        whole.add(offset).cast::<usize>().sub(1).write(offset);
        whole.add(offset)
    }
}

/// # Safety
/// `block` was allocated with this layout.
#[inline(always)]
unsafe fn offset_of(block: *mut u8, layout: Layout) -> usize {
    if padding(layout) == 0 {
        return 0;
    }
    // SAFETY: `aligned` wrote the word.
    unsafe { block.cast::<usize>().sub(1).read() }
}

// SAFETY: each block lies within a live block of C's own.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the block has the padding.
        unsafe { aligned(allocate(whole_size(layout)), layout, 0, 0) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the block has the padding.
        unsafe { aligned(allocate_zeroed(whole_size(layout)), layout, 0, 0) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives up a block that was allocated with this layout.
        unsafe { release(block.sub(offset_of(block, layout)), whole_size(layout)) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block, whose bytes keep their offset in the new one.
        unsafe {
            let offset = offset_of(block, layout);
            let whole = reallocate(
                block.sub(offset),
                whole_size(layout),
                size + padding(layout),
            );
            aligned(whole, layout, offset, size.min(layout.size()))
        }
    }
}
