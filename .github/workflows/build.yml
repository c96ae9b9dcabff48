name: Test and build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m tools.run pytest -m "not shipping"

  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: The tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import cli; print(cli.__version__)')"

  app:
    needs: [test, version]
    strategy:
      fail-fast: false
      matrix:
        # Not the latest Ubuntu, because the app needs a glibc as new as its builder's.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m tools.run python -m tools.package
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ runner.os }}-${{ runner.arch }}
          path: build/tavern-dice-*
          if-no-files-found: error

  web:
    needs: [test, version]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m tools.run python -m tools.web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: build/web.zip
          if-no-files-found: error
