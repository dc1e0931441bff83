# Builds the packages for Windows, macOS and Linux. UNTRIED: actionlint passes it, but it has never
# run on GitHub.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc as new as the one it was built on, hence the older Ubuntu.
        system: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/run.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: lacrosse-desktop-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-setup.exe
            dist/*.zip
            dist/*.tar.gz
      - run: python packaging/run.py test
