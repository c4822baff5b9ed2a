//! Translates one function. Structured control flow becomes flat `goto`s.

use std::collections::BTreeMap;

use wasmparser::{BlockType, BrTable, FuncType, FunctionBody, Operator, ValType};

use crate::body::{Body, Kind, declaration, short_name};
use crate::expression::{Binding, Expression, Place};
use crate::links::Reference;
use crate::memory::{self, Access};
use crate::module::Module;
use crate::{Error, numeric, panics, stack};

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
    /// The open blocks, outermost first. A branch past them all is a return.
    blocks: Vec<Block>,
    labels: usize,
    /// In code that cannot be reached, how many blocks have opened within it.
    dead_depth: Option<u32>,
}

/// The C after the function's name, and what it refers to.
pub fn translate(
    module: &Module,
    signature: &FuncType,
    code: &FunctionBody,
) -> Result<(String, Vec<Reference>), Error> {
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
                self.call(&callee, self.module.signature(*function_index));
            }
            (None, CallIndirect { type_index, .. }) => {
                let signature = &self.module.types[*type_index as usize];
                let mut callee = self.body.pop();
                callee.text = format!("(({})T[{}])", declaration(signature, "(R*)"), callee.text);
                callee.references.push(Reference::IndirectCall(*type_index));
                self.call(&callee, signature);
            }
            (None, _) => self.compute(operator, addresses)?,
        }
        Ok(())
    }

    /// The instructions that do not affect control flow.
    fn compute(&mut self, operator: &Operator, addresses: Vec<Reference>) -> Result<(), Error> {
        use Operator::*;
        use ValType::I32;
        let address = self.module.address_type();
        let body = &mut self.body;
        let global = |index: u32| {
            let first_value = Expression::constant(&self.module.globals[index as usize]);
            let mut global =
                Expression::name(&format!("G{index}"), first_value.map_or(I32, |it| it.ty));
            global.references.push(Reference::Global(index));
            global.reading(Place::Shared)
        };
        match *operator {
            Drop => drop(body.pop()),
            Select => {
                let (condition, otherwise, then) = (body.pop(), body.pop(), body.pop());
                body.push(Expression::select(&condition, &then, &otherwise));
            }
            LocalGet { local_index } => {
                let local = body.local(local_index);
                body.push(local);
            }
            LocalSet { local_index } | LocalTee { local_index } => {
                let (value, local) = (body.pop(), body.local(local_index));
                body.assign(&local, Place::Local(local_index), &value, Kind::Assignment);
                body.stack
                    .extend(matches!(operator, LocalTee { .. }).then_some(local));
            }
            GlobalGet { global_index } => body.push(global(global_index)),
            GlobalSet { global_index } => {
                let value = body.pop();
                let mut kind = Kind::Other;
                if Some(global_index) == self.module.stack_pointer {
                    // The first move makes the frame, and any other gives it back.
                    if !std::mem::replace(&mut self.has_moved_stack, true) {
                        let uses = [&value, &global(global_index)];
                        body.emit(stack::check(&value), Kind::Assignment, &uses);
                    }
                    let local = value.reads.iter().find(|&&it| it != Place::Shared);
                    body.frame = body.frame.or(local.copied());
                    kind = Kind::Assignment;
                }
                body.assign(&global(global_index), Place::Shared, &value, kind);
            }
            I32Sub | I64Sub => {
                if let Some(pointer) = self.module.stack_pointer.map(global)
                    && let [.., from, size] = &body.stack[..]
                    && from.text == pointer.text
                    && let Some(check) = stack::check_size(from, size)
                {
                    body.emit(check, Kind::Assignment, &[&pointer]);
                }
                return self.compute_value(operator, addresses);
            }
            MemorySize { .. } => body.push(
                Expression::name("PAGES", address)
                    .narrowed(true)
                    .reading(Place::Shared),
            ),
            MemoryGrow { .. } => self.call_runtime("GROW", FuncType::new([address], [address])),
            MemoryCopy { .. } => self.call_runtime("COPY", FuncType::new([address; 3], [])),
            MemoryFill { .. } => {
                self.call_runtime("FILL", FuncType::new([address, I32, address], []))
            }
            _ => return self.compute_value(operator, addresses),
        }
        Ok(())
    }

    /// Constants, loads, stores and arithmetic. The first three may hold an address.
    fn compute_value(
        &mut self,
        operator: &Operator,
        addresses: Vec<Reference>,
    ) -> Result<(), Error> {
        let body = &mut self.body;
        let mut value = match memory::access(operator) {
            Some(Access::Store(cell)) => {
                let (value, mut address) = (body.pop(), body.pop());
                address.references.extend(addresses);
                let in_frame = body.frame.is_some_and(|frame| address.reads == [frame]);
                let kind = if in_frame {
                    Kind::Assignment
                } else {
                    Kind::Other
                };
                let target = cell.at(&address, value.ty);
                body.assign(&target, Place::Shared, &cell.fitted(value), kind);
                return Ok(());
            }
            Some(Access::Load(cell, ty, None)) => cell.at(&body.pop(), ty),
            Some(Access::Load(cell, ty, Some(signed))) => {
                cell.at(&body.pop(), ty).cast(signed).converted(ty)
            }
            None => {
                let name = format!("{operator:?}");
                let value = Expression::constant(operator)
                    .or_else(|| numeric::apply(&name, &mut body.stack));
                value.ok_or_else(|| Error::Unsupported(format!("the instruction {name}")))?
            }
        };
        value.references.extend(addresses);
        body.push(value);
        Ok(())
    }

    fn call_runtime(&mut self, name: &str, signature: FuncType) {
        self.call(&Expression::name(name, ValType::I32), &signature);
    }

    fn call(&mut self, callee: &Expression, signature: &FuncType) {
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
