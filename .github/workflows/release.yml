# Builds every download. docs/guide/releasing.md describes them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A binary needs a C library as new as the one that it was built with. This one has glibc 2.36.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y --no-install-recommends desktop-file-utils python3
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: packaging/linux
      - name: Unpack it elsewhere and run it
        run: |
          cd "$(mktemp -d)"
          tar -xf "$GITHUB_WORKSPACE"/target/packages/*.tar.gz --strip-components=1
          desktop-file-validate share/applications/shelf-life.desktop
          bin/shelf-life run common-room --ticks 600
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/packages/*
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows-x86_64
            runner: windows-latest
            target: x86_64-pc-windows-msvc
            program: shelf-life.exe
            format: zip
            # So that a player needs no Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
          - name: macos-arm64
            runner: macos-latest
            target: aarch64-apple-darwin
            program: shelf-life
            format: gztar
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Run it, and pack it with its licences
        env:
          PLATFORM: ${{ matrix.name }}
          PROGRAM: target/${{ matrix.target }}/release/${{ matrix.program }}
          FORMAT: ${{ matrix.format }}
        run: |
          "$PROGRAM" run common-room --ticks 600
          name=$("$PROGRAM" --version | tr ' ' -)-$PLATFORM
          mkdir "$name"
          cp "$PROGRAM" LICENSE-APACHE LICENSE-MIT "$name"
          python packaging/notices.py "$TARGET" >"$name/notices.txt"
          python -c "import shutil; shutil.make_archive('target/packages/$name', '$FORMAT', '.', '$name')"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/packages/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build
      - name: Pack it
        run: |
          version=$(cargo metadata --no-deps --format-version=1 | jq -r '.packages[0].version')
          cp LICENSE-APACHE LICENSE-MIT target/web
          mkdir -p target/packages
          cd target/web
          zip -r "../packages/shelf-life-$version-web.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/packages/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: Attach the downloads to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd packages
          sha256sum shelf-life-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Shelf Life ${GITHUB_REF_NAME#v}" --notes "" ./*
