//! Counts the inversions of n values, each 48271 times the last, in a global Fenwick tree.
const N: usize = 1 << 18;
static mut TREE: [u32; N + 1] = [0; N + 1];

fn main() {
    proconio::input! { n: usize, mut seed: usize }
    let mut inversions = 0;
    for before in 0..n {
        seed = seed * 48271 % 2147483647;
        let value = seed % N + 1;
        let (mut i, mut at_most) = (value as isize, 0);
        while i > 0 {
            at_most += unsafe { TREE[i as usize] } as usize;
            i -= i & -i;
        }
        inversions += before - at_most;
        let mut i = value;
        while i <= N {
            unsafe { TREE[i] += 1 };
            i += i & i.wrapping_neg();
        }
    }
    println!("{inversions}");
}
