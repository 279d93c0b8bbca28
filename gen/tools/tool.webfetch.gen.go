// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// WebfetchName is the name of the webfetch tool.
const WebfetchName = "webfetch"

// WebfetchFormat is the type of [WebfetchArgs.Format].
//
// The form of the result.
type WebfetchFormat string

// These are the values of [WebfetchFormat].
const (
	WebfetchFormatText     WebfetchFormat = "text"
	WebfetchFormatMarkdown WebfetchFormat = "markdown"
	WebfetchFormatHTML     WebfetchFormat = "html"
)

var decodeWebfetchFormat = decode.Enum(WebfetchFormatText, WebfetchFormatMarkdown, WebfetchFormatHTML)

// WebfetchArgs holds the arguments of webfetch.
type WebfetchArgs struct {
	// An http or https URL.
	URL string `json:"url"`
	// The form of the result.
	Format *WebfetchFormat `json:"format,omitzero"`
	// How many seconds to allow.
	Timeout *int `json:"timeout,omitzero"`
}

// FormatOrDefault returns Format, or "markdown" if it is absent.
func (v WebfetchArgs) FormatOrDefault() WebfetchFormat {
	if v.Format == nil {
		return "markdown"
	}
	return *v.Format
}

// TimeoutOrDefault returns Timeout, or 30 if it is absent.
func (v WebfetchArgs) TimeoutOrDefault() int {
	if v.Timeout == nil {
		return 30
	}
	return *v.Timeout
}

func decodeWebfetchArgs(value any, path string, on Switches) (v WebfetchArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.URL = decode.Required(o, "url", decode.NonEmptyString)
	v.Format = decode.Optional(o, "format", decodeWebfetchFormat)
	v.Timeout = decode.Optional(o, "timeout", decode.Number(-decode.Unbounded, decode.Unbounded))
	o.RefuseRest()
	return v, o.Fault()
}

func (v WebfetchArgs) encode() map[string]any {
	m := map[string]any{}
	m["url"] = v.URL
	if v.Format != nil {
		m["format"] = encodeEnum[WebfetchFormat](*v.Format)
	}
	if v.Timeout != nil {
		m["timeout"] = *v.Timeout
	}
	return m
}

// WebfetchMetadataFormat is the type of [WebfetchMetadata.Format].
//
// The format that was asked for.
type WebfetchMetadataFormat string

// These are the values of [WebfetchMetadataFormat].
const (
	WebfetchMetadataFormatText     WebfetchMetadataFormat = "text"
	WebfetchMetadataFormatMarkdown WebfetchMetadataFormat = "markdown"
	WebfetchMetadataFormatHTML     WebfetchMetadataFormat = "html"
)

var decodeWebfetchMetadataFormat = decode.Enum(WebfetchMetadataFormatText, WebfetchMetadataFormatMarkdown, WebfetchMetadataFormatHTML)

// WebfetchMetadata is what a result of webfetch tells the host.
type WebfetchMetadata struct {
	// The HTTP status.
	Status *int `json:"status,omitzero"`
	// The format that was asked for.
	Format *WebfetchMetadataFormat `json:"format,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeWebfetchMetadata(value any, path string) (v WebfetchMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Status = decode.Optional(o, "status", decode.Integer(-decode.Unbounded, decode.Unbounded))
	v.Format = decode.Optional(o, "format", decodeWebfetchMetadataFormat)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v WebfetchMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Status != nil {
		m["status"] = *v.Status
	}
	if v.Format != nil {
		m["format"] = encodeEnum[WebfetchMetadataFormat](*v.Format)
	}
	return m
}

// WebfetchResult is a result of webfetch.
type WebfetchResult = tool.Output[WebfetchMetadata]

// WebfetchHandler implements the webfetch tool, which is described to a model
// as follows.
//
// Fetch a URL with GET, and return the page as Markdown, plain text or HTML.
type WebfetchHandler interface {
	// Webfetch is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	Webfetch(ctx context.Context, in WebfetchArgs) (WebfetchResult, error)
}

// NewWebfetch returns the webfetch tool, which checks its arguments and then
// calls h.
func NewWebfetch(h WebfetchHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (WebfetchArgs, error) {
		in, fault := decodeWebfetchArgs(args, "", on)
		return in, refusal(WebfetchName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Fetch a URL with GET, and return the page as Markdown, plain text or HTML.",
		Hints: tool.Hints{
			OpenWorld: true,
			ReadOnly:  true,
		},
		InputSchema: inputSchema(schemaOfWebfetch, map[string]bool{}),
		Name:        WebfetchName,
		Run:         runFunc(WebfetchName, parse, h.Webfetch),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfWebfetch = `{
	"additionalProperties": false,
	"properties": {
		"format": {
			"description": "The form of the result. Default: \"markdown\".",
			"enum": [
				"text",
				"markdown",
				"html"
			],
			"type": "string"
		},
		"timeout": {
			"description": "How many seconds to allow. Default: 30.",
			"type": "number"
		},
		"url": {
			"description": "An http or https URL.",
			"type": "string"
		}
	},
	"required": [
		"url"
	],
	"type": "object"
}`

// CallWebfetch calls the webfetch tool of tk. If the tool fails, the result
// has IsError set. An error means that tk has no such tool, or that the
// result's metadata does not fit the spec.
func CallWebfetch(ctx context.Context, tk *tool.Toolkit, in WebfetchArgs) (WebfetchResult, error) {
	return call(ctx, tk, WebfetchName, in, decodeWebfetchMetadata)
}

// WebfetchBody returns a successful result of webfetch with this text:
//
//	"{body}"
//
// The body, converted if it is HTML.
func WebfetchBody(body string) WebfetchResult {
	return WebfetchResult{Text: body}
}

// WebfetchBadStatus returns an error result of webfetch with this text:
//
//	"HTTP {status}"
//
// The status is not 2xx.
func WebfetchBadStatus(status int) WebfetchResult {
	return WebfetchResult{
		IsError: true,
		Text:    "HTTP " + strconv.Itoa(status),
	}
}
