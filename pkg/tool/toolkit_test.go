package tool_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func echo(t *testing.T) *tool.Toolkit {
	tk, err := tool.NewToolkit(tool.Tool{
		Name: "echo", Description: "d", InputSchema: map[string]any{"type": "object"}, Hints: tool.Hints{ReadOnly: true},
		Run: func(_ context.Context, args map[string]any) tool.Result {
			if args["panic"] != nil {
				panic("oops")
			}
			return tool.Result{Output: fmt.Sprintf("%T %[1]v\xff", args["v"])}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return tk
}

func TestExecuteJSON(t *testing.T) {
	for args, want := range map[string]string{
		``:                            "<nil> <nil>\ufffd",
		`{"v": 1.5}`:                  "float64 1.5\ufffd",
		`{"v": 12345678901234567890}`: "json.Number 12345678901234567890\ufffd",
		`{"panic": true}`:             "echo: internal error: oops",
		`[1]`:                         "echo: the arguments must be one JSON object: found [1]",
		`{} {}`:                       "echo: the arguments must be one JSON object: more text follows it",
		`{"v": `:                      "echo: the arguments must be one JSON object: unexpected EOF",
	} {
		if res := echo(t).ExecuteJSON(t.Context(), "echo", []byte(args)); res.Output != want || res.IsError != strings.HasPrefix(want, "echo: ") {
			t.Errorf("%s: %+v", args, res)
		}
	}
	if res := echo(t).Execute(t.Context(), "other", nil); !res.IsError || res.Output != `unknown tool "other"; available: echo` {
		t.Errorf("%+v", res)
	}
}

func TestProviderShapes(t *testing.T) {
	tk := echo(t)
	for want, shape := range map[string]any{
		`[{"function":{"description":"d","name":"echo","parameters":{"type":"object"}},"type":"function"}]`: tk.OpenAI(),
		`[{"description":"d","input_schema":{"type":"object"},"name":"echo"}]`:                              tk.Anthropic(),
		`[{"functionDeclarations":[{"description":"d","name":"echo","parameters":{"type":"object"}}]}]`:     tk.Gemini(),
	} {
		if got, _ := json.Marshal(shape); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
