//! Finds what `main` reaches, and puts it together as a C program.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use wasmparser::{FuncType, ValType};

use crate::expression::{Expression, c_type};
use crate::links::Reference;
use crate::module::Module;
use crate::{Error, Options, body, data, function, runtime, stack};

#[derive(Default)]
struct Reached {
    /// The C after each function's name.
    functions: BTreeMap<u32, String>,
    data: BTreeMap<u64, u8>,
    references: BTreeSet<Reference>,
}

pub fn write(module: &Module, options: &Options) -> Result<String, Error> {
    let main = *module.exports.get("main").ok_or(Error::NoMain)?;
    let allowed_pages = u64::from(options.memory_bytes >> 16);
    if module.initial_pages > allowed_pages {
        return Err(Error::Memory {
            needed: module.initial_bytes(),
            allowed: options.memory_bytes,
        });
    }
    let exported = |name: &String| module.exports.get(name.as_str()).copied();
    let handlers: Vec<u32> = options.abort_handlers.iter().filter_map(exported).collect();
    let reached = reach(module, [&handlers[..], &[main]].concat())?;

    let mut code = declarations(module, &reached);
    for (index, definition) in &reached.functions {
        let result = body::result_type(module.signature(*index));
        code += &format!("S {result} F{index}{definition}");
    }
    let mut on_abort = String::new();
    if stack_support(module, &reached).is_some() {
        on_abort += stack::RELEASE_RESERVE;
    }
    for &handler in &handlers {
        on_abort += &format!("{};", call_with(module, handler, "c"));
    }
    code += &runtime::abort(&on_abort);

    let call = call_with(module, main, "0");
    let run = if module.signature(main).results().is_empty() {
        format!("{call};return 0;")
    } else {
        format!("return(I){call};")
    };
    code += &format!(
        "int main(void){{\n{}{run}}}\n",
        data::statements(&reached.data)
    );

    let max_pages = allowed_pages.min(module.maximum_pages.unwrap_or(u64::MAX));
    Ok(runtime::support(&code, module.initial_pages, max_pages) + &code)
}

/// A call that gives `argument` for every parameter.
fn call_with(module: &Module, function: u32, argument: &str) -> String {
    let arguments = vec![argument; module.signature(function).params().len()];
    format!("F{function}({})", arguments.join(","))
}

fn stack_support(module: &Module, reached: &Reached) -> Option<String> {
    let (pointer, bytes) = module.stack_pointer.zip(module.stack_bytes())?;
    let is_used = reached.references.contains(&Reference::Global(pointer));
    is_used.then(|| stack::support(&format!("G{pointer}"), bytes))
}

fn reach(module: &Module, roots: Vec<u32>) -> Result<Reached, Error> {
    let mut pending: Vec<Reference> = roots.into_iter().map(Reference::Call).collect();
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
    let mut reached = Reached::default();
    while let Some(reference) = pending.pop() {
        if !reached.references.insert(reference) {
            continue;
        }
        match reference {
            Reference::Call(index) => {
                let (definition, references) = define(module, index)?;
                reached.functions.insert(index, definition);
                pending.extend(references);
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
                reached
                    .data
                    .extend((segment.address + u64::from(offset)..).zip(bytes.copied()));
                let start = segment.file_offset + u64::from(offset);
                pending.extend(module.links.within(start..start + u64::from(size)));
            }
            Reference::Global(_) => {}
        }
    }
    Ok(reached)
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

fn define(module: &Module, index: u32) -> Result<(String, Vec<Reference>), Error> {
    let signature = module.signature(index);
    if let Some(code) = module.body(index) {
        return function::translate(module, signature, code);
    }
    let import = &module.imports[index as usize];
    match runtime::import(import.name, module.address_type()) {
        Some((ty, definition)) if import.module == "hdu" && *signature == ty => {
            Ok((definition, Vec::new()))
        }
        _ => Err(Error::Import {
            module: import.module.to_owned(),
            name: import.name.to_owned(),
        }),
    }
}

/// Prototypes, globals and the table of function pointers.
fn declarations(module: &Module, reached: &Reached) -> String {
    let mut code = String::new();
    for index in reached.functions.keys() {
        code += &format!(
            "S {};\n",
            body::declaration(module.signature(*index), &format!("F{index}"))
        );
    }
    for (index, first_value) in (0..).zip(&module.globals) {
        if reached.references.contains(&Reference::Global(index))
            && let Some(value) = Expression::constant(first_value)
        {
            code += &global(index, &value);
        }
    }
    code.extend(stack_support(module, reached));
    let is_indirect = |it: &Reference| matches!(it, Reference::IndirectCall(_));
    if reached.references.iter().any(is_indirect) {
        let mut slots = vec!["0".to_owned()];
        for (&slot, function) in &module.table {
            if reached.functions.contains_key(function) {
                slots.resize(slot as usize, "0".to_owned());
                slots.push(format!("(P)F{function}"));
            }
        }
        let rows = slots.chunks(24).map(|row| row.join(",")).join(",\n");
        code += &format!("typedef void(*P)(void);\nstatic P T[]={{{rows}}};\n");
    }
    code
}

fn global(index: u32, value: &Expression) -> String {
    let ty = c_type(value.ty);
    match value.text.split_once('(') {
        // A float is written as a call on its bits, which C does not allow in an initialiser.
        Some((_, bits)) => {
            let word = if value.ty == ValType::F32 { "U" } else { "W" };
            format!(
                "static union{{{word} a;{ty} b;}}H{index}={{({bits}}};\n#define G{index} H{index}.b\n"
            )
        }
        None => format!("static {ty} G{index}={};\n", value.text),
    }
}
