package fuzz

// What programs are made of. No path or command here reaches outside the folder
// it runs in, and no phrase is part of another. The lists named "strict" hold the
// inputs whose outcome only the strict tier defines.
//
// A change to a list, even to its order, changes the programs of every seed.
var (
	paths = []string{
		"a.txt", "b.go", "Z.md", "é f.txt", "src/a.txt", "src/c.go", "src/deep/d.go", "src.go", "node_modules/m.go",
	}
	phrases = []string{
		"alpha", "beta two", "Gamma", "  indented", "déjà vu", "x = $1 & y", "(a.*b)", "日本語", "\ttab",
	}

	numbers       = []float64{1, 2, 3, 5}
	strictNumbers = []float64{0, -1, 1.5, 1e18}

	// Most of these have the wrong type for any one argument.
	strictValues = []any{nil, 7.0, true, []any{}}

	// These mean the same in every common dialect.
	expressions = []string{
		"a", "alpha|Gamma", "^beta", "two$", "[A-Z]", `\(a\.\*`, "d.j.", "^ +", "t(wo|ab)", "本", "(",
	}
	strictExpressions = []string{"^$", "^", "a$", "(?i)gamma", "(?i)DÉJÀ"}

	globs = []string{
		"*", "*.go", "?.txt", "**/*.go", "src/*", "src/**", "**/deep/*", "src/**/*.go", "é*", "a.txt",
	}
	strictGlobs = []string{"*.{go,md}", "[a-c].*", "./*.go"}

	commands = []string{
		"true",
		"false",
		"echo err >&2",
		"printf 'no newline'",
		"exit 3",
		"exit 128",
		"exit 143",
		"exit 255",
		"ls -1 | sort",
		"cat a.txt 2>/dev/null",
		"echo made >a.txt",
		"mkdir -p src/deep",
		"rm -f b.go",
		`printf '\303\251\r\n'`,
		"pwd -P",
		"seq 200",
	}
	strictCommands = []string{
		"echo out; echo err >&2",
		`printf 'a\377b'`,
		`printf 'a\000b'`,
		"(echo child) & wait",
		"seq 100000 | head -n 1",
	}

	// The notebook has the first two.
	cellIDs = []string{"intro", "calc", "none"}
)

const notebook = `{"cells": [{"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["é"]}, ` +
	`{"cell_type": "code", "execution_count": 1, "id": "calc", "metadata": {}, "outputs": [], "source": ["1"]}], ` +
	`"metadata": {}, "nbformat": 4, "nbformat_minor": 5}`
