//! A C function under construction: its variables, its statements, and
//! WebAssembly's operand stack, held as expressions not yet evaluated.

use std::collections::BTreeMap;

use itertools::Itertools;
use wasmparser::{FuncType, ValType};

use crate::expression::{Expression, Place, c_type};
use crate::links::Reference;

/// Old compilers give up on deeply nested expressions.
const MAX_DEPTH: u32 = 10;
const LINE_WIDTH: usize = 160;
const ABORT: &str = "X();";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Changes only the function's variables or stack frame, which no abort
    /// handler reads, so it is pointless just before an abort.
    Assignment,
    Label,
    Other,
}

pub enum Role {
    /// It must start as 0.
    Local,
    Temporary,
    Unused,
}

pub struct Statement {
    pub text: String,
    pub kind: Kind,
    references: Vec<Reference>,
    /// The parts of `text`, if it calls a function of the module.
    pub call: Option<Call>,
}

pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<String>,
}

pub enum Callee {
    Function(u32),
    /// The function's type, and the expression that gives its slot in the table.
    Slot(u32, String),
}

/// A finished function.
pub struct Function {
    parameters: usize,
    /// The parameters come first.
    pub variables: Vec<(ValType, Role)>,
    pub statements: Vec<Statement>,
    /// What it takes of Rust's stack.
    pub frame_bytes: u64,
}

#[derive(Default)]
pub struct Body {
    pub stack: Vec<Expression>,
    /// The local that points to the function's stack frame.
    pub frame: Option<Place>,
    pub frame_bytes: u64,
    local_types: Vec<ValType>,
    /// Locals are named on first use, so unused ones are not declared.
    local_names: BTreeMap<u32, String>,
    parameters: usize,
    variables: Vec<(ValType, Role)>,
    /// The temporary that the last statement evaluated something into.
    fresh: Option<usize>,
    statements: Vec<Statement>,
}

/// `a` to `z`, then `a0` to `z0`, and so on: never a keyword, nor a name in the runtime.
pub fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26)
        .checked_sub(1)
        .map_or(letter.into(), |round| format!("{letter}{round}"))
}

/// Undoes [`short_name`], for a word that is one.
pub fn index_of(name: &str) -> Option<usize> {
    let (letter, round) = name.split_at_checked(1)?;
    let letter = letter.bytes().find(u8::is_ascii_lowercase)? - b'a';
    let round = match round.as_bytes() {
        [] => 0,
        [b'0'..=b'9', ..] => round.parse::<usize>().ok()? + 1,
        _ => return None,
    };
    Some(26 * round + usize::from(letter))
}

impl Body {
    pub fn new(parameters: &[ValType], locals: &[ValType]) -> Self {
        let mut body = Self {
            local_types: [parameters, locals].concat(),
            parameters: parameters.len(),
            ..Self::default()
        };
        for parameter in 0..parameters.len() {
            body.local(parameter as u32);
        }
        body
    }

    pub fn pop(&mut self) -> Expression {
        self.stack.pop().expect("the module was validated")
    }

    pub fn push(&mut self, value: Expression) {
        let value = if value.depth > MAX_DEPTH {
            self.evaluate(&value, Kind::Assignment)
        } else {
            value
        };
        self.stack.push(value);
    }

    pub fn local(&mut self, index: u32) -> Expression {
        let ty = self.local_types[index as usize];
        let name = self.local_names.entry(index).or_insert_with(|| {
            self.variables.push((ty, Role::Local));
            short_name(self.variables.len() - 1)
        });
        Expression::name(name, ty).reading(Place::Local(index))
    }

    pub fn temporary(&mut self, ty: ValType) -> Expression {
        self.variables.push((ty, Role::Temporary));
        Expression::name(&short_name(self.variables.len() - 1), ty)
    }

    /// Evaluates `value` here, into a new temporary.
    pub fn evaluate(&mut self, value: &Expression, kind: Kind) -> Expression {
        let temporary = self.temporary(value.ty);
        self.set(&temporary, value, kind);
        self.fresh = Some(self.variables.len() - 1);
        temporary
    }

    /// Evaluates the pending expressions that read something about to change.
    pub fn settle(&mut self, changes: impl Fn(Place) -> bool) {
        for index in 0..self.stack.len() {
            if self.stack[index].reads.iter().copied().any(&changes) {
                self.stack[index] = self.evaluate(&self.stack[index].clone(), Kind::Assignment);
            }
        }
    }

