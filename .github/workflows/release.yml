name: Test and build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where the C library is at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[test,build]"
      - name: Test
        run: python -m pytest -q
        env:
          # Tests that need Xvfb or Chromium may skip here. .ci/run is where they must run.
          CI: ""
      - run: python -m tools.build
      - uses: actions/upload-artifact@v4
        with:
          name: pond-okey-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
