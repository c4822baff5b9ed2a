//! std's buffered writers, kept where an abort can find them. Natively a panic unwinds
//! and drops them, and so their answers come out; here nothing unwinds.

use std::fmt;
use std::io::{self, IntoInnerError, Write};
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::ptr::{NonNull, null_mut};

/// The start of every `Entry`, whatever its writer.
struct Link {
    older: *mut Link,
    flush: unsafe fn(*mut Link),
}

#[repr(C)]
struct Entry<W> {
    link: Link,
    writer: W,
}

static mut NEWEST: *mut Link = null_mut();

/// Newest first, as unwinding drops them. It is called, by its name, only as the program ends.
#[unsafe(no_mangle)]
extern "C" fn hdu_flush_writers() {
    // SAFETY: there is one thread, and an entry leaves the list before it is freed.
    unsafe {
        while let Some(&Link { older, flush }) = NEWEST.as_ref() {
            flush((&raw mut NEWEST).replace(older));
        }
    }
}

/// A box that is on the list.
struct Listed<W>(NonNull<Entry<W>>);

// SAFETY: it owns its writer as a box would, and there is one thread.
unsafe impl<W: Send> Send for Listed<W> {}
// SAFETY: as above.
unsafe impl<W: Sync> Sync for Listed<W> {}

impl<W: Write> Listed<W> {
    fn new(writer: W) -> Self {
        // SAFETY: there is one thread, and `flush` is given only the link of this `Entry<W>`.
        unsafe {
            let link = Link {
                older: null_mut(),
                flush: |link| drop((*link.cast::<Entry<W>>()).writer.flush()),
            };
            let entry = Box::into_raw(Box::new(Entry { link, writer }));
            (*entry).link.older = (&raw mut NEWEST).replace(entry.cast());
            Self(NonNull::new_unchecked(entry))
        }
    }
}

impl<W> Listed<W> {
    fn into_writer(self) -> W {
        // SAFETY: `self` is neither used again nor dropped.
        unsafe { ManuallyDrop::new(self).take() }
    }

    /// # Safety
    /// `self` is not used again.
    unsafe fn take(&mut self) -> W {
        // SAFETY: there is one thread, the list holds live entries, and this one came from a box.
        unsafe {
            let mut place = &raw mut NEWEST;
            while let Some(link) = (*place).as_mut() {
                if *place == self.0.as_ptr().cast() {
                    *place = link.older;
                    break;
                }
                place = &raw mut link.older;
            }
            Box::from_raw(self.0.as_ptr()).writer
        }
    }
}

impl<W> Drop for Listed<W> {
    fn drop(&mut self) {
        // SAFETY: this is its last use.
        drop(unsafe { self.take() });
    }
}

macro_rules! listed_writers {
    ($($name:ident)*) => {$(
        pub struct $name<W: Write>(Listed<io::$name<W>>);

        impl<W: Write> $name<W> {
            pub fn new(inner: W) -> Self {
                Self(Listed::new(io::$name::new(inner)))
            }

            pub fn with_capacity(capacity: usize, inner: W) -> Self {
                Self(Listed::new(io::$name::with_capacity(capacity, inner)))
            }

            pub fn into_inner(self) -> Result<W, IntoInnerError<io::$name<W>>> {
                self.0.into_writer().into_inner()
            }
        }

        impl<W: Write> Deref for $name<W> {
            type Target = io::$name<W>;

            fn deref(&self) -> &Self::Target {
                // SAFETY: `self` owns the entry.
                unsafe { &(*self.0.0.as_ptr()).writer }
            }
        }

        impl<W: Write> DerefMut for $name<W> {
            fn deref_mut(&mut self) -> &mut Self::Target {
                // SAFETY: `self` owns the entry.
                unsafe { &mut (*self.0.0.as_ptr()).writer }
            }
        }

        // `write_fmt` is not passed on: it runs the user's code, which may abort, and
        // the writer must not be borrowed then.
        impl<W: Write> Write for $name<W> {
            #[inline]
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                (**self).write(bytes)
            }

            #[inline]
            fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
                (**self).write_all(bytes)
            }

            fn write_vectored(&mut self, slices: &[io::IoSlice<'_>]) -> io::Result<usize> {
                (**self).write_vectored(slices)
            }

            fn flush(&mut self) -> io::Result<()> {
                (**self).flush()
            }
        }

        impl<W: Write + fmt::Debug> fmt::Debug for $name<W> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                (**self).fmt(formatter)
            }
        }
    )*};
}
listed_writers!(BufWriter LineWriter);

impl<W: Write> BufWriter<W> {
    pub fn into_parts(self) -> (W, Result<Vec<u8>, io::WriterPanicked>) {
        self.0.into_writer().into_parts()
    }
}
