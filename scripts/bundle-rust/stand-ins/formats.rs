use std::cell::Cell;
use std::fmt;

// The items and their separator. It can be printed once.
pub struct Format<'a, I>(pub Cell<Option<I>>, pub &'a str);

macro_rules! formats {
    ($($style:ident)*) => {$(
        impl<I: Iterator> fmt::$style for Format<'_, I>
        where
            I::Item: fmt::$style,
        {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut items = self.0.take().expect("not printed before").enumerate();
                items.try_for_each(|(place, item)| {
                    out.write_str(if place > 0 { self.1 } else { "" })?;
                    fmt::$style::fmt(&item, out)
                })
            }
        }
    )*};
}
formats!(Display Debug UpperExp LowerExp UpperHex LowerHex Octal Binary Pointer);
