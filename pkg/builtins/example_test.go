//go:build unix

package builtins_test

import (
	"context"
	"fmt"
	"log"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
)

// A toolCall is what every provider's reply comes down to.
type toolCall struct {
	name      string
	arguments []byte // JSON, as the model wrote it
}

// askModel stands for a provider's API: tools and history in, calls out.
func askModel(_ []map[string]any, history []string) []toolCall {
	script := [][]toolCall{
		{{"bash", []byte(`{"cmd": "echo hello"}`)}},
		{{"bash", []byte(`{"command": "echo hello"}`)}},
		nil,
	}
	return script[len(history)]
}

// An agent loop sends the tools in the provider's shape, and passes arguments on
// as they come. A mistake goes back to the model like any other result.
func Example_agentLoop() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, err := builtins.New(builtins.Config{Background: bg})
	if err != nil {
		log.Fatal(err)
	}

	var history []string
	for {
		calls := askModel(tk.Anthropic(), history) // or tk.OpenAI(), tk.Gemini()
		if len(calls) == 0 {
			break
		}
		for _, call := range calls {
			res := tk.ExecuteJSON(context.Background(), call.name, call.arguments)
			history = append(history, res.Output)
			fmt.Printf("isError=%t %q\n", res.IsError, res.Output)
		}
	}
	// Output:
	// isError=true "bash: command is required"
	// isError=false "hello\n"
}

// A permission gate wraps each tool whose hints say that it may do harm.
func Example_permissionGate() {
	approve := func(name string, args map[string]any) bool { return name == "bash" && args["command"] == "echo safe" }

	plain, _ := builtins.New(builtins.Config{})
	all := plain.Tools()
	for i, t := range all {
		if t.Hints.ReadOnly && !t.Hints.OpenWorld {
			continue
		}
		all[i].Run = func(ctx context.Context, args map[string]any) tool.Result {
			if !approve(t.Name, args) {
				return tool.Result{Output: t.Name + ": the user declined", IsError: true}
			}
			return t.Execute(ctx, args)
		}
	}
	gated, _ := tool.NewToolkit(all...)

	ctx := context.Background()
	fmt.Print(gated.Execute(ctx, "bash", map[string]any{"command": "echo safe"}).Output)
	fmt.Println(gated.Execute(ctx, "write", map[string]any{"path": "x", "content": ""}).Output)
	fmt.Println(gated.Execute(ctx, "todowrite", map[string]any{"todos": []any{}}).Output)
	// Output:
	// safe
	// write: the user declined
	// (no todos)
}

// Go code calls a tool with structs instead of maps.
func Example_typedCalls() {
	tk, _ := builtins.New(builtins.Config{})
	res, err := tools.CallBash(context.Background(), tk, tools.BashArgs{Command: "exit 3", Timeout: new(5000)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.IsError, *res.Metadata.ExitCode)
	// Output: true 3
}

// A question comes back pending. The host asks its user and calls again.
func Example_question() {
	tk, _ := builtins.New(builtins.Config{})
	ctx, args := context.Background(), tools.QuestionArgs{Questions: []tools.Question{{Question: "Which port?", Options: []string{"80", "8080"}}}}

	res, _ := tools.CallQuestion(ctx, tk, args)
	fmt.Println(res.Metadata.Pending.Prompt)
	answer := tool.Answer{ID: res.Metadata.Pending.ID, OK: true, Data: map[string]any{"port": "8080"}}
	res, _ = tools.CallQuestion(tool.WithAnswer(ctx, answer), tk, args)
	fmt.Println(res.Text)
	// Output:
	// Which port? (options: 80, 8080)
	// {"port":"8080"}
}
