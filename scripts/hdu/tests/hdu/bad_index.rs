//! A default `stress` finds a bad index in C and C++, and objects to nothing else.

use crate::support::{Printed, Testdata, in_this_workspace};

/// HDU 1847 by a table, with `first` on line 5.
fn stress(name: &str, table: &str, first: &str, compiler: &str) -> Printed {
    let source = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{table}
        int main() {{ int i, j, n;
            {first}
            for (i = 1; i <= 1000; i++) for (j = 1; j <= i; j *= 2) if (!wins[i - j]) wins[i] = 1;
            while (scanf(\"%d\", &n) == 1) puts(wins[n] ? \"Kiki\" : \"Cici\");
            return 0; }}"
    );
    let data = Testdata::new().file(name, source);
    let mut command = in_this_workspace();
    command.args(["stress", "1847", "--seconds=0", "--size=edge", "--solution"]);
    Printed::by(command.arg(data.0.path().join(name)).env("CXX", compiler))
}

const ROOMY: &str = "int wins[1001];";

#[test]
#[ignore = "needs gcc and g++"]
fn one_past_the_end_is_shown_by_its_line() {
    for name in ["a.c", "a.cpp"] {
        stress(name, "int wins[1000];", "", "")
            .says(&format!("{name}:6"))
            .exits(1);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with sanitizers"]
fn so_is_a_bad_pointer_or_a_vectors_index() {
    let freed = "int *old = new int(); delete old; j = *old;";
    stress("a.cpp", ROOMY, freed, "").says("a.cpp:5").exits(1);
    let vector = "#include <vector>";
    let spare = "std::vector<int> wins(1000); wins.reserve(2000);";
    stress("a.cpp", vector, spare, "").says("a.cpp:6").exits(1);
    let bits = "std::vector<bool> wins(1000);";
    stress("a.cpp", vector, bits, "").says("a.cpp:6").exits(1);
    stress("a.cpp", "#include <bitset>", "std::bitset<1000> wins;", "").exits(1);
    let end = "std::vector<int> wins(1001); std::fill(&wins[0], &wins[1001], 0);";
    stress("a.cpp", vector, end, "").exits(0);
}

#[test]
#[ignore = "needs g++"]
fn an_overflow_a_leak_and_a_missing_return_pass() {
    let first = "int hash = 2000000000; hash *= 3; hash <<= 4; malloc(9); lazy();";
    let printed = stress("a.cpp", "int wins[1001]; int lazy() {}", first, "");
    printed.says("No bad index or pointer in").exits(0);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_compiler_without_the_libraries_still_checks_arrays() {
    let (_folder, mingw) = crate::compilers::mocks::mock(
        r#"case " $*" in *" -fsanitize"*) echo 'cannot find -lasan' >&2; exit 1;; esac
        exec g++ "$@""#,
    );
    stress("a.cpp", "int wins[1000];", "", &mingw)
        .says("a.cpp:6")
        .exits(1);
    stress("a.cpp", ROOMY, "", &mingw)
        .says("in 1 run ")
        .exits(0);
}
