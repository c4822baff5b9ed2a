//! What refers to what. In finished WebAssembly an address is just a number;
//! the linker's relocations say which numbers are addresses, and of what.

use std::collections::BTreeMap;
use std::ops::Range;

use wasmparser::{Linking, LinkingSectionReader, RelocSectionReader, RelocationType, SymbolInfo};

use crate::Error;

/// Something that the C must contain if whatever holds the reference is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reference {
    Call(u32),
    /// A function's address is taken.
    Pointer(u32),
    /// A call through a pointer, to a function of this type.
    IndirectCall(u32),
    Data {
        segment: u32,
        offset: u32,
        size: u32,
    },
    Global(u32),
}

#[derive(Default)]
pub struct Links {
    symbols: Vec<Option<Reference>>,
    /// The symbol whose address stands at each offset in the file.
    addresses: BTreeMap<u64, u32>,
}

impl Links {
    pub fn are_known(&self) -> bool {
        !self.addresses.is_empty()
    }

    /// The addresses that stand in this part of the file.
    pub fn within(&self, file_range: Range<u64>) -> impl Iterator<Item = Reference> {
        let symbols = self.addresses.range(file_range);
        symbols.filter_map(|(_, &symbol)| *self.symbols.get(symbol as usize)?)
    }

    pub fn read_symbols(&mut self, linking: LinkingSectionReader) -> Result<(), Error> {
        for subsection in linking {
            let Linking::SymbolTable(symbols) = subsection? else {
                continue;
            };
            for symbol in symbols {
                self.symbols.push(match symbol? {
                    SymbolInfo::Func { index, .. } => Some(Reference::Pointer(index)),
                    SymbolInfo::Data { symbol, .. } => symbol.map(|data| Reference::Data {
                        segment: data.index,
                        offset: data.offset,
                        size: data.size,
                    }),
                    _ => None,
                });
            }
        }
        Ok(())
    }

    pub fn read_relocations(
        &mut self,
        section: &RelocSectionReader,
        section_starts: &[u64],
    ) -> Result<(), Error> {
        use RelocationType::*;
        let start = section_starts.get(section.section_index() as usize);
        let start = start.ok_or_else(|| Error::Invalid("relocations for no section".into()))?;
        for entry in section.entries() {
            let entry = entry?;
            if let TableIndexSleb | TableIndexI32 | MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32
            | TableIndexSleb64 | TableIndexI64 | MemoryAddrLeb64 | MemoryAddrSleb64
            | MemoryAddrI64 = entry.ty
            {
                self.addresses
                    .insert(start + u64::from(entry.offset), entry.index);
            }
        }
        Ok(())
    }
}
