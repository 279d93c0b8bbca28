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

// rewritten returns the embedded spec, with each file changed.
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

// edited returns the embedded spec, with the first old in one file replaced.
func edited(t *testing.T, file, old, replacement string) fs.FS {
	t.Helper()
	return rewritten(func(name, text string) string {
		if name != file {
			return text
		}
		if !strings.Contains(text, old) {
			t.Fatalf("%s lacks %s", file, old)
		}
		return strings.Replace(text, old, replacement, 1)
	})
}

func mustLoad(t *testing.T, fsys fs.FS) *spec.Spec {
	t.Helper()
	s, err := spec.Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	const id = `"id": {"type": "string", "description": "The id that bash returned, such as bg1."}`
	bomb := `"$defs": {"d0": {"type": "string"}`
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf(`, "d%d": {"a": {"$ref": "#/$defs/d%d"}, "b": {"$ref": "#/$defs/d%[2]d"}}`, i, i-1)
	}
	for name, test := range map[string]struct{ old, replacement, want string }{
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
			_, err := spec.Load(edited(t, "tools/kill_shell.json", test.old, test.replacement))
			if text := fmt.Sprint(err); !strings.HasPrefix(text, "tools/kill_shell.json:") || !strings.Contains(text, test.want) {
				t.Errorf("got %.400s\nwant %s", text, test.want)
			}
		})
	}
}

func TestBOMAndCRLFReadTheSame(t *testing.T) {
	clean := mustLoad(t, spec.FS())
	saved := mustLoad(t, rewritten(func(_, text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }))
	if !reflect.DeepEqual(saved.Documents, clean.Documents) || !reflect.DeepEqual(saved.Requirements, clean.Requirements) {
		t.Error("they differ")
	}
}
