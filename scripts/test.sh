#!/usr/bin/env bash
# Runs every test and judges every problem's test data.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cargo test --workspace --locked
scripts/run-samples.sh
