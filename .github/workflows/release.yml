name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Debian 12's older C library lets the program start on more systems than the runner's would.
          - { os: ubuntu-24.04, name: linux-x86_64, container: "rust:1-bookworm" }
          - { os: ubuntu-24.04-arm, name: linux-aarch64, container: "rust:1-bookworm" }
          - { os: macos-latest, name: macos-aarch64 }
          # With the C runtime linked in, the program needs no VCRUNTIME140.dll.
          - { os: windows-latest, name: windows-x86_64, suffix: .exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - name: Try the program, and pack it
        shell: bash
        env:
          PROGRAM: target/release/oddboard${{ matrix.suffix }}
          FOLDER: oddboard-${{ github.ref_name }}-${{ matrix.name }}
        run: |
          "$PROGRAM" bench
          mkdir -p "$FOLDER/completions"
          cp -R "$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT docs fixtures "$FOLDER"
          cargo xtask notices >"$FOLDER/NOTICES.txt"
          "$PROGRAM" man --output "$FOLDER/man"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" >"$FOLDER/completions/oddboard.$shell"
          done
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum ./*.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
