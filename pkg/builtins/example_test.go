//go:build unix

package builtins_test

import (
	"context"
	"errors"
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
	defer tk.Close()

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

// A permission gate is asked only about calls whose arguments are right.
func Example_permissionGate() {
	permit := func(_ context.Context, t tool.Tool, args map[string]any) error {
		if t.Hints.ReadOnly && !t.Hints.OpenWorld {
			return nil
		}
		fmt.Println("asking the user about", t.Name)
		if args["command"] != "echo safe" {
			return errors.New("the user declined")
		}
		return nil
	}
	tk, err := builtins.New(builtins.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer tk.Close()
	tk = tk.With(tool.Hooks{Permit: permit})

	ctx := context.Background()
	fmt.Print(tk.Execute(ctx, "bash", map[string]any{"command": "echo safe"}).Output)
	fmt.Println(tk.Execute(ctx, "write", map[string]any{"path": "x", "content": ""}).Output)
	fmt.Println(tk.Execute(ctx, "write", map[string]any{"path": "x"}).Output)
	fmt.Println(tk.Execute(ctx, "todowrite", map[string]any{"todos": []any{}}).Output)
	// Output:
	// asking the user about bash
	// safe
	// asking the user about write
	// write: the user declined
	// write: content is required
	// (no todos)
}

// Wrap sees every call, also one that no tool will get.
func Example_logging() {
	logCall := func(ctx context.Context, call tool.Call, next tool.Handler) tool.Result {
		result := next(ctx, call)
		fmt.Printf("%s %s: isError=%t\n", call.Name, call.JSON, result.IsError)
		return result
	}
	logPanic := func(_ context.Context, call tool.Call, value any, stack []byte) {
		log.Printf("%s panicked: %v\n%s", call.Name, value, stack)
	}
	tk, err := builtins.New(builtins.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer tk.Close()
	tk = tk.With(tool.Hooks{Wrap: logCall, Panicked: logPanic})

	ctx := context.Background()
	tk.ExecuteJSON(ctx, "bash", []byte(`{"command": "true"}`))
	tk.ExecuteJSON(ctx, "bash", []byte(`{"command`))
	tk.ExecuteJSON(ctx, "bsah", []byte(`{}`))
	// Output:
	// bash {"command": "true"}: isError=false
	// bash {"command: isError=true
	// bsah {}: isError=true
}

// Go code calls a tool with structs instead of maps.
func Example_typedCalls() {
	tk, _ := builtins.New(builtins.Config{})
	defer tk.Close()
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
	defer tk.Close()
	ctx := context.Background()
	args := tools.QuestionArgs{Questions: []tools.Question{{Question: "Which port?", Options: []string{"80", "8080"}}}}

	res, _ := tools.CallQuestion(ctx, tk, args)
	fmt.Println(res.Metadata.Pending.Prompt)
	answer := tool.Answer{ID: res.Metadata.Pending.ID, OK: true, Data: map[string]any{"port": "8080"}}
	res, _ = tools.CallQuestion(tool.WithAnswer(ctx, answer), tk, args)
	fmt.Println(res.Text)
	// Output:
	// Which port? (options: 80, 8080)
	// {"port":"8080"}
}
