// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// ReadName is the name of the read tool.
const ReadName = "read"

// ReadArgs holds the arguments of read.
type ReadArgs struct {
	// The file to read.
	Path string `json:"path"`
	// The first line to return, counting from 1.
	Offset *int `json:"offset,omitzero"`
	// How many lines to return at most.
	Limit *int `json:"limit,omitzero"`
}

func decodeReadArgs(value any, path string, on Switches) (v ReadArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Path = decode.Required(o, "path", decode.NonEmptyString)
	v.Offset = decode.Optional(o, "offset", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Limit = decode.Optional(o, "limit", decode.Number(-decode.Unbounded, decode.Unbounded))
	o.RefuseRest()
	return v, o.Fault()
}

func (v ReadArgs) encode() map[string]any {
	m := map[string]any{}
	m["path"] = v.Path
	if v.Offset != nil {
		m["offset"] = *v.Offset
	}
	if v.Limit != nil {
		m["limit"] = *v.Limit
	}
	return m
}

// ReadMetadata is what a result of read tells the host.
type ReadMetadata struct {
	// True when lines follow the window; otherwise absent.
	Truncated *bool `json:"truncated,omitzero"`
	// With truncated: how many lines the file has.
	TotalLines *int `json:"totalLines,omitzero"`
	// With truncated: the offset that continues the window.
	NextOffset *int `json:"nextOffset,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeReadMetadata(value any, path string) (v ReadMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Truncated = decode.Optional(o, "truncated", decode.Bool)
	v.TotalLines = decode.Optional(o, "totalLines", decode.Integer(0, decode.Unbounded))
	v.NextOffset = decode.Optional(o, "nextOffset", decode.Integer(1, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v ReadMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Truncated != nil {
		m["truncated"] = *v.Truncated
	}
	if v.TotalLines != nil {
		m["totalLines"] = *v.TotalLines
	}
	if v.NextOffset != nil {
		m["nextOffset"] = *v.NextOffset
	}
	return m
}

// ReadResult is a result of read.
type ReadResult = tool.Output[ReadMetadata]

// ReadHandler implements the read tool, which is described to a model as
// follows.
//
// Read a file. Text comes back unchanged, whole or as a window of lines.
// Images, PDFs and audio come back as attachments.
type ReadHandler interface {
	// Read is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Read(ctx context.Context, in ReadArgs) (ReadResult, error)
}

// NewRead returns the read tool, which checks its arguments and then calls h.
func NewRead(h ReadHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (ReadArgs, error) {
		in, fault := decodeReadArgs(args, "", on)
		return in, refusal(ReadName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Read a file. Text comes back unchanged, whole or as a window of lines. Images, PDFs and audio come back as attachments.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfRead, map[string]bool{}),
		Name:        ReadName,
		Run:         runFunc(ReadName, parse, h.Read),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfRead = `{
	"additionalProperties": false,
	"properties": {
		"limit": {
			"description": "How many lines to return at most.",
			"type": "number"
		},
		"offset": {
			"description": "The first line to return, counting from 1.",
			"type": "number"
		},
		"path": {
			"description": "The file to read.",
			"type": "string"
		}
	},
	"required": [
		"path"
	],
	"type": "object"
}`

// CallRead calls the read tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallRead(ctx context.Context, tk *tool.Toolkit, in ReadArgs) (ReadResult, error) {
	return call(ctx, tk, ReadName, in, decodeReadMetadata)
}

// ReadText returns a successful result of read with this text:
//
//	"{text}"
//
// The text of the file, or of the window.
func ReadText(text string) ReadResult {
	return ReadResult{Text: text}
}

// ReadMedia returns a successful result of read with this text:
//
//	"{path} ({mime}, {bytes} bytes)"
//
// A media file, whose content is in a part.
func ReadMedia(path string, mime string, bytes int) ReadResult {
	return ReadResult{Text: path + " (" + mime + ", " + strconv.Itoa(bytes) + " bytes)"}
}
