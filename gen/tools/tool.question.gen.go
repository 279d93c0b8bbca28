// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// QuestionName is the name of the question tool.
const QuestionName = "question"

// QuestionArgs holds the arguments of question.
type QuestionArgs struct {
	// What to ask.
	Questions []Question `json:"questions"`
}

func decodeQuestionArgs(value any, path string, on Switches) (v QuestionArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Questions = decode.Required(o, "questions", decode.Slice(decodeQuestion))
	o.RefuseRest()
	return v, o.Fault()
}

func (v QuestionArgs) encode() map[string]any {
	m := map[string]any{}
	m["questions"] = encodeSlice(encodeStruct[Question])(v.Questions)
	return m
}

// QuestionMetadataPendingKind is the type of [QuestionMetadataPending.Kind].
//
// The kind of request.
type QuestionMetadataPendingKind string

// These are the values of [QuestionMetadataPendingKind].
const (
	QuestionMetadataPendingKindQuestion QuestionMetadataPendingKind = "question"
)

var decodeQuestionMetadataPendingKind = decode.Enum(QuestionMetadataPendingKindQuestion)

// QuestionMetadataPendingData is the type of [QuestionMetadataPending.Data].
//
// What was asked.
type QuestionMetadataPendingData struct {
	// The questions as they were given.
	Questions []Question `json:"questions"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeQuestionMetadataPendingData(value any, path string) (v QuestionMetadataPendingData, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Questions = decode.Required(o, "questions", decode.Slice(decodeQuestion))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v QuestionMetadataPendingData) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["questions"] = encodeSlice(encodeStruct[Question])(v.Questions)
	return m
}

// QuestionMetadataPending is the type of [QuestionMetadata.Pending].
//
// The request that the host must have answered before it calls again.
type QuestionMetadataPending struct {
	// Identifies the request.
	ID string `json:"id"`
	// The kind of request.
	Kind QuestionMetadataPendingKind `json:"kind"`
	// The questions as text.
	Prompt string `json:"prompt"`
	// What was asked.
	Data QuestionMetadataPendingData `json:"data"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeQuestionMetadataPending(value any, path string) (v QuestionMetadataPending, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	v.Kind = decode.Required(o, "kind", decodeQuestionMetadataPendingKind)
	v.Prompt = decode.Required(o, "prompt", decode.String)
	v.Data = decode.Required(o, "data", decodeQuestionMetadataPendingData)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v QuestionMetadataPending) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["id"] = v.ID
	m["kind"] = encodeEnum[QuestionMetadataPendingKind](v.Kind)
	m["prompt"] = v.Prompt
	m["data"] = encodeStruct[QuestionMetadataPendingData](v.Data)
	return m
}

// QuestionMetadata is what a result of question tells the host.
type QuestionMetadata struct {
	// The request that the host must have answered before it calls again.
	Pending *QuestionMetadataPending `json:"pending,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeQuestionMetadata(value any, path string) (v QuestionMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Pending = decode.Optional(o, "pending", decodeQuestionMetadataPending)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v QuestionMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Pending != nil {
		m["pending"] = encodeStruct[QuestionMetadataPending](*v.Pending)
	}
	return m
}

// QuestionResult is a result of question.
type QuestionResult = tool.Output[QuestionMetadata]

// QuestionHandler implements the question tool, which is described to a model
// as follows.
//
// Ask the user one or more questions, and get their answers.
type QuestionHandler interface {
	// Question is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	Question(ctx context.Context, in QuestionArgs) (QuestionResult, error)
}

// NewQuestion returns the question tool, which checks its arguments and then
// calls h.
func NewQuestion(h QuestionHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (QuestionArgs, error) {
		in, fault := decodeQuestionArgs(args, "", on)
		return in, refusal(QuestionName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Ask the user one or more questions, and get their answers.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfQuestion, map[string]bool{}),
		Name:        QuestionName,
		Run:         runFunc(QuestionName, parse, h.Question),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfQuestion = `{
	"additionalProperties": false,
	"properties": {
		"questions": {
			"description": "What to ask.",
			"items": {
				"description": "One question.",
				"properties": {
					"header": {
						"description": "A short label for it.",
						"type": "string"
					},
					"multiple": {
						"description": "Whether several options may be chosen.",
						"type": "boolean"
					},
					"options": {
						"description": "Answers to choose from.",
						"items": {
							"type": "string"
						},
						"type": "array"
					},
					"question": {
						"description": "The question, in full.",
						"type": "string"
					}
				},
				"required": [
					"question"
				],
				"type": "object"
			},
			"type": "array"
		}
	},
	"required": [
		"questions"
	],
	"type": "object"
}`

// CallQuestion calls the question tool of tk. If the tool fails, the result
// has IsError set. An error means that tk has no such tool, or that the
// result's metadata does not fit the spec.
func CallQuestion(ctx context.Context, tk *tool.Toolkit, in QuestionArgs) (QuestionResult, error) {
	return call(ctx, tk, QuestionName, in, decodeQuestionMetadata)
}

// QuestionUnanswered returns an error result of question with this text:
//
//	"{prompt}"
//
// There is no answer yet: one line for each question.
func QuestionUnanswered(prompt string) QuestionResult {
	return QuestionResult{
		IsError: true,
		Text:    prompt,
	}
}

// QuestionAnswered returns a successful result of question with this text:
//
//	"{json}"
//
// The answer's data as JSON.
func QuestionAnswered(json string) QuestionResult {
	return QuestionResult{Text: json}
}

// QuestionOptionsText returns this part of an output:
//
//	"{question} (options: {options})"
//
// A question that has options.
func QuestionOptionsText(question string, options string) string {
	return question + " (options: " + options + ")"
}
