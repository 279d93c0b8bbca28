version: "2"
run:
  build-tags: [matrix, promises]
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nilerr, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
    rules:
      # These tests make slips on purpose.
      - {linters: [misspell], path: _test\.go, text: Wehn|Adn|ackgruond}
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/toolparity/toolparity]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
