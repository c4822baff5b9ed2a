//! Puts what was reached together as a C program.

use itertools::Itertools;
use wasmparser::ValType;

use crate::expression::{Expression, c_type};
use crate::links::Reference;
use crate::module::Module;
use crate::reach::Reached;
use crate::{Options, body, data, recursion, runtime, stack};

pub fn write(module: &Module, reached: &Reached, options: &Options) -> String {
    let mut code = declarations(module, reached);
    let (mut groups, mut start) = (&[][..], None);
    if let (Some((plan, allocator)), Some((pointer, bytes))) =
        (&reached.growth, stack_of(module, reached))
    {
        (groups, start) = (&plan.groups, stack::start(plan, bytes));
        code += &stack::segments(plan, &pointer, *allocator, options.memory_bytes);
        code.extend(
            groups
                .iter()
                .map(|it| recursion::merge(module, reached, it, &pointer)),
        );
    }
    for (index, function) in &reached.functions {
        if !groups.iter().any(|it| it.contains(index)) {
            let result = body::result_type(module.signature(*index));
            code += &format!("S {result} F{index}{}", function.text());
        }
    }
    let mut on_abort = String::new();
    if stack_of(module, reached).is_some() {
        on_abort += stack::RELEASE_RESERVE;
    }
    for &handler in &reached.handlers {
        on_abort += &format!("{};", call_with(module, handler, "c"));
    }
    code += &runtime::abort(&on_abort);

    let call = call_with(module, reached.main, "0");
    let run = if module.signature(reached.main).results().is_empty() {
        format!("{call};return 0;")
    } else {
        format!("return(I){call};")
    };
    code += &format!(
        "int main(void){{\n{}{}{run}}}\n",
        data::statements(&reached.data),
        start.unwrap_or_default()
    );

    let max_pages = options
        .pages()
        .min(module.maximum_pages.unwrap_or(u64::MAX));
    runtime::support(
        &code,
        module.initial_pages,
        max_pages,
        options.uses_gcc_pragmas,
    ) + &code
}

/// A call that gives `argument` for every parameter.
fn call_with(module: &Module, function: u32, argument: &str) -> String {
    let arguments = vec![argument; module.signature(function).params().len()];
    format!("F{function}({})", arguments.join(","))
}

/// The stack pointer's name and first value, if the program uses it.
fn stack_of(module: &Module, reached: &Reached) -> Option<(String, u64)> {
    let (pointer, bytes) = module.stack_pointer.zip(module.stack_bytes())?;
    let is_used = reached.references.contains(&Reference::Global(pointer));
    is_used.then(|| (format!("G{pointer}"), bytes))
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
    code.extend(
        stack_of(module, reached).map(|(pointer, bytes)| stack::support(module, &pointer, bytes)),
    );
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
