package builtins

import (
	"context"
	"strings"

	"github.com/toolparity/toolparity/pkg/tool"
)

// A handler sees only calls with right arguments. The two functions here must also
// act on the others, so they wrap the tool from outside its argument check.

// withShellInMetadata makes bash name its shell to the toolkit and in every result.
func withShellInMetadata(bash tool.Tool, shell []string) tool.Tool {
	run := bash.Run
	bash.Shell = shell
	bash.Run = func(ctx context.Context, args map[string]any) tool.Result {
		result := run(ctx, args)
		if result.Metadata == nil { // the command did not start
			result.Metadata = map[string]any{"shell": strings.Join(shell, " ")}
		}
		return result
	}
	return bash
}

// acceptingBareAnswer lets a host hand in the answer to a question without
// repeating the arguments, since it may have kept only the pending request.
func acceptingBareAnswer(question tool.Tool) tool.Tool {
	check := question.Check
	question.Check = func(ctx context.Context, args map[string]any) error {
		return check(ctx, questionArguments(ctx, args))
	}
	run := question.Run
	question.Run = func(ctx context.Context, args map[string]any) tool.Result {
		return run(ctx, questionArguments(ctx, args))
	}
	return question
}

// questionArguments fills in the required argument where an answer came alone.
func questionArguments(ctx context.Context, given map[string]any) map[string]any {
	if _, answered := tool.AnswerFrom(ctx); answered && len(given) == 0 {
		return map[string]any{"questions": []any{}}
	}
	return given
}
