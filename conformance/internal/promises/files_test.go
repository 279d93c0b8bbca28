//go:build promises

package promises

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/gen/tools"
)

func testSpecFolder(t *testing.T, released, today version) {
	specDir := released.path("spec")
	succeed(t, today.dir, today.binary, "check", "--spec", specDir, "--features", released.path("features"))
	succeed(t, today.dir, today.binary, "breaking", specDir, specDir)
	succeed(t, today.dir, "go", "run", "./gen", "-spec", specDir, "-out", t.TempDir())

	// A user may keep a spec of their own, and leave the features to the binary.
	succeed(t, today.dir, today.binary, "check", "--spec", specDir)
	succeed(t, t.TempDir(), today.binary, "run", "--spec", specDir, "--tier", "core")
}

func testFeatureFiles(t *testing.T, released, today version) {
	port := column(t, today.runSuite(t, "--features", released.path("features")))
	var passed []string
	for _, sc := range port.Scenarios {
		if sc.Status == report.Passed {
			passed = append(passed, sc.ID)
		}
	}
	if lost := without(released.scenarioIDs(t), passed); lost != nil {
		t.Errorf("these released scenarios do not load, or our port fails them: %q", lost)
	}
}

// A knownList is the part of a list that a user wrote, and must not lose.
type knownList struct {
	Deviations []struct {
		ID     string
		Reason string
		Flaky  bool
	}
}

func testKnownLists(t *testing.T, released, today version) {
	// A user's list may name any released scenario.
	if lost := without(released.scenarioIDs(t), today.scenarioIDs(t)); lost != nil {
		t.Errorf("these released ids name no scenario any more: %q", lost)
	}
	files, err := filepath.Glob(released.path("conformance/ports/known/*.json"))
	if len(files) == 0 {
		t.Fatal("the release has no lists: ", err)
	}
	for _, file := range append(files, "testdata/flaky.json") {
		stored := decode[knownList](t, read(t, file))
		dir := t.TempDir()
		list := filepath.Join(dir, "p.json")
		must(t, os.WriteFile(list, read(t, file), 0o666))

		// Rewriting a list shows all that was read of it.
		port := "p=" + system.Quote(today.binary) + " driver"
		succeed(t, dir, today.binary, "run", "--port", port, "--run", "^default-tools$", "--known", dir, "--write-known")
		rewritten := decode[knownList](t, read(t, list))
		if !reflect.DeepEqual(rewritten, stored) {
			t.Errorf("%s has become %+v", filepath.Base(file), rewritten)
		}
	}
}

func testReport(t *testing.T, released, today version) {
	// Between them, these ports and their list fill in every field of a report.
	dir := t.TempDir()
	file := filepath.Join(dir, "report.json")
	const list = `{"format": 1, "deviations": [
		{"id": "run/line", "reason": "It shouts."},
		{"id": "no-such-scenario", "reason": "None."}
	]}`
	must(t, os.WriteFile(filepath.Join(dir, "wrong.json"), []byte(list), 0o666))
	shouting := "echo log >&2; " + system.Quote(released.binary) + ` driver | while read -r line; do
		echo log >&2
		printf '%s\n' "$line" | sed s/hi/HI/
	done`
	run(t, dir, released.binary, "run", "--run", "^(run/line|default-tools)$", "--known", dir, "--json", file,
		"--port", "wrong="+shouting, "--port", "none="+declaresNothing, "--port", "dead=exit 1")

	stored := read(t, file)
	for _, field := range strings.Fields("error problems reason failure step expected actual calls stderr rerun") {
		if !strings.Contains(string(stored), `"`+field+`":`) {
			t.Errorf("the sample has no %s", field)
		}
	}
	expectWhole(t, stored, decode[report.Report](t, stored))

	// Today's commands take it too, and change only its format's number.
	upgraded := filepath.Join(dir, "upgraded.json")
	run(t, dir, today.binary, "report", file, "--json", upgraded)
	withoutFormat := decode[map[string]any](t, stored)
	delete(withoutFormat, "format")
	expectWithin(t, "", withoutFormat, decode[any](t, read(t, upgraded)))
	succeed(t, dir, today.binary, "compare", file, upgraded)
}

func testOptionsFile(t *testing.T, released, today version) {
	file, err := filepath.Abs("testdata/options.json")
	must(t, err)
	values := decode[map[string]any](t, read(t, file))
	schema := decode[struct{ Properties map[string]any }](t, read(t, released.path("spec/options.json")))
	releasedNames := slices.Collect(maps.Keys(schema.Properties))
	sampleNames := slices.Collect(maps.Keys(values))
	if missing := without(releasedNames, sampleNames); missing != nil {
		t.Errorf("the sample lacks the released options %q", missing)
	}
	options, err := tools.ParseOptions(values)
	must(t, err)
	expectWhole(t, read(t, file), options)

	offered := func(v version) string {
		schemas := succeed(t, v.dir, v.binary, "schemas", "--format", "anthropic", "--config", file)
		names := decode[[]struct{ Name string }](t, []byte(schemas))
		return fmt.Sprint(names)
	}
	before := offered(released)
	after := offered(today)
	if before != after {
		t.Errorf("the file gave the tools %s, and now gives %s", before, after)
	}
}

// expectWhole checks that all of a stored file arrived in the value read from it.
func expectWhole(t *testing.T, stored []byte, opened any) {
	t.Helper()
	written, err := json.Marshal(opened)
	must(t, err)
	expectWithin(t, "", decode[any](t, stored), decode[any](t, written))
}

// expectWithin compares two JSON values, and allows today's objects more fields
// than the stored ones have. pointer says where they are, as in /ports/0/name.
func expectWithin(t *testing.T, pointer string, stored, opened any) {
	t.Helper()
	switch stored := stored.(type) {
	case map[string]any:
		fields, _ := opened.(map[string]any)
		for name, value := range stored {
			expectWithin(t, pointer+"/"+name, value, fields[name])
		}
	case []any:
		items, _ := opened.([]any)
		if len(items) != len(stored) {
			t.Errorf("%s had %d items, and now has %d", pointer, len(stored), len(items))
			return
		}
		for i := range stored {
			expectWithin(t, fmt.Sprint(pointer, "/", i), stored[i], items[i])
		}
	default:
		if stored != opened {
			t.Errorf("%s was %v, and is now %v", pointer, stored, opened)
		}
	}
}

// without returns the members of all that are not in some, or nil.
func without(all, some []string) []string {
	var rest []string
	for _, member := range all {
		if !slices.Contains(some, member) {
			rest = append(rest, member)
		}
	}
	return rest
}
