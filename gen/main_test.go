package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedCodeIsCurrent(t *testing.T) {
	fresh := regenerate(t, editedSpec(t))
	for _, name := range filesIn(t, fresh.dir) {
		if committed, _ := os.ReadFile(filepath.Join("..", name)); string(committed) != fresh.source(name) {
			t.Errorf(`%s is stale; run "make generate"`, name)
		}
	}
	committed, _ := filepath.Glob("tools/*.gen.go")
	for _, name := range committed {
		if _, err := os.Stat(filepath.Join(fresh.dir, "gen", name)); err != nil {
			t.Errorf(`gen/%s is left over; run "make generate"`, name)
		}
	}
}

func TestAnotherOutputFolderLeavesTheModuleAlone(t *testing.T) {
	module := regenerate(t, editedSpec(t))
	before := module.source("pkg/builtins/config.gen.go")
	withOption := editedSpec(t, edit{"options.json", `"maxJobs":`, `"new": {"type": "boolean"}, "maxJobs":`})

	must(t, run(withOption, filepath.Join(module.dir, "a", "b")))
	expectToContain(t, module.source("a/b/options.gen.go"), "v.New = ")
	if module.source("pkg/builtins/config.gen.go") != before {
		t.Error("it changed pkg/builtins")
	}
}

func TestWhatCannotBecomeGoIsRefusedWithItsPlace(t *testing.T) {
	newOption := func(text string) edit { return edit{"options.json", `"maxJobs":`, text + `, "maxJobs":`} }
	for want, change := range map[string]edit{
		"BashArgs.KeepStdin is already taken by tools/bash.json /input/properties/keepStdin": {
			"tools/bash.json", `"workdir":`, `"keepStdin": {"type": "boolean"}, "workdir":`,
		},
		"Config.KillGrace is already taken by options.json /properties/killGraceMs": newOption(`"killGrace": {"type": "number"}`),
		"Config.HostTools is already taken by package builtins":                     newOption(`"hostTools": {"type": "boolean"}`),
		"--config is already taken by the command toolparity":                       newOption(`"config": {"type": "string"}`),
		`x-usedBy: "shell" is no group of tools`:                                    newOption(`"x": {"type": "string", "x-usedBy": ["shell"]}`),
		"the default must fit a 32-bit int":                                         newOption(`"x": {"type": "number", "default": 1e10}`),
	} {
		dir, err := generateAside(t, editedSpec(t, change))
		expectToContain(t, fmt.Sprint(err), change.file+":", want)
		if written := filesIn(t, dir); len(written) != 1 {
			t.Errorf("in spite of the error, it wrote %v", written)
		}
	}
}
