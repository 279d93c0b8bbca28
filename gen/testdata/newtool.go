// This program compiles only against a spec with the tool on_windows.
package main

import (
	"context"
	"fmt"

	"github.com/toolparity/toolparity/gen/tools"
)

// released stands for a user's type from before the tool was added.
type released struct{ tools.Handlers }

type upgraded struct{ released }

func (upgraded) OnWindows(context.Context, tools.OnWindowsArgs) (tools.OnWindowsResult, error) {
	return tools.OnWindowsResult{}, nil
}

func main() {
	without := tools.Register(released{}, tools.Switches{})
	with := tools.Register(upgraded{}, tools.Switches{})
	fmt.Printf("%d tools without its handler, %d with it\n", len(without), len(with))
}
