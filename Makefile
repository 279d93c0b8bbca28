# Build output and tools go under $(BUILD), never beside the sources.
BUILD ?= .build
PYTHON ?= python3

GOLANGCI_LINT := $(BUILD)/tools/golangci-lint-v2.15.0
ACTIONLINT := $(BUILD)/tools/actionlint-v1.7.12
APIDIFF := $(BUILD)/tools/apidiff-v0.0.0-20261121134650-e1094eeca1b5
LINT_ENV := $(BUILD)/lint-env
PYTHON_PORT := conformance/ports/python
RUST_DRIVER := conformance/ports/rust/Cargo.toml

# Timed scenarios need the packages to take turns, but compiling can use every core.
COMPILE := go list -test -deps -export
TEST := go test -p 1

.PHONY: help generate test race lint bench matrix mutate promises mutants install-check binary has-cargo

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

generate: ## Write the generated Go and the reference pages in docs/ from spec/ and features/
	go run ./gen
	go run ./conformance/internal/docgen

test: ## Run the Go tests, the whole suite against our port among them (needs only Go)
	$(COMPILE) ./... >/dev/null
	$(TEST) ./...

race: ## Test the library and the runner under the race detector (needs a C compiler)
	$(COMPILE) -race ./pkg/... ./conformance >/dev/null
	$(TEST) -race ./pkg/... ./conformance/driver
	$(TEST) -race -run 'TestSuite|TestFaultyDrivers' ./conformance

lint: has-cargo $(GOLANGCI_LINT) $(ACTIONLINT) $(LINT_ENV)/ready ## Lint Go, Python, Rust and the workflows, and vet the builds for other systems
	$(GOLANGCI_LINT) run
	for os in darwin freebsd windows; do GOOS=$$os go vet ./... || exit; done
	$(LINT_ENV)/bin/ruff check --no-cache --config $(PYTHON_PORT)/pyproject.toml $(PYTHON_PORT) cmd
	$(LINT_ENV)/bin/ruff format --no-cache --config $(PYTHON_PORT)/pyproject.toml --check $(PYTHON_PORT) cmd
	$(LINT_ENV)/bin/mypy --cache-dir $(BUILD)/mypy --config-file $(PYTHON_PORT)/pyproject.toml $(PYTHON_PORT)
	cargo fmt --check --manifest-path $(RUST_DRIVER)
	cargo clippy --quiet --release --locked --manifest-path $(RUST_DRIVER) --target-dir $(BUILD)/rust -- --deny warnings
	$(ACTIONLINT) .github/workflows/*.yml

bench: ## Measure each target of docs/performance.md beside its baseline (grep's is rg)
	go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 30m ./...

matrix: binary ## Run the suite against every port, and write the reports to .build/reports
	BUILD='$(BUILD)' PYTHON='$(PYTHON)' sh conformance/ports/matrix.sh

mutate: binary ## Check that the suite catches every wrong port
	$(BUILD)/toolparity mutate

mutants: ## Score the suite on seeded changes to the source of pkg/ (Linux; SEED=, COUNT=)
	go run ./conformance/internal/mutants $(if $(SEED),-seed $(SEED)) $(if $(COUNT),-count $(COUNT))

promises: $(APIDIFF) ## Check that programs, drivers and files of every release still work
	APIDIFF='$(abspath $(APIDIFF))' go test -count=1 -tags promises ./conformance/internal/promises

install-check: ## Install the committed binary and library as a user would, and use both
	sh .ci/install-check.sh

has-cargo:
	@{ cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || { echo "make lint needs cargo with rustfmt and clippy (https://rustup.rs)" >&2; exit 2; }

binary:
	go build -o $(BUILD)/toolparity ./cmd/toolparity

$(BUILD)/tools/golangci-lint-%:
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
	mv $(@D)/golangci-lint $@

$(BUILD)/tools/actionlint-%:
	GOBIN='$(abspath $(@D))' go install github.com/rhysd/actionlint/cmd/actionlint@$*
	mv $(@D)/actionlint $@

$(BUILD)/tools/apidiff-%:
	GOBIN='$(abspath $(@D))' go install golang.org/x/exp/cmd/apidiff@$*
	mv $(@D)/apidiff $@

$(LINT_ENV)/ready: $(PYTHON_PORT)/requirements-lint.txt
	@$(PYTHON) -m venv $(LINT_ENV) || { echo "make lint needs Python 3.10 or later with venv (Debian: python3-venv)" >&2; exit 2; }
	$(LINT_ENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@
