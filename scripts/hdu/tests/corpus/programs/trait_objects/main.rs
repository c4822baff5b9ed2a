//! Evaluates a postfix expression; division by zero ends the program with exit code 2.
trait Node {
    fn value(&self) -> Option<i64>;
}

impl Node for i64 {
    fn value(&self) -> Option<i64> {
        Some(*self)
    }
}

struct Binary(fn(i64, i64) -> Option<i64>, Vec<Box<dyn Node>>);

impl Node for Binary {
    fn value(&self) -> Option<i64> {
        self.0(self.1[0].value()?, self.1[1].value()?)
    }
}

fn main() {
    let mut stack: Vec<Box<dyn Node>> = vec![];
    for word in std::io::stdin().lines().next().unwrap().unwrap().split(' ') {
        let mut apply = |op| Box::new(Binary(op, stack.split_off(stack.len() - 2)));
        let node: Box<dyn Node> = match word {
            "+" => apply(i64::checked_add),
            "-" => apply(i64::checked_sub),
            "*" => apply(i64::checked_mul),
            "/" => apply(i64::checked_div),
            "%" => apply(i64::checked_rem),
            _ => Box::new(word.parse::<i64>().unwrap()),
        };
        stack.push(node);
    }
    let Some(value) = stack[0].value() else {
        print!("undefined");
        std::process::exit(2);
    };
    println!("{value}");
}
