// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// GlobName is the name of the glob tool.
const GlobName = "glob"

// GlobArgs holds the arguments of glob.
type GlobArgs struct {
	// The glob, with *, **, ?, {a,b} and [a-z].
	Pattern string `json:"pattern"`
	// The folder to search. Without it: the base folder.
	Path *string `json:"path,omitzero"`
	// How many paths to return at most.
	Limit *int `json:"limit,omitzero"`
}

// LimitOrDefault returns Limit, or 100 if it is absent.
func (v GlobArgs) LimitOrDefault() int {
	if v.Limit == nil {
		return 100
	}
	return *v.Limit
}

func decodeGlobArgs(value any, path string, on Switches) (v GlobArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Pattern = decode.Required(o, "pattern", decode.NonEmptyString)
	v.Path = decode.Optional(o, "path", decode.String)
	v.Limit = decode.Optional(o, "limit", decode.Number(-decode.Unbounded, decode.Unbounded))
	o.RefuseRest()
	return v, o.Fault()
}

func (v GlobArgs) encode() map[string]any {
	m := map[string]any{}
	m["pattern"] = v.Pattern
	if v.Path != nil {
		m["path"] = *v.Path
	}
	if v.Limit != nil {
		m["limit"] = *v.Limit
	}
	return m
}

// GlobMetadata is what a result of glob tells the host.
type GlobMetadata struct {
	// How many paths the output has.
	Count *int `json:"count,omitzero"`
	// True when limit cut the output; otherwise absent.
	Truncated *bool `json:"truncated,omitzero"`
	// With truncated: how many paths there are.
	Total *int `json:"total,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeGlobMetadata(value any, path string) (v GlobMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Count = decode.Optional(o, "count", decode.Integer(0, decode.Unbounded))
	v.Truncated = decode.Optional(o, "truncated", decode.Bool)
	v.Total = decode.Optional(o, "total", decode.Integer(1, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v GlobMetadata) encode() map[string]any {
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

// GlobResult is a result of glob.
type GlobResult = tool.Output[GlobMetadata]

// GlobHandler implements the glob tool, which is described to a model as
// follows.
//
// List the files whose path matches a glob, sorted. A glob without / is
// matched against base names. Skips .git and node_modules.
type GlobHandler interface {
	// Glob is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Glob(ctx context.Context, in GlobArgs) (GlobResult, error)
}

// NewGlob returns the glob tool, which checks its arguments and then calls h.
func NewGlob(h GlobHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (GlobArgs, error) {
		in, fault := decodeGlobArgs(args, "", on)
		return in, refusal(GlobName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "List the files whose path matches a glob, sorted. A glob without / is matched against base names. Skips .git and node_modules.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfGlob, map[string]bool{}),
		Name:        GlobName,
		Run:         runFunc(GlobName, parse, h.Glob),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfGlob = `{
	"additionalProperties": false,
	"properties": {
		"limit": {
			"description": "How many paths to return at most. Default: 100.",
			"type": "number"
		},
		"path": {
			"description": "The folder to search. Without it: the base folder.",
			"type": "string"
		},
		"pattern": {
			"description": "The glob, with *, **, ?, {a,b} and [a-z].",
			"type": "string"
		}
	},
	"required": [
		"pattern"
	],
	"type": "object"
}`

// CallGlob calls the glob tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallGlob(ctx context.Context, tk *tool.Toolkit, in GlobArgs) (GlobResult, error) {
	return call(ctx, tk, GlobName, in, decodeGlobMetadata)
}

// GlobPaths returns a successful result of glob with this text:
//
//	"{paths}"
//
// One path a line; empty without a match.
func GlobPaths(paths string) GlobResult {
	return GlobResult{Text: paths}
}
