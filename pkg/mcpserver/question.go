package mcpserver

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/tool"
)

// formKey names our form among a request's inputs.
const formKey = "questions"

// pendingQuestions returns the questions that a result waits to have answered.
func pendingQuestions(result tool.Result) (pending tools.QuestionMetadataPending, ok bool) {
	if !result.IsError {
		return pending, false
	}
	// Metadata is untyped, so the way to the typed form leads through JSON.
	data, err := json.Marshal(result.Metadata["pending"])
	if err != nil {
		return pending, false
	}
	if err := json.Unmarshal(data, &pending); err != nil {
		return pending, false
	}
	isQuestion := pending.Kind == tools.QuestionMetadataPendingKindQuestion
	return pending, isQuestion && len(pending.Data.Questions) > 0
}

func canShowForms(request *mcp.CallToolRequest) bool {
	capabilities := request.ClientCapabilities()
	if capabilities == nil || capabilities.Elicitation == nil {
		return false
	}
	modes := capabilities.Elicitation
	// A client that names no mode takes forms.
	if modes.Form == nil && modes.URL == nil {
		return true
	}
	return modes.Form != nil
}

// formFor returns a form with one field for each question.
func formFor(pending tools.QuestionMetadataPending) *mcp.ElicitParams {
	questions := pending.Data.Questions
	fields := map[string]any{}
	for i, q := range questions {
		field := map[string]any{"type": "string"}
		if len(q.Options) > 0 {
			field["enum"] = q.Options
			if args.Value(q.Multiple) {
				field = map[string]any{"type": "array", "items": field}
			}
		}
		field["title"] = cmp.Or(args.Value(q.Header), q.Question)
		field["description"] = q.Question
		fields[fieldName(i, len(questions))] = field
	}
	return &mcp.ElicitParams{
		Mode:            "form",
		Message:         pending.Prompt,
		RequestedSchema: map[string]any{"type": "object", "properties": fields},
	}
}

// fieldName gives q1, q2 and so on, or q01 from ten questions on. A form's fields
// are sent in the order of their names, and q10 would come before q2.
func fieldName(index, count int) string {
	digits := len(strconv.Itoa(count))
	return fmt.Sprintf("q%0*d", digits, index+1)
}

// answerFrom turns the user's response to the form into the tool's answer.
func answerFrom(pending tools.QuestionMetadataPending, response *mcp.ElicitResult) tool.Answer {
	if response.Action != "accept" {
		return tool.Answer{ID: pending.ID, Data: map[string]any{"declined": true}}
	}
	questions := pending.Data.Questions
	var answers []any
	for i, q := range questions {
		answers = append(answers, map[string]any{
			"question": q.Question,
			"answer":   response.Content[fieldName(i, len(questions))],
		})
	}
	return tool.Answer{ID: pending.ID, OK: true, Data: map[string]any{"answers": answers}}
}
