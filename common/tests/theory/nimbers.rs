use common::{mex, Nimber};
use proptest::prelude::*;

/// Two factors and their product, computed from the definition.
#[rustfmt::skip]
const KNOWN: [(u64, u64, u64); 25] = [
    (3141, 5926, 14994),
    (18446744073709551615, 18446744073709551615, 11290409524105353207),
    (9223372036854775808, 9223372036854775808, 16017865340936038689),
    (4294967296, 4294967296, 6442450944),
    (65536, 4294967296, 281474976710656),
    (10499958131665514997, 14799178230035213023, 11450081150266378518),
    (1164115433906158532, 2175216119781798972, 15058075938332810323),
    (14037279428536751483, 8711387064946514083, 16807937456616580626),
    (7002664860023442459, 3872982626502034966, 9443259011277048627),
    (8999366892653588108, 16478790771768674216, 5762535959287049125),
    (7190703300742001586, 11205253249702154886, 5322462485123102201),
    (14151560559444937093, 12835850853227824550, 17919288522717182069),
    (4912931603392816429, 14791085845388908798, 248681169941043698),
    (10904855999123826993, 1885758236351349410, 15047772619796343011),
    (5855543267441242937, 411770278714326748, 3487600157975154199),
    (11982011376358104761, 169801152120619550, 4825324859250409868),
    (16255895523639956554, 12663392048017480143, 168317250809485544),
    (17875644824501292767, 13389617171941807349, 4762888324848076186),
    (9733044862419154823, 14087796811221747965, 510762046208509415),
    (17324573639174612640, 10198459125620116756, 14179567179024784912),
    (6377047045578648633, 12485651886753059295, 13579064518981274798),
    (14037008217343658153, 17565809823296557716, 16716469525022528526),
    (17091030677239832746, 7677164818041690485, 1978355106936356263),
    (16902195153864458910, 17011376399597161031, 4509525984352356600),
    (1844679518563690323, 11609511942956748167, 17395774369598468461),
];

/// Schoolbook multiplication by halves, from F * F = 3F / 2 for a Fermat power F.
fn schoolbook(a: u64, b: u64, half: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let times = |a, b| schoolbook(a, b, half / 2);
    let [(a1, a0), (b1, b0)] = [a, b].map(|value| (value >> half, value % (1 << half)));
    let high = times(a1, b1);
    ((high ^ times(a1, b0) ^ times(a0, b1)) << half) ^ times(a0, b0) ^ times(high, 1 << (half - 1))
}

/// Nimbers of every width, often with a quarter of zeros, which has no logarithm.
fn nimber() -> impl Strategy<Value = Nimber> {
    (any::<u64>(), 0..64u32, 0..8u32).prop_map(|(bits, shift, quarter)| {
        Nimber((bits >> shift) & !0xffff_u64.checked_shl(16 * quarter).unwrap_or(0))
    })
}

#[test]
fn known_products() {
    for (a, b, product) in KNOWN {
        assert_eq!(Nimber(a) * Nimber(b), Nimber(product));
        assert_eq!(Nimber(product) / Nimber(a), Nimber(b));
        assert_eq!(schoolbook(a, b, 32), product);
    }
}

#[test]
fn the_product_is_the_mex_of_its_definition() {
    let mut table = [[0; 40]; 40];
    for a in 0..40 {
        for b in 0..40 {
            let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
            table[a][b] = mex(smaller.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]));
            assert_eq!(Nimber(a as u64) * Nimber(b as u64), Nimber(table[a][b]));
        }
    }
}

#[test]
fn every_pair_of_bits_and_every_logarithm() {
    for (a, b) in (0..64).flat_map(|i| (0..64).map(move |j| (1 << i, 1 << j))) {
        assert_eq!((Nimber(a) * Nimber(b)).0, schoolbook(a, b, 32));
    }
    // A Fermat power shifts what is below it, so the large tables must agree with the small.
    for a in 0..1 << 16 {
        let square = Nimber(a) * Nimber(a);
        assert_eq!((Nimber(a << 16) * Nimber(a)).0, square.0 << 16);
        assert_eq!(square.pow(1 << 15), Nimber(a));
    }
}

#[test]
fn zero_and_empty_cases() {
    assert_eq!(Nimber(0).inverse(), None);
    assert_eq!(Nimber(0).pow(0), Nimber(1));
    assert_eq!([Nimber(7); 0].iter().sum::<Nimber>(), Nimber(0));
    assert_eq!([Nimber(7); 0].iter().product::<Nimber>(), Nimber(1));
    assert_eq!(format!("{:>3}", Nimber::from(13)), " 13");
}

#[test]
#[should_panic(expected = "divide a nimber by zero")]
fn dividing_by_zero_panics() {
    let _ = Nimber(1) / Nimber(0);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_product_is_the_schoolbook_one(a in nimber(), b in nimber()) {
        prop_assert_eq!(u64::from(a * b), schoolbook(a.0, b.0, 32));
    }

    #[test]
    fn nimbers_form_a_field(a in nimber(), b in nimber(), c in nimber()) {
        prop_assert_eq!(a * (b + c), [b * a, c * a].iter().sum());
        prop_assert_eq!(a * (b * c), [a, b, c].iter().product());
        prop_assert_eq!(a + -a, Nimber(0));
        prop_assert_eq!(a.inverse(), (a.0 != 0).then(|| a.pow(u64::MAX - 1)));
        if b.0 != 0 {
            let mut value = a;
            value *= b;
            value += c;
            value -= c;
            value /= b;
            prop_assert_eq!(value, a);
        }
    }
}
