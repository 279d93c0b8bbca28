package wrongport

import (
	"context"
	"regexp"

	"github.com/toolparity/toolparity/pkg/tool"
)

var startOfOperation = regexp.MustCompile(`(?m)^\*\*\* (Add|Update|Delete) File: `)

// patchInPieces reports as the right tool does, but when a patch fails, its
// first operation has been written all the same.
func patchInPieces(right tool.Tool) tool.Tool {
	wrong := right
	wrong.Run = func(ctx context.Context, args map[string]any) tool.Result {
		result := right.Execute(ctx, args)
		patch, _ := args["patchText"].(string)
		if first, ok := onlyFirstOperation(patch); ok && result.IsError {
			right.Execute(ctx, map[string]any{"patchText": first})
		}
		return result
	}
	return wrong
}

// onlyFirstOperation returns false for a patch without a second operation.
func onlyFirstOperation(patch string) (string, bool) {
	starts := startOfOperation.FindAllStringIndex(patch, 2)
	if len(starts) < 2 {
		return "", false
	}
	startOfSecond := starts[1][0]
	return patch[:startOfSecond] + "*** End Patch", true
}
