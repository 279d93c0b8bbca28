// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// WriteName is the name of the write tool.
const WriteName = "write"

// WriteArgs holds the arguments of write.
type WriteArgs struct {
	// The file to write.
	Path string `json:"path"`
	// Its new content.
	Content string `json:"content"`
}

func decodeWriteArgs(value any, path string, on Switches) (v WriteArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Path = decode.Required(o, "path", decode.NonEmptyString)
	v.Content = decode.Required(o, "content", decode.String)
	o.RefuseRest()
	return v, o.Fault()
}

func (v WriteArgs) encode() map[string]any {
	m := map[string]any{}
	m["path"] = v.Path
	m["content"] = v.Content
	return m
}

// WriteMetadata is what a result of write tells the host.
type WriteMetadata struct {
	// The size of the content in UTF-8.
	Bytes *int `json:"bytes,omitzero"`
	// The files that the call changed.
	Files []FileChange `json:"files,omitzero"`
	// The change as a unified diff, with paths relative to baseDir.
	Diff *string `json:"diff,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeWriteMetadata(value any, path string) (v WriteMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Bytes = decode.Optional(o, "bytes", decode.Integer(0, decode.Unbounded))
	v.Files = decode.OrZero(o, "files", decode.Slice(decodeFileChange))
	v.Diff = decode.Optional(o, "diff", decode.String)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v WriteMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Bytes != nil {
		m["bytes"] = *v.Bytes
	}
	if v.Files != nil {
		m["files"] = encodeSlice(encodeStruct[FileChange])(v.Files)
	}
	if v.Diff != nil {
		m["diff"] = *v.Diff
	}
	return m
}

// WriteResult is a result of write.
type WriteResult = tool.Output[WriteMetadata]

// WriteHandler implements the write tool, which is described to a model as
// follows.
//
// Create a file or replace its whole content. Missing parent folders are
// created.
type WriteHandler interface {
	// Write is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Write(ctx context.Context, in WriteArgs) (WriteResult, error)
}

// NewWrite returns the write tool, which checks its arguments and then calls
// h.
func NewWrite(h WriteHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (WriteArgs, error) {
		in, fault := decodeWriteArgs(args, "", on)
		return in, refusal(WriteName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Create a file or replace its whole content. Missing parent folders are created.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: inputSchema(schemaOfWrite, map[string]bool{}),
		Name:        WriteName,
		Run:         runFunc(WriteName, parse, h.Write),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfWrite = `{
	"additionalProperties": false,
	"properties": {
		"content": {
			"description": "Its new content.",
			"type": "string"
		},
		"path": {
			"description": "The file to write.",
			"type": "string"
		}
	},
	"required": [
		"path",
		"content"
	],
	"type": "object"
}`

// CallWrite calls the write tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallWrite(ctx context.Context, tk *tool.Toolkit, in WriteArgs) (WriteResult, error) {
	return call(ctx, tk, WriteName, in, decodeWriteMetadata)
}

// WriteWrote returns a successful result of write with this text:
//
//	"Wrote {bytes} bytes to {path}"
//
// The file was written.
func WriteWrote(bytes int, path string) WriteResult {
	return WriteResult{Text: "Wrote " + strconv.Itoa(bytes) + " bytes to " + path}
}
