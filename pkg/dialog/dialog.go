// Package dialog implements question and todowrite, the tools through which a
// model addresses its user.
//
// A call of question comes back as an error with a pending request in its
// metadata. The host asks the user, and repeats the call with a context from
// [tool.WithAnswer].
package dialog

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/tool"
)

// Handler implements the dialog tools. It keeps no state.
type Handler struct{}

// Question implements [tools.QuestionHandler].
func (Handler) Question(ctx context.Context, in tools.QuestionArgs) (tools.QuestionResult, error) {
	if answer, answered := tool.AnswerFrom(ctx); answered {
		if answer.Data == nil {
			answer.Data = map[string]any{}
		}
		var data strings.Builder
		encoder := json.NewEncoder(&data)
		encoder.SetEscapeHTML(false)
		err := encoder.Encode(answer.Data)
		return tools.QuestionAnswered(strings.TrimSuffix(data.String(), "\n")), err
	}
	lines := make([]string, len(in.Questions))
	for i, q := range in.Questions {
		if lines[i] = q.Question; len(q.Options) > 0 {
			lines[i] = tools.QuestionOptionsText(q.Question, strings.Join(q.Options, ", "))
		}
	}
	prompt := strings.Join(lines, "\n")
	return tools.QuestionUnanswered(prompt).With(tools.QuestionMetadata{Pending: &tools.QuestionMetadataPending{
		ID:     rand.Text(),
		Kind:   tools.QuestionMetadataPendingKindQuestion,
		Prompt: prompt,
		Data:   tools.QuestionMetadataPendingData{Questions: in.Questions},
	}}), nil
}

// Todowrite implements [tools.TodowriteHandler].
func (Handler) Todowrite(_ context.Context, in tools.TodowriteArgs) (tools.TodowriteResult, error) {
	metadata := tools.TodowriteMetadata{Todos: in.Todos}
	if len(in.Todos) == 0 {
		return tools.TodowriteEmpty().With(metadata), nil
	}
	lines := make([]string, len(in.Todos))
	for i, todo := range in.Todos {
		if lines[i] = tools.TodowriteOpenText(todo.Text); todo.Completed {
			lines[i] = tools.TodowriteDoneText(todo.Text)
		}
	}
	return tools.TodowriteList(strings.Join(lines, "\n")).With(metadata), nil
}
