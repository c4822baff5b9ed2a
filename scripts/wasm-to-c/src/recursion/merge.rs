//! Writes a group of functions that call each other as one C function.
//!
//! A frame on Rust's stack starts with the number of the place to return to. Arguments and results
//! pass through static variables, one for each type and position.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use wasmparser::ValType;

use super::{calls, live};
use crate::body::{self, Call, Callee, Function, index_of, short_name};
use crate::expression::c_type;
use crate::module::Module;
use crate::reach::Reached;
use crate::{runtime, stack};

/// Place 0 is the start of a segment, and place 1 the group's caller in C.
const FIRST_PLACE: usize = 2;

struct Merger<'a> {
    module: &'a Module<'a>,
    reached: &'a Reached,
    group: &'a BTreeSet<u32>,
    pointer: &'a str,
    /// The static variables, by their C type.
    carriers: BTreeMap<&'static str, BTreeSet<String>>,
    /// Tells this group's names from another's.
    first: u32,
    places: usize,
    pieces: Vec<String>,
}

/// The merged function, and under each member's own name a function that enters it.
pub fn merge(module: &Module, reached: &Reached, group: &BTreeSet<u32>, pointer: &str) -> String {
    let mut merger = Merger {
        module,
        reached,
        group,
        pointer,
        carriers: BTreeMap::new(),
        first: *group.first().expect("a group has a function"),
        places: FIRST_PLACE,
        pieces: Vec::new(),
    };
    let (mut variables, mut offset) = (Vec::new(), 0);
    for &index in group {
        let (function, start) = (&reached.functions[&index], merger.pieces.len());
        merger.member(index, function);
        // Variables and labels are named alike, so one shift keeps both apart from the others'.
        let names = merger.pieces[start..]
            .iter()
            .flat_map(|it| runtime::words(it).filter_map(index_of));
        let names: BTreeSet<usize> = names.collect();
        for piece in &mut merger.pieces[start..] {
            *piece = shifted(piece, offset);
        }
        let used = names
            .iter()
            .filter_map(|&it| Some((function.variables.get(it)?.0, short_name(it + offset))));
        variables.extend(used);
        offset += names.last().map_or(0, |it| it + 1);
    }
    let doors: String = group.iter().map(|&it| merger.door(it)).collect();

    let mut pieces = body::declarations(variables);
    pieces.push(format!("{pointer}-=16;A4({pointer},0)=1;ENTER:switch(E){{"));
    pieces.extend(group.iter().map(|it| format!("case {it}:goto E{it};")));
    pieces.push(format!(
        "}}LEAVE:switch(A4({pointer},0)){{case 0:{}goto LEAVE;",
        stack::GO_BACK
    ));
    pieces.extend((FIRST_PLACE..merger.places).map(|it| format!("case {it}:goto C{it};")));
    pieces.push(format!("}}{pointer}+=16;return;"));
    pieces.append(&mut merger.pieces);
    let carriers = merger
        .carriers
        .iter()
        .map(|(ty, names)| format!("static {ty} {};\n", names.iter().join(",")));
    format!(
        "{}S void Q{}{}{doors}",
        String::from_iter(carriers),
        merger.first,
        body::block("(U E)", pieces)
    )
}

