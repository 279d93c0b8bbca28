package spec_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/spec"
)

func withOption(t *testing.T, schema string) fs.FS {
	return edited(t, "options.json", `"maxJobs":`, `"newHTTP_option": `+schema+`, "maxJobs":`)
}

func TestAFlagFollowsFromItsOption(t *testing.T) {
	for schema, want := range map[string]string{
		`{"type": "boolean"}`:                                                                         "[new-http-option:boolean]",
		`{"type": "integer", "x-flag": {"name": "n"}}`:                                                "[n:number]",
		`{"type": "string", "x-flag": false}`:                                                         "[]",
		`{"type": "string", "x-flag": {"syntax": "folder"}}`:                                          "[new-http-option:folder]",
		`{"type": "array", "items": {"type": "string"}}`:                                              "[new-http-option:list]",
		`{"type": "array", "items": {"type": "number"}}`:                                              "[new-http-option:json]",
		`{"type": "object", "additionalProperties": {"type": "string"}}`:                              "[new-http-option:pairs]",
		`{"type": "object", "properties": {"a": {"type": "string"}}}`:                                 "[new-http-option:json]",
		`{"type": "object", "properties": {"aB": {"type": "string", "x-flag": {}}}, "x-flag": false}`: "[new-http-option-a-b:text]",
	} {
		var flags []string
		for _, flag := range mustLoad(t, withOption(t, schema)).Flags {
			if flag.Option == "newHTTP_option" {
				flags = append(flags, flag.Name+":"+string(flag.Syntax))
			}
		}
		if got := fmt.Sprint(flags); got != want {
			t.Errorf("%s: got %s, want %s", schema, got, want)
		}
	}
}

func TestFaultsInFlagsAreNamed(t *testing.T) {
	for xFlag, want := range map[string]string{
		`true`:                `expected an object, found boolean`,
		`{"nome": "a"}`:       `unknown keyword "nome"`,
		`{"name": "--a"}`:     `the name "--a" must be a letter`,
		`{"syntax": "words"}`: `the syntax "words" does not fit this option; these do: [text folder]`,
	} {
		_, err := spec.Load(withOption(t, `{"type": "string", "x-flag": `+xFlag+`}`))
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "options.json:") || !strings.Contains(text, want) {
			t.Errorf("got %s\nwant %s", text, want)
		}
	}
}
