//! Writing a nimber as a product of two whose highest bits are given.
//!
//! Trying each first factor could take 2^32 divisions between two results.
//! Instead the factors' high halves are chosen, and the low halves solved for.

use std::iter::empty;

use super::Nimber;

type Pairs = Box<dyn Iterator<Item = (Nimber, Nimber)> + Send>;

/// Every (u, v) with u * v = `product` whose highest bits are in the places
/// `u_top` and `v_top`. The width halves as it recurses, so the depth is at most 13.
pub(crate) fn with_top_bits(product: Nimber, u_top: u32, v_top: u32) -> Pairs {
    if u_top < v_top {
        return Box::new(with_top_bits(product, v_top, u_top).map(|(v, u)| (u, v)));
    }
    let half = width(u_top) / 2;
    if product.0 == 0 || product.0.ilog2() >= width(u_top) {
        return Box::new(empty());
    }
    if half == 0 {
        return Box::new([(product, product)].into_iter());
    }
    let (high, u_top) = (Nimber(product.0 >> half), u_top - half);
    if v_top < half {
        // v is in the subfield, so it multiplies each half of u by itself.
        return Box::new(with_top_bits(high, u_top, v_top).map(move |(_, v)| (product / v, v)));
    }
    let v_top = v_top - half;
    // About half of all high halves can be completed. The exception is when they, `high`
    // and the norm share a smaller subfield: then only a double root can complete them.
    let narrow = width(u_top);
    let norm = product * product.conjugate(half);
    let high_halves: Pairs = if narrow < half && (high.0 | norm.0) >> narrow == 0 {
        with_top_bits(high, u_top, v_top)
    } else {
        let with_top = |top: u32| (1u64 << top..2u64 << top).map(Nimber);
        Box::new(with_top(u_top).flat_map(move |u| with_top(v_top).map(move |v| (u, v))))
    };
    Box::new(high_halves.flat_map(move |(u, v)| complete(product, u, v, half)))
}

/// The bits in the smallest subfield that has a bit in this place.
fn width(place: u32) -> u32 {
    (place + 1).next_power_of_two()
}

/// The factors u * (X + a) and v * (X + b) of `product`, where X = 2^half.
fn complete(
    product: Nimber,
    u: Nimber,
    v: Nimber,
    half: u32,
) -> impl Iterator<Item = (Nimber, Nimber)> {
    // (X + a)(X + b) = (a + b + 1) X + ab + 2^(half - 1), which gives a + b and ab.
    let x = Nimber(1 << half);
    let monic = (product / (u * v)).0;
    let sum = Nimber((monic >> half) ^ 1);
    let constant = Nimber((monic % x.0) ^ (x.0 / 2));
    let roots = if sum.0 == 0 {
        [Some(constant.pow(x.0 / 2)), None]
    } else {
        let root = unit_root(constant / (sum * sum), half).map(|root| root * sum);
        [root, root.map(|root| root + sum)]
    };
    let roots = roots.into_iter().flatten();
    roots.map(move |a| (u * (x + a), v * (x + a + sum)))
}

/// A z of at most `bits` bits with z * z + z = `value`.
fn unit_root(mut value: Nimber, bits: u32) -> Option<Nimber> {
    // z * z + z is linear in z, and its highest bit is one place below that of z.
    let mut root = Nimber(0);
    for place in (1..bits).rev() {
        if value.0 >> (place - 1) == 1 {
            let bit = Nimber(1 << place);
            root += bit;
            value += bit * bit + bit;
        }
    }
    (value.0 == 0).then_some(root)
}
