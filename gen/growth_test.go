package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// grownSpec holds every addition at once, so that the module is compiled once.
func grownSpec(t *testing.T) string {
	return editedSpec(t,
		edit{"tools/bash.json", `"workdir":`, `
			"nice": {"type": "integer", "maximum": 19, "default": 5, "description": "Ends **/ a comment,\nand has a ` + "`" + `."},
			"mode": {"type": "string", "enum": ["dry-run", "real"]},
			"mounts": {"type": "array", "items": {"type": "object", "required": ["type"], "properties": {"type": {"type": "boolean"}}}},
			"loud": {"type": "boolean", "x-when": "loud"},
			"workdir":`},
		edit{"tools/bash.json", `"messages":`, `
			"descriptions": {
				"inShell": {"template": "Run {t} code.", "params": [{"name": "t", "type": "line"}], "description": "With a profile."},
				"timeout": {"argument": "timeout", "template": "At most {ms}.", "params": [{"name": "ms", "type": "integer"}], "description": "In a server."}
			},
			"messages":`},
		edit{"tools/bash.json", `"bash: command timed out after {ms}ms\n{output}"`, `"{output} after {ms}ms"`},
		edit{"index.json", `"required": {`, `
			"cut": {"kind": "notice", "template": "[cut at {bytes}]", "params": [{"name": "bytes", "type": "integer"}], "description": "Too long."},
			"required": {`},
		edit{"options.json", `"maxJobs":`, `
			"loud": {"type": "boolean", "description": "Add loud.", "x-switch": true},
			"idleMs": {"type": "number", "description": "How long to idle. More.", "default": 30, "maximum": 100, "x-usedBy": ["shells"]},
			"tidy": {"type": "boolean", "description": "Tidy up.", "default": true, "x-usedBy": ["files"]},
			"style": {"type": "string", "description": "The style.", "enum": ["short", "long"], "default": "short", "x-usedBy": ["files"]},
			"ports": {"type": "array", "description": "The ports.", "items": {"type": "integer"}},
			"proxy": {"type": "object", "description": "The proxy.", "required": ["host"],
				"properties": {"host": {"type": "string"}, "port": {"type": "integer", "x-flag": {}}}},
			"retries": {"type": "integer", "description": "How often, e.g. twice.", "default": 3, "minimum": 0},
			"maxJobs":`},
	)
}

func TestTheSpecGrowsWithoutHandWrittenCode(t *testing.T) {
	grown := regenerate(t, grownSpec(t))

	t.Run("arguments", func(t *testing.T) {
		expectToContain(t, grown.goCommand("run", "testdata/arguments.go"),
			"5 dry-run true\n",
			"bash: nice must be an integer of at most 19\n",
			"bash: mode must be one of dry-run, real\n",
			"bash: mounts[0].type is required\n")
	})
	t.Run("messages", func(t *testing.T) {
		expectToContain(t, grown.goCommand("run", "testdata/messages.go"),
			"out after 7ms\n[cut at 3]\n",
			"Run zsh code. | At most 9.\n")
	})
	t.Run("options in Go", func(t *testing.T) {
		expectToContain(t, grown.goCommand("run", "testdata/options.go"), "true 50ms false long [80] h 0\n")
		expectToContain(t, grown.source("pkg/builtins/config.gen.go"), "c.Idle,", "c.Tidy,", "c.Retries = new(3)")
		expectToContain(t, grown.source("pkg/shells/config.gen.go"), "c.Idle = 30 * time.Millisecond")
		expectToContain(t, grown.source("pkg/files/config.gen.go"), "c.Tidy = new(true)", `c.Style = "short"`)
	})
	t.Run("options as flags", func(t *testing.T) {
		schemas := func(flags ...string) string {
			return grown.goCommand("run", append([]string{"../cmd/toolparity", "schemas", "--format=anthropic"}, flags...)...)
		}
		expectToContain(t, schemas("--help"), "how long to idle (default 30)", "tidy up (default true)", "the style: short, long", "e.g. twice")
		expectToContain(t, schemas("--loud", "--ports=[80]", `--proxy={"host": "h"}`, "--proxy-port=2"), `"loud": {`)
		expectToContain(t, schemas("--proxy=null", "--proxy-port=2"), "proxy.host is required")
		expectToContain(t, schemas("--idle-ms=101"), "idleMs must be a number of at most 100")
		expectToContain(t, schemas("--style=odd"), `--style: unknown value "odd"`)
	})
}

func TestANewToolNeedsAHandlerButHandlersDoesNotGrow(t *testing.T) {
	specDir := editedSpec(t)
	glob, err := os.ReadFile(filepath.Join(specDir, "tools", "glob.json"))
	must(t, err)
	// The name would be a build constraint in a file called on_windows.go.
	newTool := strings.Replace(string(glob), `"name": "glob"`, `"name": "on_windows"`, 1)
	must(t, os.WriteFile(filepath.Join(specDir, "tools", "on_windows.json"), []byte(newTool), 0o666))
	grown := regenerate(t, specDir)

	expectToContain(t, grown.goCommand("build", "../pkg/builtins"), "missing method OnWindows")
	expectToContain(t, grown.goCommand("run", "testdata/newtool.go"), "10 tools without its handler, 11 with it\n")
}
