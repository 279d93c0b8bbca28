package wrongport

import (
	"context"
	"regexp"

	"github.com/toolparity/toolparity/pkg/tool"
)

var operation = regexp.MustCompile(`(?m)^\*\*\* (Add|Update|Delete) File: `)

// patchInPieces reports as the right tool does, but when a patch fails, its
// first operation has been written all the same.
func patchInPieces(right tool.Tool) tool.Tool {
	wrong := right
	wrong.Run = func(ctx context.Context, args map[string]any) tool.Result {
		res := right.Execute(ctx, args)
		text, _ := args["patchText"].(string)
		if starts := operation.FindAllStringIndex(text, 2); res.IsError && len(starts) == 2 {
			right.Execute(ctx, map[string]any{"patchText": text[:starts[1][0]] + "*** End Patch"})
		}
		return res
	}
	return wrong
}
