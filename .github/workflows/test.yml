name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      COURSE_CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  # The stored outputs come from Linux, so here the lessons need only run without an error.
  other-platforms:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          cache: pip
          cache-dependency-path: constraints.txt
      - if: runner.os == 'macOS'
        run: brew install libomp # for XGBoost
      - run: python -m pip install --constraint constraints.txt --editable ".[test]"
      - run: python -m pytest --nbval-lax --numprocesses=auto -m "quick or every_stack"
