name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # Lints and rustdoc's JSON change with the toolchain.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, toolchain: stable }
          - { os: windows-latest, toolchain: stable }
          - { os: ubuntu-24.04-arm, toolchain: stable }
          # The `rust-version` of Cargo.toml.
          - { os: ubuntu-latest, toolchain: 1.89.0 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.toolchain }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ matrix.toolchain }} --profile minimal --no-self-update
      - run: cargo test --locked --workspace
