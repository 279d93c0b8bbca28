// Package dialog implements question and todowrite, the tools through which a
// model addresses its user.
//
// Neither tool waits for the user, or remembers anything:
//
//   - A call of question comes back as an error with a pending request in its
//     metadata. The host asks the user, and repeats the call with a context from
//     [tool.WithAnswer]. That second call gives the model the answer.
//   - A call of todowrite holds the whole list. It comes back as text for the
//     model, and in the metadata for the host to show.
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
	if answer, ok := tool.AnswerFrom(ctx); ok {
		return answered(answer)
	}
	return unanswered(in), nil
}

// answered gives the model the user's answer, as JSON.
func answered(answer tool.Answer) (tools.QuestionResult, error) {
	if answer.Data == nil {
		answer.Data = map[string]any{} // "{}" rather than "null"
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(answer.Data); err != nil {
		return tools.QuestionResult{}, err
	}
	return tools.QuestionAnswered(strings.TrimSuffix(encoded.String(), "\n")), nil
}

// unanswered tells the host what to ask the user.
func unanswered(in tools.QuestionArgs) tools.QuestionResult {
	lines := make([]string, len(in.Questions))
	for i, q := range in.Questions {
		if len(q.Options) == 0 {
			lines[i] = q.Question
		} else {
			lines[i] = tools.QuestionOptionsText(q.Question, strings.Join(q.Options, ", "))
		}
	}
	prompt := strings.Join(lines, "\n")
	pending := &tools.QuestionMetadataPending{
		ID:     rand.Text(),
		Kind:   tools.QuestionMetadataPendingKindQuestion,
		Prompt: prompt,
		Data:   tools.QuestionMetadataPendingData{Questions: in.Questions},
	}
	return tools.QuestionUnanswered(prompt).With(tools.QuestionMetadata{Pending: pending})
}

// Todowrite implements [tools.TodowriteHandler].
func (Handler) Todowrite(_ context.Context, in tools.TodowriteArgs) (tools.TodowriteResult, error) {
	metadata := tools.TodowriteMetadata{Todos: in.Todos}
	if len(in.Todos) == 0 {
		return tools.TodowriteEmpty().With(metadata), nil
	}
	lines := make([]string, len(in.Todos))
	for i, todo := range in.Todos {
		if todo.Completed {
			lines[i] = tools.TodowriteDoneText(todo.Text)
		} else {
			lines[i] = tools.TodowriteOpenText(todo.Text)
		}
	}
	return tools.TodowriteList(strings.Join(lines, "\n")).With(metadata), nil
}
