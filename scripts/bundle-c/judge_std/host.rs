//! The functions that the C program provides.

mod imports {
    #[link(wasm_import_module = "hdu")]
    unsafe extern "C" {
        pub fn read(buffer: *mut u8, length: usize) -> usize;
        pub fn write(bytes: *const u8, length: usize);
        pub safe fn exit(code: i32) -> !;
        pub safe fn out_of_memory() -> !;
    }
}

pub use imports::out_of_memory;

pub fn read(buffer: &mut [u8]) -> usize {
    // SAFETY: `fread` writes at most `length` bytes, and the slice has that many.
    unsafe { imports::read(buffer.as_mut_ptr(), buffer.len()) }
}

pub fn write(bytes: &[u8]) {
    // SAFETY: `fwrite` only reads the slice.
    unsafe { imports::write(bytes.as_ptr(), bytes.len()) }
}

/// C's `exit`, which flushes stdout.
pub fn exit(code: i32) -> ! {
    imports::exit(code)
}
