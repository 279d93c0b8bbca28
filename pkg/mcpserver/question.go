package mcpserver

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/tool"
)

const elicitationKey = "questions"

func pendingQuestions(res tool.Result) (pending tools.QuestionMetadataPending, ok bool) {
	data, err := json.Marshal(res.Metadata["pending"])
	ok = res.IsError && err == nil && json.Unmarshal(data, &pending) == nil
	return pending, ok && pending.Kind == tools.QuestionMetadataPendingKindQuestion && len(pending.Data.Questions) > 0
}

// canElicit is true for a client that takes forms, as one that names no mode does.
func canElicit(request *mcp.CallToolRequest) bool {
	c := request.ClientCapabilities()
	return c != nil && c.Elicitation != nil && (c.Elicitation.Form != nil || c.Elicitation.URL == nil)
}

// field pads the number, since a form's fields are sent in the order of their names.
func field(i, count int) string { return fmt.Sprintf("q%0*d", len(fmt.Sprint(count)), i+1) }

func elicitation(pending tools.QuestionMetadataPending) *mcp.ElicitParams {
	properties := map[string]any{}
	for i, q := range pending.Data.Questions {
		property := map[string]any{"type": "string"}
		if len(q.Options) > 0 {
			if property["enum"] = q.Options; args.Value(q.Multiple) {
				property = map[string]any{"type": "array", "items": property}
			}
		}
		property["title"], property["description"] = cmp.Or(args.Value(q.Header), q.Question), q.Question
		properties[field(i, len(pending.Data.Questions))] = property
	}
	return &mcp.ElicitParams{Mode: "form", Message: pending.Prompt, RequestedSchema: map[string]any{"type": "object", "properties": properties}}
}

func answer(pending tools.QuestionMetadataPending, response *mcp.ElicitResult) tool.Answer {
	if response.Action != "accept" {
		return tool.Answer{ID: pending.ID, Data: map[string]any{"declined": true}}
	}
	var answers []any
	for i, q := range pending.Data.Questions {
		answers = append(answers, map[string]any{"question": q.Question, "answer": response.Content[field(i, len(pending.Data.Questions))]})
	}
	return tool.Answer{ID: pending.ID, OK: true, Data: map[string]any{"answers": answers}}
}
