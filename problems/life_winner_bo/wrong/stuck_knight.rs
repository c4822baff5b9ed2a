//! WA: counts a stuck knight as a loss for the player to move, and not as a draw.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    // The mover's result, from -1 to 1, by the rows and columns still to go.
    let mut knight = vec![[-1_i8; 1000]; 1000];
    for (a, b) in (0..1000_usize).flat_map(|a| (0..1000_usize).map(move |b| (a, b))) {
        let jump = |(down, right)| Some(-knight[a.checked_sub(down)?][b.checked_sub(right)?]);
        let stuck = if TRAPPED || a + b == 0 { -1 } else { 0 };
        knight[a][b] = jump((1, 2)).max(jump((2, 1))).unwrap_or(stuck);
    }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split_ascii_whitespace().skip(1);
    let numbers = Vec::from_iter(words.map(|word| word.parse::<usize>().unwrap()));
    let golden = (1.0 + 5_f64.sqrt()) / 2.0;
    for case in numbers.chunks(3) {
        let (a, b) = (case[1].min(case[2]) - 1, case[1].max(case[2]) - 1);
        let loss_if = |loses| if loses { -1 } else { 1 };
        let result = match case[0] {
            1 => loss_if(a % 2 == 0 && b % 2 == 0),
            2 => loss_if(a == b),
            3 => knight[a][b],
            _ => loss_if(a == ((b - a) as f64 * golden) as usize),
        };
        println!("{}", ["G", "D", "B"][(result + 1) as usize]);
    }
}
