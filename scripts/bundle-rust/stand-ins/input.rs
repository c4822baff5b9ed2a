macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        #[allow(unused)]
        let mut source = $source;
        $crate::proconio::bind!(source; $($rest)*);
    };
    ($($rest:tt)*) => {
        $crate::proconio::input!(from $crate::proconio::StdinTokens::default(), $($rest)*);
    };
}
pub(crate) use input;
pub(crate) use input as input_once;
pub(crate) use input as input_interactive;

macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        let mut source = $source;
        $crate::proconio::read!(source; $($kind)*)
    }};
    ($($kind:tt)*) => {
        $crate::proconio::read_value!(from $crate::proconio::StdinTokens::default(), $($kind)*)
    };
}
pub(crate) use read_value;
pub(crate) use read_value as read_value_once;
pub(crate) use read_value as read_value_interactive;

macro_rules! bind {
    ($source:ident;) => {};
    ($source:ident; mut $name:tt: $($rest:tt)*) => {
        $crate::proconio::bind!($source [mut $name] $($rest)*);
    };
    ($source:ident; $name:tt: $($rest:tt)*) => {
        $crate::proconio::bind!($source [$name] $($rest)*);
    };
    ($source:ident [$($name:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::proconio::read!($source; with $reader);
        $crate::proconio::bind!($source; $($($rest)*)?);
    };
    ($source:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::proconio::read!($source; $kind);
        $crate::proconio::bind!($source; $($($rest)*)?);
    };
    ($source:ident [$($name:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::proconio::read!($source; $kind);
        $crate::proconio::bind!($source; $($($rest)*)?);
    };
}
pub(crate) use bind;

macro_rules! read {
    ($source:ident; with $reader:expr) => {
        $crate::proconio::source::RuntimeReadable::read($reader, &mut $source)
    };
    ($source:ident; [$kind:tt; $length:expr]) => {{
        let length = $length;
        (0..length).map(|_| $crate::proconio::read!($source; $kind)).collect::<Vec<_>>()
    }};
    ($source:ident; [$kind:ty; $length:expr]) => {
        $crate::proconio::read!($source; [$kind; $length])
    };
    ($source:ident; [$($kind:tt)*]) => {
        $crate::proconio::read!($source; [$($kind)*; $crate::proconio::read!($source; usize)])
    };
    ($source:ident; ($($kinds:tt)*)) => {
        $crate::proconio::read!($source [] $($kinds)*)
    };
    ($source:ident; $kind:ty) => {
        <$kind as $crate::proconio::source::Readable>::read(&mut $source)
    };
    // A tuple's fields, gathered one at a time.
    ($source:ident [$($done:tt)*]) => {
        ($($crate::proconio::read!($source; $done),)*)
    };
    ($source:ident [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::proconio::read!($source [$($done)* $kind] $($($rest)*)?)
    };
    ($source:ident [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio::read!($source [$($done)* $kind] $($($rest)*)?)
    };
}
pub(crate) use read;
