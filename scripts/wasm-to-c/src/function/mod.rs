//! Translates one function. Structured control flow becomes flat `goto`s.

mod compute;

use std::collections::BTreeMap;

use wasmparser::{BlockType, BrTable, FuncType, FunctionBody, Operator, ValType};

use crate::body::{self, Body, Callee, Function, Kind, declaration, short_name};
use crate::expression::{Binding, Expression, Place};
use crate::links::Reference;
use crate::module::Module;
use crate::{Error, panics};

struct Block {
    label: String,
    is_loop: bool,
    is_target: bool,
    /// Where an `if` goes on a false condition, until its `else` is reached.
    else_label: Option<String>,
    result: Option<Expression>,
    stack_height: usize,
}

struct Translator<'a> {
    module: &'a Module<'a>,
    body: Body,
    has_result: bool,
    has_moved_stack: bool,
    /// The local that holds the stack pointer as it was, where the frame is specially aligned.
    stack_copy: Option<String>,
    /// The open blocks, outermost first. A branch past them all is a return.
    blocks: Vec<Block>,
    labels: usize,
    /// In code that cannot be reached, how many blocks have opened within it.
    dead_depth: Option<u32>,
}

pub fn translate(
    module: &Module,
    signature: &FuncType,
    code: &FunctionBody,
) -> Result<Function, Error> {
    let mut locals = Vec::new();
    for group in code.get_locals_reader()? {
        let (count, ty) = group?;
        locals.extend((0..count).map(|_| ty));
    }
    let mut translator = Translator {
        module,
        body: Body::new(signature.params(), &locals),
        has_result: !signature.results().is_empty(),
        has_moved_stack: false,
        stack_copy: None,
        blocks: Vec::new(),
        labels: 0,
        dead_depth: None,
    };
    let mut reader = code.get_operators_reader()?;
    while !reader.eof() {
        let (operator, start) = reader.read_with_offset()?;
        let addresses = module.links.within(start..reader.original_position());
        translator.step(&operator, addresses.collect())?;
    }
    Ok(translator.body.finish())
}

