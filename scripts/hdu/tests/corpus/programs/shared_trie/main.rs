//! For each word, the total length of its common prefixes with the words before it.
use proconio::{fastout, input};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Default)]
struct Node {
    visits: usize,
    next: BTreeMap<char, Rc<RefCell<Node>>>,
}

#[fastout]
fn main() {
    input! { n: usize }
    let root = Rc::new(RefCell::new(Node::default()));
    for _ in 0..n {
        input! { word: String }
        let (mut node, mut total) = (Rc::clone(&root), 0);
        for c in word.chars() {
            let child = node.borrow_mut().next.entry(c).or_default().clone();
            total += child.borrow().visits;
            child.borrow_mut().visits += 1;
            node = child;
        }
        println!("{}", total);
    }
}
