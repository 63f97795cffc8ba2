name: check

on:
  push:
  pull_request:

env:
  RUSTUP_TOOLCHAIN: "1.95" # Pinned, because each new clippy has new warnings.

defaults:
  run:
    shell: bash

jobs:
  # The wheels do not wait for this, so a linter's new release holds nothing back.
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --component clippy,rustfmt
      - run: PYTHON=python scripts/check lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.15", "3.14t"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
      - run: PYTHON=python scripts/check test

  # One for each Python version: the stable ABI would need only one, but is slower on lists.
  wheels:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
        python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.14t", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
      - run: python -m pip install "maturin[zig]>=1.10,<2"
      # Zig links against an old glibc, so that the wheel runs on most Linux systems.
      - run: maturin build --release --locked -i python --out dist ${{ runner.os == 'Linux' && '--zig --compatibility manylinux2014' || '' }}
      - run: python -m pip install "$(echo dist/*.whl)[test]"
      - run: python -m pytest --quiet -m "slow or not slow"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}-${{ matrix.python }}
          path: dist

  attach:
    needs: wheels
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.whl --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
