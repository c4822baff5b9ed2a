//! The headers that stand in for what HDU's compilers have and others lack.

use std::path::Path;
use std::{fs, io};

/// The parts of `<bits/stdc++.h>`, for a library that has none.
const EVERYDAY: &str = "algorithm bitset cassert cctype cfloat climits cmath complex \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
    map numeric queue set sstream stack string utility vector";
const NEWER: &str = "array chrono cstdint random tuple unordered_map unordered_set";

const WINDOWS_FUNCTIONS: &str = include_str!("windows_functions.h");

/// The flag that supplies `name`, if it is a Windows function that has a stand-in. Each is given
/// only where the compiler missed it, since many programs define their own `itoa` or `strrev`.
pub fn stand_in(name: &str) -> Option<String> {
    let mut words = WINDOWS_FUNCTIONS.split([' ', '*', '(', '\r', '\n']);
    let spellings = [name, name.trim_start_matches('_')].map(|it| format!("hdu_win_{it}"));
    let ours = words.find(|word| spellings.iter().any(|it| it == word))?;
    Some(format!("-D{name}={ours}"))
}

/// Those under `fallback` and `windows` are used only where the system has none of that name.
pub fn write(folder: &Path) -> io::Result<()> {
    let includes = |names: &str| -> String {
        let lines = names.split(' ').map(|name| format!("#include <{name}>\n"));
        lines.collect()
    };
    let (everyday, newer) = (includes(EVERYDAY), includes(NEWER));
    let everything = format!("{everyday}#if __cplusplus >= 201103L\n{newer}#endif\n");
    let old_streams = includes("iostream iomanip") + "using namespace std;\n";
    fs::create_dir_all(folder.join("fallback/bits"))?;
    fs::create_dir_all(folder.join("windows"))?;
    for (name, text) in [
        ("hdu_prelude.h", include_str!("prelude.h")),
        ("hdu_windows_functions.h", WINDOWS_FUNCTIONS),
        ("hdu_bounds.h", include_str!("bounds.h")),
        ("hdu_probe", "int main() { return 0; }\n"),
        ("fallback/bits/stdc++.h", &everything),
        ("windows/iostream.h", &old_streams),
        ("windows/iomanip.h", &old_streams),
        ("fallback/malloc.h", &includes("stdlib.h")),
        ("windows/process.h", &includes("stdlib.h")),
        ("windows/windows.h", &includes("stdlib.h string.h")),
        ("windows/conio.h", ""),
    ] {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}
