//! Finds and translates what `main` and the abort handlers reach.

use std::collections::{BTreeMap, BTreeSet};

use wasmparser::FuncType;

use crate::body::Function;
use crate::links::Reference;
use crate::module::Module;
use crate::recursion::{self, Plan};
use crate::{Error, Options, function, math, runtime, stack};

#[derive(Default)]
pub struct Reached {
    pub main: u32,
    pub handlers: Vec<u32>,
    pub functions: BTreeMap<u32, Function>,
    pub data: BTreeMap<u64, u8>,
    /// A function that leads to each byte of `data`, where that is known.
    pub data_users: BTreeMap<u64, u32>,
    pub references: BTreeSet<Reference>,
    /// How the stack grows, and the function that gives it memory, if it may have to.
    pub growth: Option<(Plan, u32)>,
}

pub fn reach(module: &Module, options: &Options) -> Result<Reached, Error> {
    let main = *module.exports.get("main").ok_or(Error::NoMain)?;
    if module.initial_pages > options.pages() {
        return Err(Error::Memory {
            needed: module.initial_bytes(),
            allowed: options.memory_bytes,
        });
    }
    let exported = |name: &String| module.exports.get(name.as_str()).copied();
    let handlers: Vec<u32> = options.abort_handlers.iter().filter_map(exported).collect();
    let roots = handlers.iter().copied().chain([main]);
    let mut pending: Vec<Reference> = roots.map(Reference::Call).collect();
    if !module.links.are_known() {
        pending.extend(module.table.values().copied().map(Reference::Pointer));
        // Popped in order, since a later segment overwrites an earlier one.
        for (segment, it) in module.segments.iter().enumerate().rev() {
            pending.push(Reference::Data {
                segment: segment as u32,
                offset: 0,
                size: it.bytes.len() as u32,
            });
        }
    }
    let mut reached = Reached {
        main,
        handlers,
        ..Reached::default()
    };
    follow(module, &mut reached, pending)?;
    if let (Some(&allocator), Some(pointer), Some(bytes)) = (
        module.exports.get(stack::ALLOCATOR),
        module.stack_pointer,
        module.stack_bytes(),
    ) {
        let plan = recursion::plan(module, &reached);
        if !plan.groups.is_empty() || stack::start(&plan, bytes).is_some() {
            follow(
                module,
                &mut reached,
                vec![Reference::Call(allocator), Reference::Global(pointer)],
            )?;
            reached.growth = Some((plan, allocator));
        }
    }
    Ok(reached)
}

/// Adds `pending`, and all that it refers to.
fn follow(
    module: &Module,
    reached: &mut Reached,
    mut pending: Vec<Reference>,
) -> Result<(), Error> {
    let mut users: BTreeMap<Reference, u32> = BTreeMap::new();
    while let Some(reference) = pending.pop() {
        if !reached.references.insert(reference) {
            continue;
        }
        match reference {
            Reference::Call(index) => {
                let function = define(module, index)?;
                users.extend(function.references().map(|it| (it, index)));
                pending.extend(function.references());
                reached.functions.insert(index, function);
            }
            Reference::Pointer(_) | Reference::IndirectCall(_) => {
                pending.extend(callable_by_pointer(module, &reached.references));
            }
            Reference::Data {
                segment,
                offset,
                size,
            } => {
                // Zero-initialised data has a symbol and no segment.
                let Some(segment) = module.segments.get(segment as usize) else {
                    continue;
                };
                let bytes = segment
                    .bytes
                    .iter()
                    .skip(offset as usize)
                    .take(size as usize);
                let first = segment.address + u64::from(offset);
                let addresses = first..first + bytes.len() as u64;
                reached.data.extend(addresses.clone().zip(bytes.copied()));
                let held = module.held_in(reference);
                if let Some(&user) = users.get(&reference) {
                    reached.data_users.extend(addresses.map(|it| (it, user)));
                    users.extend(held.iter().map(|&it| (it, user)));
                }
                pending.extend(held);
            }
            Reference::Global(_) => {}
        }
    }
    Ok(())
}

/// A function whose address is taken matters only if some indirect call has its type.
fn callable_by_pointer(module: &Module, references: &BTreeSet<Reference>) -> Vec<Reference> {
    let is_called = |signature: &FuncType| {
        (0..).zip(&module.types).any(|(index, ty)| {
            ty == signature && references.contains(&Reference::IndirectCall(index))
        })
    };
    let is_callable = |&function: &u32| {
        references.contains(&Reference::Pointer(function)) && is_called(module.signature(function))
    };
    let callable = module.table.values().copied().filter(is_callable);
    callable.map(Reference::Call).collect()
}

fn define(module: &Module, index: u32) -> Result<Function, Error> {
    let signature = module.signature(index);
    if let Some(call) = module
        .names
        .get(&index)
        .and_then(|it| math::body(it, signature))
    {
        return Ok(Function::in_c(signature, call));
    }
    if let Some(code) = module.body(index) {
        return function::translate(module, signature, code);
    }
    let import = &module.imports[index as usize];
    match runtime::import(import.name, module.address_type()) {
        Some((ty, definition)) if import.module == "hdu" && *signature == ty => {
            Ok(Function::in_c(signature, definition))
        }
        _ => Err(Error::Import {
            module: import.module.to_owned(),
            name: import.name.to_owned(),
        }),
    }
}
