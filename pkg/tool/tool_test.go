package tool_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func TestExecuteMendsPanicsAndText(t *testing.T) {
	for want, run := range map[string]func(context.Context, map[string]any) tool.Result{
		"t: internal error: oops": func(context.Context, map[string]any) tool.Result { panic("oops") },
		"a\ufffd\ufffdé":          func(context.Context, map[string]any) tool.Result { return tool.Result{Output: "a\xff\xffé"} },
	} {
		if got := (tool.Tool{Name: "t", Run: run}).Execute(t.Context(), nil).Output; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnArgumentsDescriptionChangesInACopy(t *testing.T) {
	const before = `{"properties":{"a":{"description":"Old.","type":"string"}}}`
	const after = `{"properties":{"a":{"description":"New.","type":"string"}}}`
	var original tool.Tool
	if err := json.Unmarshal([]byte(before), &original.InputSchema); err != nil {
		t.Fatal(err)
	}
	changed := original.WithArgumentDescription("a", "New.").WithArgumentDescription("absent", "None.")
	for want, described := range map[string]tool.Tool{before: original, after: changed} {
		if got, _ := json.Marshal(described.InputSchema); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
