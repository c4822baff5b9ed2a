#!/bin/sh
# Judges solutions on their test data: run-samples.sh [PROBLEM...] [--testdata DIR]
# It never changes folder, so a relative DIR means what the caller expects.
set -eu
manifest="$(dirname -- "$0")/../Cargo.toml"
exec cargo run --quiet --manifest-path "$manifest" --package hdu -- \
    --manifest-path "$manifest" test "$@"
