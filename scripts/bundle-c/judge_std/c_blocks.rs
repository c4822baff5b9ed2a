//! Blocks from C's `malloc`. A freed small one waits on a list for its size, which is several times
//! as quick. The lists go back to C before the heap grows by much, so they cost little memory.

use std::ptr::{self, null_mut};

mod c {
    #[link(wasm_import_module = "hdu")]
    unsafe extern "C" {
        pub safe fn allocate(size: usize) -> *mut u8;
        pub safe fn allocate_zeroed(size: usize) -> *mut u8;
        pub fn reallocate(block: *mut u8, size: usize) -> *mut u8;
        pub fn release(block: *mut u8);
    }
}

const LIST_COUNT: usize = 64;
const MOST_GROWTH: usize = 2 << 20;

/// Each block on a list starts with the address of the next.
static mut LISTS: [*mut u8; LIST_COUNT] = [null_mut(); LIST_COUNT];
/// How many more bytes C has given than it has had back, since the lists were last emptied.
static mut GROWTH: usize = 0;

/// A list serves sizes up to 8 short of a multiple of 16, which `malloc` rounds to anyway.
fn rounded(size: usize) -> usize {
    ((size + 7) & !15) + 8
}

fn list_for(size: usize) -> Option<*mut *mut u8> {
    let index = rounded(size) / 16;
    (index < LIST_COUNT).then(|| (&raw mut LISTS).cast::<*mut u8>().wrapping_add(index))
}

#[inline(never)]
fn note_growth(bytes: usize) {
    // SAFETY: one thread owns the lists, whose entries are free blocks of C's.
    unsafe {
        GROWTH += bytes;
        if GROWTH > MOST_GROWTH {
            GROWTH = 0;
            for list in (0..LIST_COUNT).filter_map(|index| list_for(16 * index)) {
                while let Some(block) = pop(list) {
                    c::release(block);
                }
            }
        }
    }
}

/// # Safety
/// `list` is one of `LISTS`.
unsafe fn pop(list: *mut *mut u8) -> Option<*mut u8> {
    // SAFETY: one thread owns the lists, whose entries are free blocks.
    unsafe { (!(*list).is_null()).then(|| list.replace(*(*list).cast())) }
}

#[inline(never)]
pub fn allocate(size: usize) -> *mut u8 {
    // SAFETY: it is one of the lists.
    list_for(size)
        .and_then(|list| unsafe { pop(list) })
        .unwrap_or_else(|| {
            note_growth(size);
            c::allocate(rounded(size))
        })
}

#[inline(never)]
pub fn allocate_zeroed(size: usize) -> *mut u8 {
    if list_for(size).is_none() {
        note_growth(size);
        return c::allocate_zeroed(size);
    }
    let block = allocate(size);
    // SAFETY: the block has so many bytes.
    unsafe { block.write_bytes(0, size) };
    block
}

/// # Safety
/// `block` was allocated with `old` bytes, and is not used again.
#[inline(never)]
pub unsafe fn reallocate(block: *mut u8, old: usize, new: usize) -> *mut u8 {
    // SAFETY: as the caller promises, and a fresh block is disjoint from it.
    unsafe {
        if list_for(old).is_none() {
            note_growth(new.saturating_sub(old));
            return c::reallocate(block, rounded(new));
        }
        let moved = allocate(new);
        ptr::copy_nonoverlapping(block, moved, old.min(new));
        release(block, old);
        moved
    }
}

/// # Safety
/// `block` was allocated with `size` bytes, and is not used again.
#[inline(never)]
pub unsafe fn release(block: *mut u8, size: usize) {
    // SAFETY: one thread owns the lists, and the block is now free to hold an address.
    unsafe {
        if let Some(list) = list_for(size) {
            return block.cast::<*mut u8>().write(list.replace(block));
        }
        GROWTH = GROWTH.saturating_sub(size);
        c::release(block);
    }
}