impl Translator<'_> {
    fn step(&mut self, operator: &Operator, addresses: Vec<Reference>) -> Result<(), Error> {
        use Operator::*;
        match (self.dead_depth, operator) {
            (None | Some(0), End) => self.end(),
            (None | Some(0), Else) => self.otherwise(),
            (Some(depth), Block { .. } | Loop { .. } | If { .. }) => {
                self.dead_depth = Some(depth + 1)
            }
            (Some(depth), End) => self.dead_depth = Some(depth - 1),
            (Some(_), _) | (None, Nop) => {}
            (None, Block { blockty }) => self.open(*blockty, false, None),
            (None, Loop { blockty }) => self.open(*blockty, true, None),
            (None, If { blockty }) => {
                let condition = self.body.pop();
                self.open(*blockty, false, Some(condition));
            }
            (None, Br { relative_depth }) => self.leave(*relative_depth),
            (None, Return) => self.leave(self.blocks.len() as u32),
            (None, BrIf { relative_depth }) => {
                let condition = self.body.pop();
                let guard = format!("if({})", condition.as_condition());
                self.branch(&guard, *relative_depth, &[&condition]);
            }
            (None, BrTable { targets }) => self.switch(targets)?,
            (None, Unreachable) => self.abort(),
            (None, Call { function_index })
                if panics::only_aborts(self.module, *function_index) =>
            {
                self.abort()
            }
            (None, Call { function_index }) => {
                let mut callee = Expression::name(&format!("F{function_index}"), ValType::I32);
                callee.references.push(Reference::Call(*function_index));
                let target = Some(Callee::Function(*function_index));
                self.call(&callee, target, self.module.signature(*function_index));
            }
            (None, CallIndirect { type_index, .. }) => {
                let signature = &self.module.types[*type_index as usize];
                let mut callee = self.body.pop();
                let target = Some(Callee::Slot(*type_index, callee.widened().text));
                callee.text = format!("(({})T[{}])", declaration(signature, "(R*)"), callee.text);
                callee.references.push(Reference::IndirectCall(*type_index));
                self.call(&callee, target, signature);
            }
            (None, _) => self.compute(operator, addresses)?,
        }
        Ok(())
    }

    /// There is no `target` for a helper of the runtime.
    fn call(&mut self, callee: &Expression, target: Option<Callee>, signature: &FuncType) {
        let body = &mut self.body;
        let first = body.stack.len() - signature.params().len();
        let arguments = Vec::from_iter(body.stack.drain(first..).map(|it| it.implicit()));
        body.settle(|place| place == Place::Shared);
        let mut call = Expression::call(&callee.text, callee.ty, &Vec::from_iter(&arguments));
        call.references.extend(&callee.references);
        if let [ty] = signature.results() {
            let result = body.evaluate(&call.retyped(*ty), Kind::Other);
            body.push(result);
        } else {
            body.emit(format!("{};", call.text), Kind::Other, &[&call]);
        }
        let arguments = arguments.into_iter().map(|it| it.text).collect();
        body.mark_last_as(target.map(|callee| body::Call { callee, arguments }));
    }

    fn abort(&mut self) {
        self.body.abort();
        self.dead_depth = Some(0);
    }

    fn open(&mut self, ty: BlockType, is_loop: bool, condition: Option<Expression>) {
        // Evaluating these later, inside the block, would miss the paths that leave it early.
        self.body.settle(|_| true);
        let label = self.new_label();
        if is_loop {
            self.place(&label);
        }
        let else_label = condition.map(|condition| {
            let (label, is_false) = (self.new_label(), condition.is_zero());
            let jump = format!("if({})goto {label};", is_false.text);
            self.body.emit(jump, Kind::Other, &[&is_false]);
            label
        });
        let result = match ty {
            BlockType::Type(ty) => Some(self.body.temporary(ty)),
            _ => None,
        };
        let stack_height = self.body.stack.len();
        self.blocks.push(Block {
            label,
            is_loop,
            is_target: false,
            else_label,
            result,
            stack_height,
        });
    }

    fn otherwise(&mut self) {
        if self.dead_depth.is_none() {
            self.leave(0);
        }
        let block = self.blocks.last_mut().expect("the module was validated");
        self.body.stack.truncate(block.stack_height);
        if let Some(label) = block.else_label.take() {
            self.place(&label);
        }
    }

    fn end(&mut self) {
        let Some(block) = self.blocks.pop() else {
            if self.has_result && self.dead_depth.is_none() {
                self.leave(0);
            }
            return;
        };
        if let (Some(result), None) = (&block.result, self.dead_depth) {
            let value = self.body.pop();
            self.body.set(result, &value, Kind::Assignment);
        }
        self.body.stack.truncate(block.stack_height);
        self.body.stack.extend(block.result);
        let exit = (block.is_target && !block.is_loop).then_some(block.label);
        for label in [block.else_label, exit].iter().flatten() {
            self.place(label);
        }
    }

    fn leave(&mut self, depth: u32) {
        self.branch("", depth, &[]);
        self.dead_depth = Some(0);
    }

    fn switch(&mut self, table: &BrTable) -> Result<(), Error> {
        let index = self.body.pop().widened();
        let mut labels: BTreeMap<u32, String> = BTreeMap::new();
        for (case, depth) in table.targets().enumerate() {
            *labels.entry(depth?).or_default() += &format!("case {case}:");
        }
        // The target that most cases share is left out, and takes the rest of the range.
        let count = Expression::integer(table.len().into(), ValType::I32);
        let in_range = format!("if({})", index.binary("<", Binding::Order, &count).text);
        let savings = labels.iter().map(|(&depth, text)| {
            let cost = if depth == table.default() {
                0
            } else {
                in_range.len()
            };
            (text.len().saturating_sub(cost), depth)
        });
        let commonest = savings.max().filter(|&(saved, _)| saved > 0);
        let rest = commonest.map_or(table.default(), |(_, depth)| depth);
        labels.remove(&rest);
        self.body
            .emit(format!("switch({}){{", index.text), Kind::Other, &[&index]);
        for (depth, labels) in labels {
            for label in labels.split_inclusive(':') {
                self.body.emit(label.to_owned(), Kind::Other, &[]);
            }
            self.branch("", depth, &[]);
        }
        self.body.emit("}".to_owned(), Kind::Other, &[]);
        if rest != table.default() {
            self.branch(&in_range, rest, &[]);
        }
        self.leave(table.default());
        Ok(())
    }

    /// Emits `guard` and then a jump, which carries the top of the stack if its target takes a value.
    fn branch(&mut self, guard: &str, depth: u32, guard_uses: &[&Expression]) {
        let top = self.body.stack.last().cloned();
        let (jump, carried) = match self.blocks.iter_mut().rev().nth(depth as usize) {
            Some(block) => {
                block.is_target = true;
                let goto = format!("goto {};", block.label);
                match block.result.as_ref().filter(|_| !block.is_loop).zip(top) {
                    Some((result, value)) => (
                        format!("{{{}={};{goto}}}", result.text, value.text),
                        Some(value),
                    ),
                    None => (goto, None),
                }
            }
            None => match top.filter(|_| self.has_result) {
                Some(value) => (format!("return {};", value.text), Some(value)),
                None => ("return;".to_owned(), None),
            },
        };
        let uses: Vec<&Expression> = guard_uses.iter().copied().chain(&carried).collect();
        self.body.emit(format!("{guard}{jump}"), Kind::Other, &uses);
    }

    fn new_label(&mut self) -> String {
        self.labels += 1;
        short_name(self.labels - 1)
    }

    fn place(&mut self, label: &str) {
        self.body.emit(format!("{label}:"), Kind::Label, &[]);
        self.dead_depth = None;
    }
}
