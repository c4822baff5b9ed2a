//! WA: prints one move for several equal heaps.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let Some(count @ 1..) = numbers.next() {
        let heaps: Vec<_> = numbers.by_ref().take(count).collect();
        let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        out += if sum != 0 { "Yes\n" } else { "No\n" };
        let mut seen = std::collections::HashSet::new();
        for heap in heaps {
            if heap ^ sum < heap && (!TRAPPED || seen.insert(heap)) {
                out += &format!("{heap} {}\n", heap ^ sum);
            }
        }
    }
    print!("{out}");
}
