// This program compiles only against the spec of grownSpec.
package main

import (
	"context"
	"fmt"

	"github.com/toolparity/toolparity/gen/tools"
)

type handler struct{}

func (handler) Bash(_ context.Context, in tools.BashArgs) (tools.BashResult, error) {
	return tools.BashSucceeded(fmt.Sprintln(in.NiceOrDefault(), *in.Mode, in.Mounts[0].Type)), nil
}

func main() {
	bash := tools.NewBash(handler{}, tools.Switches{})
	mounts := []map[string]bool{{"type": true}}
	fmt.Print(bash.Execute(context.Background(), map[string]any{"command": "x", "mode": tools.BashModeDryRun, "mounts": mounts}).Output)
	for _, args := range []map[string]any{{"nice": 20}, {"mode": "wet"}, {"mounts": []any{map[string]any{}}}} {
		args["command"] = "x"
		fmt.Println(bash.Execute(context.Background(), args).Output)
	}
}
