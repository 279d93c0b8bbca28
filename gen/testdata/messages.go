// This program compiles only against the spec of grownSpec.
package main

import (
	"context"
	"fmt"

	"github.com/toolparity/toolparity/gen/tools"
)

type handler struct{}

func (handler) Bash(context.Context, tools.BashArgs) (tools.BashResult, error) {
	// The template has its placeholders the other way round, and this still compiles.
	return tools.BashTimedOut(7, "out").WithNotice(tools.CutNotice(3)), nil
}

func main() {
	bash := tools.NewBash(handler{}, tools.Switches{})
	fmt.Println(bash.Execute(context.Background(), map[string]any{"command": "x"}).Output)

	bash = tools.DescribeBashTimeout(tools.DescribeBashInShell(bash, "zsh"), 9)
	timeout := bash.InputSchema["properties"].(map[string]any)["timeout"].(map[string]any)
	fmt.Println(bash.Description, "|", timeout["description"])
}
