#!/usr/bin/env bash
# Runs every test and judges every problem's test data. Needs only Rust.
# With --full it also makes and proves both submissions for every problem.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

case "${1-}" in
"")
    cargo test --workspace --locked --no-fail-fast --tests
    echo "Left out, until you pass --full: the tests marked 'ignored' above, which need a C"
    echo "compiler, Python, z3 or the wasm target, and making and proving every problem's submissions."
    ;;
--full)
    for tool in gcc g++ i686-w64-mingw32-g++ wine python3 "${Z3:-z3}"; do
        command -v "$tool" >/dev/null || { echo "--full needs $tool; see .ci/install" >&2; exit 1; }
    done
    cargo test --workspace --locked --no-fail-fast --tests -- --include-ignored
    ;;
*)
    echo "usage: scripts/test.sh [--full]" >&2
    exit 2
    ;;
esac
cargo test --workspace --locked --doc
scripts/run-samples.sh
