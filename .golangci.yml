version: "2"
run:
  build-tags: [matrix, promises]
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nilerr, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/toolparity/toolparity]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
