macro_rules! input {
    (from $source:expr, $($name:tt: $kind:ty),* $(,)?) => {
        let mut source = $source;
        $(let $name = <$kind as $crate::proconio::source::Readable>::read(&mut source);)*
    };
}
pub(crate) use input;
