package breaking_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolparity/toolparity/conformance/breaking"
	"github.com/toolparity/toolparity/spec"
)

func TestRules(t *testing.T) {
	t.Parallel()
	const glob, fetch, output = "tools/glob.json", "tools/webfetch.json", "tools/bash_output.json"
	old := t.TempDir()
	if err := os.CopyFS(old, spec.FS()); err != nil {
		t.Fatal(err)
	}
	// Each row is an edit, what it is, and what undoing it would be.
	for _, c := range []struct{ file, from, to, forwards, backwards string }{
		{glob, `"path": {`, `"root": {`, "breaking glob argument path: renamed to root", "breaking"},
		{glob, `"path": {`, `"deep": {"type": "boolean"}, "path": {`, "breaking glob argument deep: added, and no port offers it yet", "breaking"},
		{output, `"required": ["id"]`, `"required": []`, "breaking bash_output argument id: no longer required", "breaking"},
		{glob, `"type": "number"`, `"type": "integer"`, "breaking glob argument limit: narrowed: type", "breaking"},
		{glob, `"type": "integer"`, `"type": "number"`, "breaking glob result field count: widened: type", "breaking"},
		{fetch, `"markdown", "html"]`, `"markdown"]`, "breaking webfetch argument format: narrowed: enum", "breaking"},
		{fetch, `["text", "markdown",`, `["markdown", "text",`, "cosmetic", "cosmetic"},
		{"common.json", `"killed", "exited"]`, `"killed", "exited", "paused"]`, "breaking bash_output result field status: widened: enum", "breaking"},
		{output, `600000`, `1000`, "breaking bash_output argument wait: narrowed: maximum", "breaking"},
		{glob, `"count": {`, `"ms": {"type": "integer"}, "count": {`, "compatible glob result field ms: added", "breaking"},
		{glob, `"default": 100`, `"default": 50`, "breaking glob argument limit: default changed from 100 to 50", "breaking"},
		{fetch, `HTTP {status}`, `Status {status}`, "breaking message badStatus of webfetch: template changed", "breaking"},
		{glob, `"readOnly": true`, `"readOnly": false`, "breaking tool glob: the hint readOnly", "breaking"},
		{glob, `"order": 60`, `"order": 1`, "breaking tool glob: its place", "breaking"},
		{glob, `"order": 60`, `"order": 61`, "cosmetic", "cosmetic"},
		{glob, `List the files`, `Find the files`, "cosmetic tool glob: description changed", "cosmetic"},
		{glob, `"default": 100`, `"default": 100, "multipleOf": 5`, "breaking glob argument limit: multipleOf, which no rule knows", "breaking"},
		{glob, `"count": {`, `"ms": {"type": "integer", "multipleOf": 5}, "count": {`, "breaking tools/glob.json: no longer loads", "breaking"},
		{"requirements.json", `"OUT-1", "tier": "strict"`, `"OUT-1", "tier": "core"`, "breaking requirement OUT-1: moved from strict into core", "compatible"},
		{"requirements.json", `"source": "`, `"source": "Also `, "cosmetic requirement TOOL-1: source changed", "cosmetic"},
		{"index.json", `"redirects": {"value": 10`, `"redirects": {"value": 20`, "breaking limit redirects: value changed from 10 to 20", "breaking"},
		{"index.json", `The most redirects`, `How many redirects`, "cosmetic limit redirects: description changed", "cosmetic"},
		{"index.json", `"format": 2`, `"format": 1`, "compatible", "compatible"},
		{"options.json", `"default": 2000`, `"default": 500`, "breaking option killGraceMs: default", "breaking"},
		{"options.json", `"name": "confine"`, `"name": "jail"`, "breaking flag --confine: removed or renamed", "breaking"},
		{"options.json", `"syntax": "words"`, `"syntax": "list"`, "breaking flag --shell: its syntax", "breaking"},
		{"options.json", `leave out these`, `drop these`, "cosmetic option tools: x-flag changed", "cosmetic"},
		{"options.json", `["shells", "files"]`, `["shells"]`, "breaking option baseDir: x-usedBy changed", "compatible"},
		{glob, `"messages": {`, `"descriptions": {"short": {"template": "Find.", "description": "New."}}, "messages": {`, "compatible description short of glob: added", "breaking"},
		{"protocol.json", `["output", "isError"]`, `["output"]`, "breaking protocol field callResult field isError: no longer", "breaking"},
	} {
		t.Run(c.forwards, func(t *testing.T) {
			t.Parallel()
			changed := t.TempDir()
			_ = os.CopyFS(changed, spec.FS())
			text, _ := os.ReadFile(filepath.Join(changed, c.file))
			_ = os.WriteFile(filepath.Join(changed, c.file), bytes.Replace(text, []byte(c.from), []byte(c.to), 1), 0o666)
			expectFirstChange(t, old, changed, c.forwards)
			expectFirstChange(t, changed, old, c.backwards+" ")
		})
	}
}

// expectFirstChange compares two spec folders. The kind and the text of the most
// serious change must start with want.
func expectFirstChange(t *testing.T, from, to, want string) {
	t.Helper()
	noFeatures := t.TempDir() // for speed
	r, err := breaking.Compare(t.Context(), breaking.Config{Old: from, New: to, FeaturesDir: noFeatures})
	if err != nil || len(r.Changes) == 0 {
		t.Fatalf("want %s, got no change and the error %v", want, err)
	}
	if got := fmt.Sprint(r.Changes[0].Kind, " ", r.Changes[0].What); !strings.HasPrefix(got, want) {
		t.Errorf("want %s, got %s", want, got)
	}
	if r.Breaks() != strings.HasPrefix(want, "breaking") {
		t.Errorf("want %s, but Breaks returns %t", want, r.Breaks())
	}
}

