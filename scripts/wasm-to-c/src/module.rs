//! The parts of a WebAssembly module that the translation needs.

use std::collections::BTreeMap;

use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody, Import,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef, ValType, Validator, WasmFeatures,
};

use crate::Error;
use crate::links::{Links, Reference};

/// What Rust emits by default. The validator refuses any other feature by name.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::SIGN_EXTENSION)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::BULK_MEMORY_OPT)
    .union(WasmFeatures::MEMORY64)
    .union(WasmFeatures::CALL_INDIRECT_OVERLONG);

/// Every slot up to the last one in use is written out.
const MOST_SLOTS: u64 = 1 << 24;

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// The index in `types` of each function. Imported functions come first.
    function_types: Vec<u32>,
    pub imports: Vec<Import<'a>>,
    bodies: Vec<FunctionBody<'a>>,
    pub names: BTreeMap<u32, &'a str>,
    pub exports: BTreeMap<&'a str, u32>,
    /// The constant instruction that gives each global its first value.
    pub globals: Vec<Operator<'a>>,
    pub stack_pointer: Option<u32>,
    /// The function in each slot.
    pub table: BTreeMap<u64, u32>,
    table_size: u64,
    is_wide: bool,
    pub initial_pages: u64,
    pub maximum_pages: Option<u64>,
    pub segments: Vec<Segment<'a>>,
    pub links: Links,
}

pub struct Segment<'a> {
    pub address: u64,
    pub bytes: &'a [u8],
    pub file_offset: u64,
}

impl<'a> Module<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Self, Error> {
        Validator::new_with_features(FEATURES).validate_all(wasm)?;
        let mut module = Self::default();
        let mut section_starts = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            module.read(payload, &section_starts)?;
        }
        // Names are not validated.
        module.stack_pointer = module.stack_bytes().and(module.stack_pointer);
        Ok(module)
    }

    pub fn signature(&self, function: u32) -> &FuncType {
        &self.types[self.function_types[function as usize] as usize]
    }

    /// `None` for an import.
    pub fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        self.bodies
            .get((function as usize).checked_sub(self.imports.len())?)
    }

    /// The addresses that are stored in this data.
    pub fn held_in(&self, data: Reference) -> Vec<Reference> {
        let Reference::Data {
            segment,
            offset,
            size,
        } = data
        else {
            return Vec::new();
        };
        let start = self
            .segments
            .get(segment as usize)
            .map(|it| it.file_offset + u64::from(offset));
        let held = start.map(|start| self.links.within(start..start + u64::from(size)));
        held.into_iter().flatten().collect()
    }

    pub fn initial_bytes(&self) -> u64 {
        self.initial_pages.saturating_mul(1 << 16)
    }

    pub fn address_type(&self) -> ValType {
        if self.is_wide {
            ValType::I64
        } else {
            ValType::I32
        }
    }

    /// The stack pointer's first value.
    pub fn stack_bytes(&self) -> Option<u64> {
        address(self.globals.get(self.stack_pointer? as usize)?)
    }

    fn read(&mut self, payload: Payload<'a>, section_starts: &[u64]) -> Result<(), Error> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types
                    .into_iter_err_on_gc_types()
                    .collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(index) = import.ty else {
                        let name = import.name;
                        return unsupported(&format!("the import `{name}`, which is no function,"));
                    };
                    self.function_types.push(index);
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(functions) => {
                for index in functions {
                    self.function_types.push(index?);
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    self.table_size = table?.ty.initial;
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    let memory = memory?;
                    (self.initial_pages, self.maximum_pages) = (memory.initial, memory.maximum);
                    self.is_wide = memory.memory64;
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    self.globals
                        .push(global?.init_expr.get_operators_reader().read()?);
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        self.exports.insert(export.name, export.index);
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                        (element.kind, element.items)
                    else {
                        return unsupported("a passive or computed element segment");
                    };
                    let start = offset(&offset_expr)?;
                    if start.saturating_add(items.count().into()) > self.table_size.min(MOST_SLOTS)
                    {
                        return unsupported("an element segment outside the table");
                    }
                    for (slot, function) in (start..).zip(items) {
                        self.table.insert(slot, function?);
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        return unsupported("a passive data segment");
                    };
                    let address = offset(&offset_expr)?;
                    if address.saturating_add(segment.data.len() as u64) > self.initial_bytes() {
                        return unsupported("a data segment outside the memory");
                    }
                    self.segments.push(Segment {
                        address,
                        bytes: segment.data,
                        file_offset: segment.range.end - segment.data.len() as u64,
                    });
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::StartSection { .. } => return unsupported("a start function"),
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => {
                    for names in names {
                        self.read_names(names?)?;
                    }
                }
                KnownCustom::Linking(linking) => self.links.read_symbols(linking)?,
                KnownCustom::Reloc(section) => {
                    self.links.read_relocations(&section, section_starts)?
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn read_names(&mut self, names: Name<'a>) -> Result<(), Error> {
        match names {
            Name::Function(functions) => {
                for naming in functions {
                    let naming = naming?;
                    self.names.insert(naming.index, naming.name);
                }
            }
            Name::Global(globals) => {
                for naming in globals {
                    let naming = naming?;
                    if naming.name == "__stack_pointer" {
                        self.stack_pointer = Some(naming.index);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn offset(expression: &ConstExpr) -> Result<u64, Error> {
    match address(&expression.get_operators_reader().read()?) {
        Some(offset) => Ok(offset),
        None => unsupported("a computed segment offset"),
    }
}

fn address(constant: &Operator) -> Option<u64> {
    match *constant {
        Operator::I32Const { value } => Some((value as u32).into()),
        Operator::I64Const { value } => Some(value as u64),
        _ => None,
    }
}

fn unsupported<T>(what: &str) -> Result<T, Error> {
    Err(Error::Unsupported(what.to_owned()))
}
