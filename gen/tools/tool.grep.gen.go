// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// GrepName is the name of the grep tool.
const GrepName = "grep"

// GrepArgs holds the arguments of grep.
type GrepArgs struct {
	// The regular expression, matched against each line.
	Pattern string `json:"pattern"`
	// The folder or file to search. Without it: the base folder.
	Path *string `json:"path,omitzero"`
	// A glob that files must match, such as *.go.
	Include *string `json:"include,omitzero"`
	// How many matching lines to return at most.
	Limit *int `json:"limit,omitzero"`
	// How many lines to show before and after each match.
	Context *int `json:"context,omitzero"`
	// How many lines to show before each match, instead of context.
	Before *int `json:"before,omitzero"`
	// How many lines to show after each match, instead of context.
	After *int `json:"after,omitzero"`
}

// LimitOrDefault returns Limit, or 100 if it is absent.
func (v GrepArgs) LimitOrDefault() int {
	if v.Limit == nil {
		return 100
	}
	return *v.Limit
}

func decodeGrepArgs(value any, path string, on Switches) (v GrepArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Pattern = decode.Required(o, "pattern", decode.NonEmptyString)
	v.Path = decode.Optional(o, "path", decode.String)
	v.Include = decode.Optional(o, "include", decode.String)
	v.Limit = decode.Optional(o, "limit", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Context = decode.Optional(o, "context", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Before = decode.Optional(o, "before", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.After = decode.Optional(o, "after", decode.Number(-decode.Unbounded, decode.Unbounded))
	o.RefuseRest()
	return v, o.Fault()
}

func (v GrepArgs) encode() map[string]any {
	m := map[string]any{}
	m["pattern"] = v.Pattern
	if v.Path != nil {
		m["path"] = *v.Path
	}
	if v.Include != nil {
		m["include"] = *v.Include
	}
	if v.Limit != nil {
		m["limit"] = *v.Limit
	}
	if v.Context != nil {
		m["context"] = *v.Context
	}
	if v.Before != nil {
		m["before"] = *v.Before
	}
	if v.After != nil {
		m["after"] = *v.After
	}
	return m
}

// GrepMetadata is what a result of grep tells the host.
type GrepMetadata struct {
	// How many matches the output has.
	Count *int `json:"count,omitzero"`
	// True when limit cut the output; otherwise absent.
	Truncated *bool `json:"truncated,omitzero"`
	// With truncated: how many matches there are.
	Total *int `json:"total,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeGrepMetadata(value any, path string) (v GrepMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Count = decode.Optional(o, "count", decode.Integer(0, decode.Unbounded))
	v.Truncated = decode.Optional(o, "truncated", decode.Bool)
	v.Total = decode.Optional(o, "total", decode.Integer(1, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v GrepMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Count != nil {
		m["count"] = *v.Count
	}
	if v.Truncated != nil {
		m["truncated"] = *v.Truncated
	}
	if v.Total != nil {
		m["total"] = *v.Total
	}
	return m
}

// GrepResult is a result of grep.
type GrepResult = tool.Output[GrepMetadata]

// GrepHandler implements the grep tool, which is described to a model as
// follows.
//
// Search the contents of files with a regular expression. Prints
// path:line:text, sorted by path. Skips .git and node_modules.
type GrepHandler interface {
	// Grep is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Grep(ctx context.Context, in GrepArgs) (GrepResult, error)
}

// NewGrep returns the grep tool, which checks its arguments and then calls h.
func NewGrep(h GrepHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (GrepArgs, error) {
		in, fault := decodeGrepArgs(args, "", on)
		return in, refusal(GrepName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Search the contents of files with a regular expression. Prints path:line:text, sorted by path. Skips .git and node_modules.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfGrep, map[string]bool{}),
		Name:        GrepName,
		Run:         runFunc(GrepName, parse, h.Grep),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfGrep = `{
	"additionalProperties": false,
	"properties": {
		"after": {
			"description": "How many lines to show after each match, instead of context.",
			"type": "number"
		},
		"before": {
			"description": "How many lines to show before each match, instead of context.",
			"type": "number"
		},
		"context": {
			"description": "How many lines to show before and after each match.",
			"type": "number"
		},
		"include": {
			"description": "A glob that files must match, such as *.go.",
			"type": "string"
		},
		"limit": {
			"description": "How many matching lines to return at most. Default: 100.",
			"type": "number"
		},
		"path": {
			"description": "The folder or file to search. Without it: the base folder.",
			"type": "string"
		},
		"pattern": {
			"description": "The regular expression, matched against each line.",
			"type": "string"
		}
	},
	"required": [
		"pattern"
	],
	"type": "object"
}`

// CallGrep calls the grep tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallGrep(ctx context.Context, tk *tool.Toolkit, in GrepArgs) (GrepResult, error) {
	return call(ctx, tk, GrepName, in, decodeGrepMetadata)
}

// GrepLines returns a successful result of grep with this text:
//
//	"{lines}"
//
// The matching lines and their context; empty without a match.
func GrepLines(lines string) GrepResult {
	return GrepResult{Text: lines}
}

// GrepInvalidRegex returns an error result of grep with this text:
//
//	"grep: invalid regex: {cause}"
//
// The pattern does not compile.
func GrepInvalidRegex(cause string) GrepResult {
	return GrepResult{
		IsError: true,
		Text:    "grep: invalid regex: " + cause,
	}
}

// GrepMatchText returns this part of an output:
//
//	"{path}:{line}:{text}"
//
// A matching line.
func GrepMatchText(path string, line int, text string) string {
	return path + ":" + strconv.Itoa(line) + ":" + text
}

// GrepContextText returns this part of an output:
//
//	"{path}-{line}-{text}"
//
// A line of context.
func GrepContextText(path string, line int, text string) string {
	return path + "-" + strconv.Itoa(line) + "-" + text
}

// GrepSeparatorText returns this part of an output:
//
//	"--"
//
// Stands on a line between groups that do not touch.
func GrepSeparatorText() string {
	return "--"
}

// GrepBinaryText returns this part of an output:
//
//	"[binary file matches]"
//
// Stands for the text of the first match in a binary file.
func GrepBinaryText() string {
	return "[binary file matches]"
}

// GrepCutText returns this part of an output:
//
//	"{text} [... {characters} characters cut]"
//
// A line of more than 2000 characters.
func GrepCutText(text string, characters int) string {
	return text + " [... " + strconv.Itoa(characters) + " characters cut]"
}
