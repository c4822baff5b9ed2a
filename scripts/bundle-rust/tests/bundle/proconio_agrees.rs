use proptest::prelude::*;

/// One reader, to be built on either crate.
macro_rules! reader {
    ($module:ident, $($library:tt)*) => {
        mod $module {
            use std::io::BufRead;

            use $($library)*::marker::{Bytes, Chars, Isize1, Usize1};
            use $($library)*::source::{Readable, RuntimeReadable, Source};
            use $($library)*::source::{auto::AutoSource, line::LineSource, once::OnceSource};
            use $($library)*::{input, read_value};

            struct Plus<const A: u64, const B: u64>;

            impl<const A: u64, const B: u64> Readable for Plus<A, B> {
                type Output = u64;
                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
                    u64::read(source) + A + B
                }
            }

            struct Times(usize);

            impl RuntimeReadable for Times {
                type Output = usize;
                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
                    usize::read(source) * self.0
                }
            }

            pub fn read(text: &str) -> [String; 3] {
                [every_form(OnceSource::from(text)), every_form(LineSource::from(text)), every_form(AutoSource::from(text))]
            }

            fn every_form<R: BufRead>(mut source: impl Source<R>) -> String {
                input! {
                    from &mut source,
                    n: usize, mut m: i32, _: u8, (a, mut b): (Usize1, Isize1),
                    words: (String, Chars, Bytes, char, f64,),
                    grid: [[u8; n]; n - 1], jagged: [[u8]; 2], counted: [Plus<1, 2>],
                    edges: [(Usize1, u64, [std::primitive::u8; 2]); n],
                    nested: (u8, (u8, [u8])), sums: [Plus<5, 6>; 2],
                    scaled: with Times(n), last: Plus<7, 8>,
                }
                input!(from &mut source, mut again: with Times(2));
                (m, b, again) = (m + 1, b + 1, again + 1);
                let values = (read_value!(from &mut source, [(u8, Chars); 2]), read_value!(from &mut source, with Times(3)));
                let mut rest = Vec::new();
                while !source.is_empty() {
                    rest.push(source.next_token_unwrap().to_owned());
                }
                assert_eq!(source.next_token(), None);
                format!("{:?}", ((m, a, b, words, grid, jagged, counted), (edges, nested, sums, scaled, last, again, values, rest)))
            }
        }
    };
}

reader!(ours, crate::proconio);
reader!(theirs, ::proconio);

proptest! {
    #![proptest_config(crate::support::seeded())]

    #[test]
    fn every_form_of_input(text in "[ \n]{0,2}([1-4][ \t\r\n]{1,3}){80}[a-z石]{0,4}") {
        prop_assert_eq!(ours::read(&text), theirs::read(&text));
    }
}
