package builtins

import (
	"context"
	"strings"

	"github.com/toolparity/toolparity/pkg/tool"
)

// These two rules also cover calls that the check of arguments refuses, so no
// handler can keep them.

// namingShell makes bash name its shell to the toolkit and in every result.
func namingShell(bash tool.Tool, shell []string) tool.Tool {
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

// answerableWithoutQuestions lets a host that has kept only the pending request
// hand in its answer.
func answerableWithoutQuestions(question tool.Tool) tool.Tool {
	run := question.Run
	question.Run = func(ctx context.Context, args map[string]any) tool.Result {
		if _, answered := tool.AnswerFrom(ctx); answered && len(args) == 0 {
			args = map[string]any{"questions": []any{}}
		}
		return run(ctx, args)
	}
	return question
}
