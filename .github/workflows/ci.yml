name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # "make promises" builds the released commits
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - run: .ci/run

  # What a port's own repository does, shown on our Python port.
  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/conformance
        with:
          name: python
          command: python3 conformance/ports/python/driver.py
          tier: all
          known: conformance/ports/known
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: toolparity-reports
          path: toolparity-reports
