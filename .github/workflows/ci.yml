name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # "make promises" builds the released commits
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
      - run: .ci/run

  # The next two jobs are the workflow that docs/ci.md recommends, applied to our own ports.
  port:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: go
            command: $RUNNER_TEMP/toolparity driver
            require: all
          - name: python
            command: python3 conformance/ports/python/driver.py
            require: bash,background
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/conformance
        with:
          name: ${{ matrix.name }}
          command: ${{ matrix.command }}
          require: ${{ matrix.require }}
          known: conformance/ports/known
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report-${{ matrix.name }}
          path: toolparity-reports/report.json

  merge:
    needs: port
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: report-*
          path: runs
      - uses: ./.github/actions/report
        with:
          runs: runs
      - name: Fail if a job left no report
        if: needs.port.result != 'success'
        run: exit 1