    pub fn assign(&mut self, target: &Expression, place: Place, value: &Expression, kind: Kind) {
        self.settle(|read| read == place);
        // `b=F();a=b;` becomes `a=F();`. Without optimisation, each variable takes room on C's stack.
        if let (Place::Local(_), Some(index)) = (place, self.fresh.take())
            && short_name(index) == value.text
            && self.variables[index].0 == target.ty
            && let Some(last) = self.statements.last_mut()
        {
            last.text.replace_range(..value.text.len(), &target.text);
            self.variables[index].1 = Role::Unused;
        } else {
            self.set(target, value, kind);
        }
    }

    pub fn set(&mut self, target: &Expression, value: &Expression, kind: Kind) {
        let text = format!("{}={};", target.text, value.implicit().text);
        self.emit(text, kind, &[target, value]);
    }

    pub fn emit(&mut self, text: String, kind: Kind, uses: &[&Expression]) {
        self.fresh = None;
        let references = uses.iter().flat_map(|it| it.references.clone()).collect();
        self.statements.push(Statement {
            text,
            kind,
            references,
            call: None,
        });
    }

    pub fn mark_last_as(&mut self, call: Option<Call>) {
        self.statements.last_mut().expect("a call was emitted").call = call;
    }

    /// Dropping the assignments that build a panic's message frees all that they refer to.
    pub fn abort(&mut self) {
        let statements = &mut self.statements;
        while statements
            .pop_if(|it| it.kind == Kind::Assignment)
            .is_some()
        {}
        // An abort that only labels part from this one can fall through to it.
        let previous = statements.iter().rposition(|it| it.kind != Kind::Label);
        if let Some(index) = previous.filter(|&index| statements[index].text == ABORT) {
            statements.remove(index);
        }
        self.emit(ABORT.to_owned(), Kind::Other, &[]);
    }

    pub fn finish(self) -> Function {
        Function {
            parameters: self.parameters,
            variables: self.variables,
            statements: self.statements,
            frame_bytes: self.frame_bytes,
        }
    }
}

impl Function {
    /// One whose statements are C as it stands.
    pub fn in_c(signature: &FuncType, statements: String) -> Self {
        let mut body = Body::new(signature.params(), &[]);
        body.emit(statements, Kind::Other, &[]);
        body.finish()
    }

    pub fn references(&self) -> impl Iterator<Item = Reference> {
        self.statements.iter().flat_map(|it| it.references.clone())
    }

    pub fn parameter_list(&self) -> String {
        let parameters = self.variables[..self.parameters].iter().enumerate();
        let parameters =
            parameters.map(|(index, (ty, _))| format!("{} {}", c_type(*ty), short_name(index)));
        format!("({})", parameter_list(parameters))
    }

    /// The C after its name.
    pub fn text(&self) -> String {
        let locals = self.variables.iter().enumerate().skip(self.parameters);
        let mut pieces = declarations(locals.filter_map(|(index, (ty, role))| match role {
            Role::Local => Some((*ty, short_name(index) + "=0")),
            Role::Temporary => Some((*ty, short_name(index))),
            Role::Unused => None,
        }));
        pieces.extend(self.statements.iter().map(|it| it.text.clone()));
        block(&self.parameter_list(), pieces)
    }
}

pub fn declarations(variables: impl IntoIterator<Item = (ValType, String)>) -> Vec<String> {
    let by_type = variables.into_iter().into_group_map_by(|it| c_type(it.0));
    let lines = by_type
        .iter()
        .sorted_by_key(|it| it.0)
        .flat_map(|(ty, names)| {
            let line = move |names: &[(ValType, String)]| {
                format!("{ty} {};", names.iter().map(|it| &it.1).join(","))
            };
            names.chunks(32).map(line)
        });
    lines.collect()
}

/// `pieces` in braces after `head`, in lines that are not too long.
pub fn block(head: &str, pieces: Vec<String>) -> String {
    let (mut text, mut line_start) = (format!("{head}{{"), 0);
    for piece in pieces {
        if text.len() - line_start + piece.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        }
        text += &piece;
    }
    // A label needs a statement after it.
    let end = if text.trim_end().ends_with(':') {
        ";}\n"
    } else {
        "}\n"
    };
    text + end
}

/// The C declaration of a function of this type, around `name`.
pub fn declaration(signature: &FuncType, name: &str) -> String {
    let parameters = parameter_list(signature.params().iter().map(|&ty| c_type(ty).into()));
    format!("{} {name}({parameters})", result_type(signature))
}

pub fn result_type(signature: &FuncType) -> &'static str {
    signature.results().first().map_or("void", |&ty| c_type(ty))
}

fn parameter_list(mut parameters: impl ExactSizeIterator<Item = String>) -> String {
    match parameters.len() {
        0 => "void".to_owned(),
        _ => parameters.join(","),
    }
}
