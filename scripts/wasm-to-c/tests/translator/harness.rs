//! Runs a module in `wasmi` and as compiled C, and compares what they do.

use std::fs::{self, File};
use std::process::Command;
use std::thread;

use hdu_wasm_to_c::{Options, translate};
use itertools::Itertools;
use wasmi::{Caller, Engine, Linker, Memory, Module, Store, StoreLimits, StoreLimitsBuilder};

use crate::values::Type;

pub const PAGE: u32 = 65_536;

const COMPILERS: [&str; 2] = [
    "gcc -std=c89 -pedantic -Wno-long-long -Werror -fsanitize=undefined -fno-sanitize-recover=all",
    "g++ -x c++ -std=c++98 -pedantic -Wno-long-long -m32 -O2",
];

/// Each `$emit_*` writes one eight-byte record, by way of the last bytes of the first page.
/// The float ones write every NaN alike, as payloads are unspecified.
const PRELUDE: &str = r#"
(import "hdu" "read" (func $read (param ptr ptr) (result ptr)))
(import "hdu" "write" (func $write (param ptr ptr)))
(import "hdu" "exit" (func $exit (param i32)))
(import "hdu" "out_of_memory" (func $out_of_memory))
(memory (export "memory") ptr 1)
(func $emit_i64 (param i64)
  (i64.store (ptr.const 65528) (local.get 0))
  (call $write (ptr.const 65528) (ptr.const 8)))
(func $emit_i32 (param i32) (call $emit_i64 (i64.extend_i32_u (local.get 0))))
(func $canonical_f32 (param f32) (result f32)
  (select (local.get 0) (f32.const nan) (f32.eq (local.get 0) (local.get 0))))
(func $canonical_f64 (param f64) (result f64)
  (select (local.get 0) (f64.const nan) (f64.eq (local.get 0) (local.get 0))))
(func $emit_f32 (param f32)
  (call $emit_i32 (i32.reinterpret_f32 (call $canonical_f32 (local.get 0)))))
(func $emit_f64 (param f64)
  (call $emit_i64 (i64.reinterpret_f64 (call $canonical_f64 (local.get 0)))))
"#;

/// The output and the exit code.
pub type Outcome = (Vec<u8>, i32);

pub fn options() -> Options {
    Options {
        memory_bytes: 4 * PAGE,
        abort_handlers: Vec::new(),
        uses_gcc_pragmas: true,
    }
}

/// A module of the imports, one page of memory, the `$emit_*` functions and `fields`.
pub fn module(width: Type, fields: &str) -> Vec<u8> {
    let text = format!("(module {PRELUDE} {fields})").replace("ptr", &width.to_string());
    wat::parse_str(text).unwrap_or_else(|error| panic!("{error}"))
}

