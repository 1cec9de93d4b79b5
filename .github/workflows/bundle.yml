name: Bundle

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as its builder's, so an older Debian builds it.
          - { system: linux, runner: ubuntu-latest, container: "debian:12" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    steps:
      - uses: actions/checkout@v5

      - name: Build and smoke-test
        if: matrix.system == 'linux'
        run: packaging/inkling.sh bundle

      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.11"

      # The microphone text that macOS asks for is in packaging/bundle/inkling.spec.
      - name: Build and smoke-test
        if: matrix.system != 'linux'
        run: python packaging/run.py bundle

      - uses: actions/upload-artifact@v4
        with:
          name: Inkling-${{ matrix.system }}
          path: dist/Inkling-*
          compression-level: 0
          if-no-files-found: error
