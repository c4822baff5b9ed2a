name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # Pinned, so that a new clippy lint cannot fail an old commit.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  # The tests that need only Rust, a C++ compiler and Python, which each of these images has.
  portable:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: 1.95.0 }
          - { os: macos-latest, rust: 1.95.0 }
          - { os: ubuntu-latest, rust: 1.89.0 }
    name: ${{ matrix.os }}, Rust ${{ matrix.rust }}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal && rustup default ${{ matrix.rust }}
      - run: scripts/test.sh
      - run: cargo test --workspace --locked --test hdu -- --ignored own_solution any_problem
      - run: cargo package --workspace --locked
        if: runner.os == 'macOS'
