package driver_test

import (
	"context"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/pkg/tool"
)

func TestServeMendsNoResult(t *testing.T) {
	for want, run := range map[string]func(context.Context, map[string]any) tool.Result{
		`"result":{"output":"fine"`:                  func(context.Context, map[string]any) tool.Result { return tool.Result{Output: "fine"} },
		`"message":"t panicked: oops"`:               func(context.Context, map[string]any) tool.Result { panic("oops") },
		`"message":"the output of t is not valid UT`: func(context.Context, map[string]any) tool.Result { return tool.Result{Output: "\xff"} },
	} {
		port := driver.Port{Open: func(map[string]any) (*driver.Session, error) {
			toolkit, err := tool.NewToolkit(tool.Tool{Name: "t", Run: run})
			return &driver.Session{Toolkit: toolkit.With(tool.Hooks{})}, err // hooks must hide nothing
		}}
		requests := `{"jsonrpc": "2.0", "id": 1, "method": "open", "params": {"config": {}}}
			{"jsonrpc": "2.0", "id": 2, "method": "call", "params": {"name": "t", "arguments": {}}}
		`
		var replies strings.Builder
		if err := driver.Serve(t.Context(), strings.NewReader(requests), &replies, port); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(replies.String(), want) {
			t.Errorf("want %s in:\n%s", want, &replies)
		}
	}
}
