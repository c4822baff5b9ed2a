//! `thread_local!` for threads that run in place. There is one value, not one
//! for each thread, so a second thread that asks for it aborts.

use std::cell::Cell;
use std::ops::Deref;
use std::thread;

use crate::thread::{Global, RUNNING, SPAWNED};

pub struct LocalKey<T: 'static> {
    key: thread::LocalKey<T>,
    /// One more than the number of the thread that has used it.
    owner: Global<u32>,
}

impl<T> LocalKey<T> {
    #[doc(hidden)]
    pub const fn new(key: thread::LocalKey<T>) -> Self {
        Self {
            key,
            owner: Global(Cell::new(0)),
        }
    }
}

impl<T> Deref for LocalKey<T> {
    type Target = thread::LocalKey<T>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        let user = RUNNING.0.get() + 1;
        let owner = self.owner.0.replace(user);
        assert!(SPAWNED.0.get() == 0 || owner == 0 || owner == user);
        &self.key
    }
}

#[macro_export]
macro_rules! thread_local {
    () => {};
    (@one $(#[$attribute:meta])* $visible:vis $name:ident: $type:ty = $($value:tt)*) => {
        $(#[$attribute])*
        $visible static $name: $crate::thread::LocalKey<$type> = {
            $crate::real::thread_local!(static __KEY: $type = $($value)*);
            $crate::thread::LocalKey::new(__KEY)
        };
    };
    ($(#[$attribute:meta])* $visible:vis static $name:ident: $type:ty = const $value:block $(; $($rest:tt)*)?) => {
        $crate::thread_local!(@one $(#[$attribute])* $visible $name: $type = const $value);
        $($crate::thread_local!($($rest)*);)?
    };
    ($(#[$attribute:meta])* $visible:vis static $name:ident: $type:ty = $value:expr $(; $($rest:tt)*)?) => {
        $crate::thread_local!(@one $(#[$attribute])* $visible $name: $type = $value);
        $($crate::thread_local!($($rest)*);)?
    };
}
