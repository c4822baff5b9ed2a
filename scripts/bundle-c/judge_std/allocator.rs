//! An allocator a tenth the size of std's. Small blocks come from one free list
//! for each power of two; large ones from an ordered list of gaps that merge.

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::{self, null_mut};

/// Every block's address and size are multiples of this, so any block can hold a `Gap`.
const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 8192;

struct Gap {
    next: *mut Gap,
    size: usize,
}

unsafe extern "C" {
    static mut __heap_base: u8;
    static mut __heap_end: u8;
}

static mut SMALL: [*mut Gap; 14] = [null_mut(); 14];
/// Ordered by address.
static mut GAPS: *mut Gap = null_mut();
static mut STARTED: bool = false;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: there is one thread, and each byte of the heap is either in one live
// block or on one list, so no two blocks overlap.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // A stricter alignment is rare enough to leak its padding.
        let padding = if layout.align() > GRAIN {
            layout.align() + block_size(layout.size()) - layout.size()
        } else {
            0
        };
        let block = allocate(layout.size() + padding);
        if padding == 0 {
            block
        } else {
            block.map_addr(|address| address.next_multiple_of(layout.align()))
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives up a block that was allocated with this size.
        unsafe { release(block, layout.size()) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let (old, new) = (block_size(layout.size()), block_size(size));
        // Growing in place lets one vector use most of the memory.
        if LARGEST_SMALL < old && old < new && !take(new - old, block.wrapping_add(old)).is_null() {
            return block;
        }
        // SAFETY: the caller vouches for the block and for the new layout, and a fresh block is disjoint from it.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                release(block, layout.size());
            }
            moved
        }
    }
}

#[inline(never)]
fn block_size(size: usize) -> usize {
    if size <= LARGEST_SMALL {
        size.max(GRAIN).next_power_of_two()
    } else {
        size.next_multiple_of(GRAIN)
    }
}

#[inline(never)]
fn allocate(size: usize) -> *mut u8 {
    let size = block_size(size);
    // SAFETY: one thread owns the lists, whose entries are free blocks.
    unsafe {
        if size <= LARGEST_SMALL {
            let list = &raw mut SMALL[size.trailing_zeros() as usize];
            if let Some(block) = (*list).as_mut() {
                return list.replace(block.next).cast();
            }
        }
    }
    take(size, null_mut())
}

/// Cuts `size` bytes from the first gap that has them, or only from the gap `at`, if that is not null.
#[inline(never)]
fn take(size: usize, at: *mut u8) -> *mut u8 {
    // SAFETY: one thread owns the list, whose entries are free blocks. The linker
    // aligns the heap to 16 bytes and keeps it clear of everything else.
    unsafe {
        if !STARTED {
            STARTED = true;
            GAPS = (&raw mut __heap_base).cast();
            GAPS.write(Gap {
                next: null_mut(),
                size: (&raw const __heap_end).addr() - GAPS.addr(),
            });
        }
        let mut link = &raw mut GAPS;
        while let Some(&Gap {
            next,
            size: available,
        }) = (*link).as_ref()
        {
            let gap = *link;
            if available >= size && (at.is_null() || at == gap.cast()) {
                *link = next;
                if available > size {
                    *link = gap.byte_add(size);
                    (*link).write(Gap {
                        next,
                        size: available - size,
                    });
                }
                return gap.cast();
            }
            link = &raw mut (*gap).next;
        }
    }
    null_mut()
}

/// # Safety
/// `block` was allocated with `size`, and is not used again.
#[inline(never)]
unsafe fn release(block: *mut u8, size: usize) {
    let (block, size) = (block.cast::<Gap>(), block_size(size));
    // SAFETY: one thread owns the lists, and the block is now free to hold a `Gap`.
    unsafe {
        if size <= LARGEST_SMALL {
            let list = &raw mut SMALL[size.trailing_zeros() as usize];
            (*block).next = list.replace(block);
            return;
        }
        let (mut previous, mut link) = (null_mut::<Gap>(), &raw mut GAPS);
        while !(*link).is_null() && *link < block {
            previous = *link;
            link = &raw mut (*previous).next;
        }
        block.write(Gap {
            next: link.replace(block),
            size,
        });
        for gap in [block, previous] {
            if !gap.is_null() && gap.byte_add((*gap).size) == (*gap).next {
                let following = (*gap).next.read();
                gap.write(Gap {
                    next: following.next,
                    size: (*gap).size + following.size,
                });
            }
        }
    }
}
