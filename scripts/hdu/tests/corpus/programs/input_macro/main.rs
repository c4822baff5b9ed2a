//! The largest sum of a stretch, read by a home-made `input!`.
macro_rules! input {
    ($it:ident; $($name:ident : $t:tt),*) => { $(let $name = value!($it, $t);)* };
}

macro_rules! value {
    ($it:ident, [$t:tt; $n:expr]) => {
        (0..$n).map(|_| value!($it, $t)).collect::<Vec<_>>()
    };
    ($it:ident, $t:ty) => {
        $it.next().unwrap().parse::<$t>().unwrap()
    };
}

macro_rules! chmax {
    ($a:expr, $b:expr) => {
        $a = std::cmp::max($a, $b)
    };
}

fn main() {
    let text: &'static str = std::io::read_to_string(std::io::stdin()).unwrap().leak();
    let mut it = text.split_whitespace();
    for case in 1..=value!(it, usize) {
        input!(it; n: usize, a: [isize; n]);
        let (mut best, mut ending) = (isize::MIN, 0);
        for x in a {
            ending = x.max(ending + x);
            chmax!(best, ending);
        }
        eprintln!("best = {best:?}");
        println!("Case #{case}: {best}");
    }
}
