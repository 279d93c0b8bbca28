package spec_test

import (
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolparity/toolparity/spec"
)

func rewritten(change func(name, text string) string) fstest.MapFS {
	files := fstest.MapFS{}
	_ = fs.WalkDir(spec.FS(), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(spec.FS(), name); err == nil {
			files[name] = &fstest.MapFile{Data: []byte(change(name, string(data)))}
		}
		return nil
	})
	return files
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	const id = `"id": {"type": "string", "description": "The id that bash returned, such as bg1."}`
	bomb := `"$defs": {"d0": {"type": "string"}`
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf(`, "d%d": {"a": {"$ref": "#/$defs/d%d"}, "b": {"$ref": "#/$defs/d%[2]d"}}`, i, i-1)
	}
	for name, c := range map[string][3]string{
		"misspelt keyword":  {id, `"id": {"type": "string", "enums": []}`, `12: unknown keyword "enums"`},
		"outside subset":    {id, `"id": {"oneOf": []}`, `(at /input/properties/id)`},
		"meta-schema":       {id, `"id": {"type": "text"}`, `12: not valid JSON Schema`},
		"default":           {id, `"id": {"type": "string", "default": 1}`, `12: the default does not fit`},
		"example":           {`{"id": "bg1"}`, `{"id": 1}`, `16: the example does not fit`},
		"required":          {`["id"]`, `["ident"]`, `14: "ident" is required but is not a property`},
		"duplicate key":     {id, id + ",\n" + id, `13: duplicate key "id" (first on line 12)`},
		"syntax":            {id, id + ",", `13: invalid JSON`},
		"huge number":       {`120`, `1e9999999`, `3: the number 1e9999999 is out of range`},
		"nesting":           {`120`, strings.Repeat("[", 100_000), `3: nested more than 64`},
		"size":              {`120`, strings.Repeat(" ", 1<<20) + "1", `1: too large`},
		"encoding":          {`Stop a`, "Arr\xeate", `4: not valid UTF-8`},
		"cyclic ref":        {id, `"id": {"$ref": "#/input"}`, `12: $ref "#/input" is cyclic`},
		"remote ref":        {id, `"id": {"$ref": "https://example.com/s.json"}`, `nothing is fetched`},
		"ref bomb":          {`"order"`, bomb + `}, "order"`, `too large: with every $ref expanded`},
		"placeholder":       {`shell {id}",`, `shell {ident}",`, `placeholder {ident} is not among its params`},
		"unmatched brace":   {`shell {id}",`, `shell {id",`, `unmatched "{"`},
		"unknown switch":    {`"when": "background"`, `"when": "bg"`, `6: "bg" is no switch`},
		"schema is no tree": {id, `"id": true`, `12: a schema needs one "type"`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := spec.Load(rewritten(func(name, text string) string {
				if name == "tools/kill_shell.json" {
					return strings.Replace(text, c[0], c[1], 1)
				}
				return text
			}))
			if text := fmt.Sprint(err); !strings.HasPrefix(text, "tools/kill_shell.json:") || !strings.Contains(text, c[2]) {
				t.Errorf("got %.400s\nwant %s", text, c[2])
			}
		})
	}
}

func TestBOMAndCRLFReadTheSame(t *testing.T) {
	clean, err := spec.Load(spec.FS())
	if err != nil {
		t.Fatal(err)
	}
	saved, err := spec.Load(rewritten(func(_, text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }))
	if err != nil || !reflect.DeepEqual(saved.Documents, clean.Documents) || !reflect.DeepEqual(saved.Requirements, clean.Requirements) {
		t.Errorf("it differs: %v", err)
	}
}

func TestCheckResult(t *testing.T) {
	s, _ := spec.Load(spec.FS())
	for _, c := range []struct {
		output   string
		isError  bool
		metadata map[string]any
		fits     bool
	}{
		{"Killed background shell bg1", false, map[string]any{"killed": true}, true},
		{"kill_shell: any: cause", true, nil, true},
		{"Killed background shell bg1", true, nil, false},
		{"Stopped bg1", false, nil, false},
		{"bash: any cause", true, nil, false},
		{"Killed background shell bg1", false, map[string]any{"killed": "yes"}, false},
	} {
		if err := s.CheckResult("kill_shell", c.output, c.isError, c.metadata); (err == nil) != c.fits {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