impl Merger<'_> {
    fn carrier(&mut self, ty: ValType, position: usize) -> String {
        let name = format!("V{}{}{position}", self.first, &c_type(ty)[..1]);
        self.carriers
            .entry(c_type(ty))
            .or_default()
            .insert(name.clone());
        name
    }

    fn door(&mut self, index: u32) -> String {
        let signature = self.module.signature(index);
        let mut pieces = self.pass(signature.params(), (0..).map(short_name));
        pieces.push(format!("Q{}({index});", self.first));
        pieces.extend(
            signature
                .results()
                .iter()
                .map(|&ty| format!("return {};", self.carrier(ty, 0))),
        );
        let parameters = self.reached.functions[&index].parameter_list();
        format!(
            "S {} F{index}{}",
            body::result_type(signature),
            body::block(&parameters, pieces)
        )
    }

    fn pass(&mut self, types: &[ValType], values: impl Iterator<Item = String>) -> Vec<String> {
        let set = |(at, (&ty, value))| format!("{}={value};", self.carrier(ty, at));
        types.iter().zip(values).enumerate().map(set).collect()
    }

    fn member(&mut self, index: u32, function: &Function) {
        let (signature, live) = (
            self.module.signature(index),
            live::before_each(&function.statements),
        );
        self.pieces.push(format!("E{index}:{}", stack::MAKE_ROOM));
        for &variable in &live[0] {
            let value = signature
                .params()
                .get(variable)
                .map_or("0".into(), |&ty| self.carrier(ty, variable));
            self.pieces
                .push(format!("{}={value};", short_name(variable)));
        }
        for (statement, needed) in function.statements.iter().zip(&live[1..]) {
            let text = &statement.text;
            if let Some(call) = &statement.call
                && self.call(function, call, text, needed)
            {
                continue;
            }
            let piece = match (text.split_once("return"), signature.results()) {
                (Some((guard, value)), [ty]) => format!(
                    "{guard}{{{}={}goto LEAVE;}}",
                    self.carrier(*ty, 0),
                    value.trim_start()
                ),
                (Some((guard, _)), _) => format!("{guard}goto LEAVE;"),
                (None, _) => text.clone(),
            };
            self.pieces.push(piece);
        }
        self.pieces.push("goto LEAVE;".into());
    }

    /// False if the call cannot lead into the group. `text` is the call as C would make it.
    fn call(
        &mut self,
        function: &Function,
        call: &Call,
        text: &str,
        needed: &BTreeSet<usize>,
    ) -> bool {
        let (place, pointer) = (self.places, self.pointer);
        let (signature, jump, end) = match &call.callee {
            Callee::Function(index) if self.group.contains(index) => (
                self.module.signature(*index),
                format!("goto E{index};"),
                String::new(),
            ),
            Callee::Function(_) => return false,
            Callee::Slot(ty, slot) => {
                let mut inside = calls::targets(self.module, self.reached, *ty);
                inside.retain(|it| self.group.contains(&it.1));
                if inside.is_empty() {
                    return false;
                }
                self.pieces.push(format!("switch({slot}){{"));
                self.pieces.extend(
                    inside
                        .iter()
                        .map(|(slot, index)| format!("case {slot}:E={index};break;")),
                );
                self.pieces.push(format!("default:{text}goto D{place};}}"));
                (
                    &self.module.types[*ty as usize],
                    "goto ENTER;".into(),
                    format!("D{place}:;"),
                )
            }
        };
        self.places += 1;
        let result = live::assigned(text).map(|it| it.0);
        let saved = needed.iter().filter(|it| Some(**it) != result);
        let (cells, bytes) = frame(
            saved.map(|&it| (function.variables[it].0, short_name(it))),
            pointer,
        );

        let mut pieces = self.pass(signature.params(), call.arguments.iter().cloned());
        pieces.push(format!("{pointer}-={bytes};A4({pointer},0)={place};"));
        pieces.extend(cells.iter().map(|(cell, name)| format!("{cell}={name};")));
        pieces.push(format!("{jump}C{place}:"));
        pieces.extend(cells.iter().map(|(cell, name)| format!("{name}={cell};")));
        pieces.push(format!("{pointer}+={bytes};"));
        if let (Some(result), [ty]) = (result, signature.results()) {
            pieces.push(format!("{}={};", short_name(result), self.carrier(*ty, 0)));
        }
        self.pieces.extend(pieces.into_iter().chain([end]));
        true
    }
}

/// The cell of each variable, and the frame's size. Rust's stack stays aligned to 16 bytes.
fn frame(
    variables: impl Iterator<Item = (ValType, String)>,
    pointer: &str,
) -> (Vec<(String, String)>, u32) {
    let accessor = |ty| match ty {
        ValType::I32 => (4, "A4"),
        ValType::F32 => (4, "AF"),
        ValType::I64 => (8, "A8"),
        _ => (8, "AD"),
    };
    let mut end = 4_u32;
    let place = |((bytes, accessor), name)| {
        end = end.next_multiple_of(bytes) + bytes;
        (format!("{accessor}({pointer},{})", end - bytes), name)
    };
    let cells = variables
        .map(|(ty, name)| (accessor(ty), name))
        .sorted()
        .map(place)
        .collect();
    (cells, end.next_multiple_of(16))
}

fn shifted(text: &str, offset: usize) -> String {
    let parts = text.chars().chunk_by(|&it| runtime::is_in_word(it));
    let shift = |part: String| index_of(&part).map_or(part, |it| short_name(it + offset));
    parts
        .into_iter()
        .map(|(_, part)| shift(part.collect()))
        .collect()
}
