name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The oldest that the wheel serves.
          python-version: "3.10"
      - name: Add the licences
        run: |
          cp LICENSE-APACHE LICENSE-MIT crates/python
          cargo xtask notices >crates/python/NOTICES.txt
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path crates/python/Cargo.toml --out dist
          manylinux: auto
      - name: Test the wheel
        run: |
          pip install dist/*.whl chess pytest
          pytest crates/python/tests/test_{board,engine,pgn}.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  source:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cp LICENSE-APACHE LICENSE-MIT crates/python
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --manifest-path crates/python/Cargo.toml --out dist
      - name: Build from the archive
        run: |
          python -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install dist/*.tar.gz
          "$RUNNER_TEMP/venv/bin/python" -c 'import oddboard; print(oddboard.Board("omega"))'
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [wheel, source]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
