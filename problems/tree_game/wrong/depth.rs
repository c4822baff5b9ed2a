//! RE: recurses as deep as the tree, on the 1 MiB stack that Windows gives a program.

const TRAPPED: bool = true;

fn grundy(neighbours: &[Vec<usize>], vertex: usize, parent: usize) -> usize {
    let children = neighbours[vertex].iter().filter(|&&next| next != parent);
    children.fold(0, |sum, &child| {
        sum ^ (grundy(neighbours, child, vertex) + 1)
    })
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        let mut neighbours = vec![Vec::new(); count + 1];
        for _ in 1..count {
            let (a, b) = (numbers.next().unwrap(), numbers.next().unwrap());
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        // A thread has the same stack on every system.
        let thread =
            std::thread::Builder::new().stack_size(if TRAPPED { 1 << 20 } else { 16 << 20 });
        let value = thread.spawn(move || grundy(&neighbours, 1, 0)).unwrap();
        out += if value.join().unwrap() != 0 {
            "Alice\n"
        } else {
            "Bob\n"
        };
    }
    print!("{out}");
}
