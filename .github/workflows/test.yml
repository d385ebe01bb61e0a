name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Lint and test
        if: runner.os != 'Windows'
        run: scripts/test
      - name: Vet and test
        if: runner.os == 'Windows'
        env:
          CGO_ENABLED: "1"
        run: |
          go vet ./...
          go test -timeout 30m ./...
