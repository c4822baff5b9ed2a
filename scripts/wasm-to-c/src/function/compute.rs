//! The instructions that do not affect control flow.

use wasmparser::{FuncType, Operator, ValType};

use super::Translator;
use crate::body::Kind;
use crate::expression::{Expression, Place};
use crate::links::Reference;
use crate::memory::{self, Access};
use crate::{Error, numeric, stack};

impl Translator<'_> {
    pub(super) fn compute(
        &mut self,
        operator: &Operator,
        addresses: Vec<Reference>,
    ) -> Result<(), Error> {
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
                if self
                    .module
                    .stack_pointer
                    .is_some_and(|it| global(it).text == value.text)
                {
                    self.stack_copy = Some(local.text.clone());
                }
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
                    && (from.text == pointer.text
                        || self.stack_copy.take().as_ref() == Some(&from.text))
                {
                    body.frame_bytes += size.literal().map_or(0, |it| it.max(0) as u64);
                    if let Some(check) = stack::check_size(from, size) {
                        body.emit(check, Kind::Assignment, &[&pointer]);
                    }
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
        self.call(&Expression::name(name, ValType::I32), None, &signature);
    }
}