/// A module with a function for each of `bodies`, and a `main` that calls them in order.
pub fn calling_each(
    width: Type,
    fields: &str,
    bodies: impl IntoIterator<Item = String>,
) -> Vec<u8> {
    let (mut functions, mut calls) = (String::new(), String::new());
    for (index, body) in bodies.into_iter().enumerate() {
        functions += &format!("(func $part{index} {body})\n");
        calls += &format!("call $part{index} ");
    }
    module(
        width,
        &format!(r#"{fields} {functions} (func (export "main") {calls})"#),
    )
}

/// Runs `cases`, which emit one record each, and names those where C and `wasmi` differ.
pub fn compare_cases(width: Type, fields: &str, cases: &[String]) {
    // GCC's time grows faster than a function's length.
    let functions = cases.chunks(100).map(|chunk| chunk.join("\n"));
    let records = compare_records(&calling_each(width, fields, functions), |index| {
        cases[index].clone()
    });
    assert_eq!(records, cases.len());
}

/// Compares record by record, and returns how many there were.
pub fn compare_records(wasm: &[u8], describe: impl Fn(usize) -> String) -> usize {
    let expected = interpret(wasm, b"");
    assert!(!expected.0.is_empty());
    for (compiler, actual) in run_as_c(wasm, &options(), b"") {
        let differences = (records(&expected).zip(records(&actual)).enumerate())
            .filter(|(_, (expected, actual))| expected != actual)
            .take(12)
            .map(|(index, (expected, actual))| {
                format!("{}: {actual:#x}, not {expected:#x}", describe(index))
            })
            .join("\n");
        assert!(differences.is_empty(), "{compiler}\n{differences}");
        assert_same(compiler, &actual, &expected);
    }
    records(&expected).count()
}

pub fn records((output, _): &Outcome) -> impl Iterator<Item = u64> {
    let (records, _) = output.as_chunks();
    records.iter().map(|&bytes| u64::from_le_bytes(bytes))
}

/// Checks that the C does what `wasmi` does, and returns that.
pub fn compare(wasm: &[u8], input: &[u8]) -> Outcome {
    let expected = interpret(wasm, input);
    assert_outcome(wasm, &options(), input, &expected);
    expected
}

pub fn assert_outcome(wasm: &[u8], options: &Options, input: &[u8], expected: &Outcome) {
    for (compiler, actual) in run_as_c(wasm, options, input) {
        assert_same(compiler, &actual, expected);
    }
}

fn assert_same(compiler: &str, (output, code): &Outcome, (expected, expected_code): &Outcome) {
    let difference = output.iter().zip(expected).position(|(a, b)| a != b);
    assert_eq!(difference, None, "the first wrong byte under {compiler}");
    assert_eq!(output.len(), expected.len(), "{compiler}");
    assert_eq!(code, expected_code, "{compiler}");
}

fn run_as_c(wasm: &[u8], options: &Options, input: &[u8]) -> [(&'static str, Outcome); 2] {
    let source = translate(wasm, options).unwrap_or_else(|error| panic!("{error}"));
    assert!(source.is_ascii());
    thread::scope(|scope| {
        let source = &source;
        COMPILERS
            .map(|compiler| {
                scope.spawn(move || (compiler, compile_and_run(compiler, source, input)))
            })
            .map(|thread| thread.join().expect("the C compiles and runs"))
    })
}

fn compile_and_run(compiler: &str, source: &str, input: &[u8]) -> Outcome {
    let directory = tempfile::tempdir().unwrap();
    let path = |name: &str| directory.path().join(name);
    fs::write(path("program.c"), source).unwrap();
    fs::write(path("input"), input).unwrap();
    let mut words = compiler.split(' ');
    let build = Command::new(words.next().unwrap())
        .current_dir(&directory)
        .args(words)
        .args(["program.c", "-lm", "-o", "program.exe"])
        .output()
        .expect(compiler);
    let report = String::from_utf8_lossy(&build.stderr);
    assert!(build.status.success(), "{compiler}\n{report:.3000}");
    let run = Command::new(path("program.exe"))
        .stdin(File::open(path("input")).unwrap())
        .output()
        .unwrap();
    // UBSan exits with 1 as a trap does, so only its report tells them apart.
    let report = String::from_utf8_lossy(&run.stderr);
    let cause = match run.status.code() {
        Some(1) => "panic",
        Some(3) => "out of memory",
        Some(4) => "out of Rust stack",
        _ => "",
    };
    assert_eq!(report.trim_end(), cause, "{compiler}");
    assert!(run.status.code().is_some(), "{compiler}: {}", run.status);
    (run.stdout, run.status.code().unwrap())
}

struct Host {
    input: Vec<u8>,
    output: Vec<u8>,
    limits: StoreLimits,
}

fn memory(caller: &Caller<Host>) -> Memory {
    caller.get_export("memory").unwrap().into_memory().unwrap()
}

fn read(mut caller: Caller<Host>, start: u64, length: u64) -> u64 {
    let (bytes, host) = memory(&caller).data_and_store_mut(&mut caller);
    let count = host.input.len().min(length as usize);
    bytes[start as usize..][..count].copy_from_slice(host.input.drain(..count).as_slice());
    count as u64
}

fn write(mut caller: Caller<Host>, start: u64, length: u64) {
    let (bytes, host) = memory(&caller).data_and_store_mut(&mut caller);
    host.output
        .extend(&bytes[start as usize..][..length as usize]);
}

fn exit(code: i32) -> Result<(), wasmi::Error> {
    Err(wasmi::Error::i32_exit(code))
}

/// Runs a `main` of no parameters and no result, which must not trap.
pub fn interpret(wasm: &[u8], input: &[u8]) -> Outcome {
    let engine = Engine::default();
    let module = Module::new(&engine, wasm).unwrap();
    let limits = StoreLimitsBuilder::new().memory_size(options().memory_bytes as usize);
    let host = Host {
        input: input.to_vec(),
        output: Vec::new(),
        limits: limits.build(),
    };
    let mut store = Store::new(&engine, host);
    store.limiter(|host| &mut host.limits);
    let mut linker = Linker::new(&engine);
    let memory = module.get_export("memory").unwrap();
    if memory.memory().unwrap().is_64() {
        linker.func_wrap("hdu", "read", read).unwrap();
        linker.func_wrap("hdu", "write", write).unwrap();
    } else {
        let read = |caller: Caller<Host>, start: u32, length: u32| {
            read(caller, start.into(), length.into()) as u32
        };
        let write = |caller: Caller<Host>, start: u32, length: u32| {
            write(caller, start.into(), length.into())
        };
        linker.func_wrap("hdu", "read", read).unwrap();
        linker.func_wrap("hdu", "write", write).unwrap();
    }
    linker.func_wrap("hdu", "exit", exit).unwrap();
    (linker.func_wrap("hdu", "out_of_memory", || exit(3))).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    let main = instance.get_typed_func::<(), ()>(&store, "main").unwrap();
    let exit_code = match main.call(&mut store, ()) {
        Ok(()) => 0,
        Err(error) => (error.i32_exit_status()).unwrap_or_else(|| panic!("wasmi: {error}")),
    };
    (store.into_data().output, exit_code)
}
