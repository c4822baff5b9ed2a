//! Checks the syntax of a Python file.

use std::path::{self, Path};
use std::process::Stdio;

use anyhow::{Context, bail};

use super::{CompileError, Compiled};
use crate::run::Program;

/// Checks the syntax, then names the real interpreter: a launcher or shim would be timed too.
const CHECK: &str = r##"
import sys, tokenize, traceback
try:
    compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
    print(''.join(traceback.format_exception_only(type(error), error)))
    if 'codec' in str(error) or 'encoding' in str(error):
        print('Save %s as UTF-8, or if it is GBK start it with "# coding: gbk"' % sys.argv[1])
    sys.exit(3)
print(sys.executable)
"##;
const REFUSED: i32 = 3;

pub fn check(file: &Path) -> Compiled<Program> {
    let python = hdu_tool::python()?;
    let mut command = python.command([""; 0]);
    // Isolated, or a `traceback.py` in the current folder would be imported.
    command.args(["-I", "-X", "utf8", "-c", CHECK]).arg(file);
    let output = command.stdin(Stdio::null()).output();
    let output = output.context("cannot run Python")?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    match output.status.code() {
        Some(0) => {}
        Some(REFUSED) => return Ok(Err(CompileError(text(&output.stdout)))),
        _ => bail!(
            "Python failed ({}): {}",
            output.status,
            text(&output.stderr)
        ),
    }
    // In `py -3.12` the flag is the launcher's.
    let flags = python.flags.iter();
    let flags = flags.filter(|it| !it.starts_with("-3") && !it.starts_with("-V:"));
    Ok(Ok(Program::new(text(&output.stdout))
        // No `__pycache__` beside the user's files, and tracebacks in UTF-8 under any code page.
        .with_arguments(["-B", "-X", "utf8"])
        .with_arguments(flags)
        .with_arguments([path::absolute(file)?])))
}