func TestKeyOrderIsNoChange(t *testing.T) {
	t.Parallel()
	s, _ := spec.Load(spec.FS())
	old, sorted := t.TempDir(), t.TempDir()
	_ = os.CopyFS(old, spec.FS())
	_ = os.CopyFS(sorted, spec.FS())
	data, _ := json.Marshal(s.Documents["tools/kill_shell.json"])
	_ = os.WriteFile(filepath.Join(sorted, "tools/kill_shell.json"), data, 0o666)
	if r, err := breaking.Compare(t.Context(), breaking.Config{Old: old, New: sorted}); err != nil || len(r.Changes) > 0 {
		t.Errorf("%v, %v", r, err)
	}
}

func TestAnArgumentWithANewCapabilityIsCompatible(t *testing.T) {
	t.Parallel()
	r := compare(t, map[string][2]string{
		"spec/index.json":      {`"bash": "The`, `"depth": "New.", "bash": "The`},
		"spec/tools/glob.json": {`"path": {`, `"deep": {"type": "boolean", "x-needs": "depth"}, "path": {`},
	})
	if r.Breaks() || !strings.Contains(fmt.Sprint(r.Changes), "added, for ports that declare depth") {
		t.Error(r)
	}
}

func TestAFieldInsideAnArgumentBreaksPortsEvenSo(t *testing.T) {
	t.Parallel()
	r := compare(t, map[string][2]string{
		"spec/index.json":          {`"bash": "The`, `"depth": "New.", "bash": "The`},
		"spec/tools/question.json": {`"header": {`, `"deep": {"type": "boolean", "x-needs": "depth"}, "header": {`},
	})
	if !r.Breaks() {
		t.Error(r)
	}
}

func TestARenamedPlaceholderIsCosmetic(t *testing.T) {
	t.Parallel()
	r := compare(t, map[string][2]string{"spec/tools/glob.json": {
		`"{paths}",` + "\n" + `      "params": [{"name": "paths"`, `"{found}", "params": [{"name": "found"`,
	}})
	if len(r.Changes) != 1 || r.Changes[0].Kind != breaking.Cosmetic {
		t.Error(r)
	}
}

func TestOnlyTheOrderOfParamsConcernsGoCode(t *testing.T) {
	t.Parallel()
	const ms, output = `{"name": "ms", "type": "integer"}`, `{"name": "output", "type": "string"}`
	for want, edit := range map[string][2]string{
		"breaking [callers ports]": {`after {ms}ms\n{output}"`, `{output} after {ms}ms"`},
		"breaking [Go code]":       {ms + ", " + output, output + ", " + ms},
	} {
		changes := compare(t, map[string][2]string{"spec/tools/bash.json": edit}).Changes
		if len(changes) != 1 || fmt.Sprint(changes[0].Kind, " ", changes[0].Affects) != want {
			t.Errorf("want %s, got %v", want, changes)
		}
	}
}

func TestTheOldSpellingOfParamsIsNoChange(t *testing.T) {
	t.Parallel()
	r := compare(t, map[string][2]string{"spec/tools/glob.json": {`[{"name": "paths", "type": "string"}]`, `{"paths": "string"}`}})
	if len(r.Changes) > 0 {
		t.Error(r)
	}
}

func TestChangedFeaturesAreReported(t *testing.T) {
	t.Parallel()
	for want, edit := range map[string][2]string{
		"breaking scenario a: changed":                   {`"hi"`, `"ho"`},
		"breaking scenario a: removed":                   {feature, ""},
		"breaking scenario b: added to core":             {"@id:a", "@id:b"},
		"compatible scenario a: moved from core":         {"@core", "@strict"},
		"cosmetic feature file a.feature: changed":       {"Scenario: a", "Scenario: b"},
		"breaking feature file a.feature: does not load": {"When", "Wehn"},
	} {
		var changes []string
		for _, c := range compare(t, map[string][2]string{"features/a.feature": edit}).Changes {
			changes = append(changes, fmt.Sprint(c.Kind, " ", c.What))
		}
		if !strings.Contains(strings.Join(changes, "\n"), want) {
			t.Errorf("want %s, got %q", want, changes)
		}
	}
}

const feature = "Feature: a\n@id:a @core\nScenario: a\nWhen I run \"echo\"\nThen the result is \"hi\"\n"

// compare makes one replacement in each of some files of a checkout. A file
// that becomes empty is deleted.
func compare(t *testing.T, edits map[string][2]string) breaking.Report {
	t.Helper()
	old, changed := t.TempDir(), t.TempDir()
	for _, dir := range []string{old, changed} {
		_ = os.CopyFS(filepath.Join(dir, "spec"), spec.FS())
		_ = os.CopyFS(filepath.Join(dir, "features"), fstest.MapFS{"a.feature": {Data: []byte(feature)}})
	}
	for name, edit := range edits {
		path := filepath.Join(changed, name)
		text, _ := os.ReadFile(path)
		_ = os.Remove(path)
		if !strings.Contains(string(text), edit[0]) {
			t.Fatalf("%s lacks %s", name, edit[0])
		}
		if edited := strings.Replace(string(text), edit[0], edit[1], 1); edited != "" {
			_ = os.WriteFile(path, []byte(edited), 0o666)
		}
	}
	r, err := breaking.Compare(t.Context(), breaking.Config{Old: filepath.Join(old, "spec"), New: filepath.Join(changed, "spec")})
	if err != nil {
		t.Fatal(err)
	}
	return r
}
