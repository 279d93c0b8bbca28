// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// WebsearchName is the name of the websearch tool.
const WebsearchName = "websearch"

// WebsearchArgs holds the arguments of websearch.
type WebsearchArgs struct {
	// What to search for.
	Query string `json:"query"`
	// How many hits to return at most.
	Limit *int `json:"limit,omitzero"`
}

// LimitOrDefault returns Limit, or 5 if it is absent.
func (v WebsearchArgs) LimitOrDefault() int {
	if v.Limit == nil {
		return 5
	}
	return *v.Limit
}

func decodeWebsearchArgs(value any, path string, on Switches) (v WebsearchArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Query = decode.Required(o, "query", decode.NonEmptyString)
	v.Limit = decode.Optional(o, "limit", decode.Number(-decode.Unbounded, decode.Unbounded))
	o.RefuseRest()
	return v, o.Fault()
}

func (v WebsearchArgs) encode() map[string]any {
	m := map[string]any{}
	m["query"] = v.Query
	if v.Limit != nil {
		m["limit"] = *v.Limit
	}
	return m
}

// WebsearchMetadata is what a result of websearch tells the host.
type WebsearchMetadata struct {
	// How many hits the output has.
	Count *int `json:"count,omitzero"`
	// The hits.
	Results []SearchHit `json:"results,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeWebsearchMetadata(value any, path string) (v WebsearchMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Count = decode.Optional(o, "count", decode.Integer(0, decode.Unbounded))
	v.Results = decode.OrZero(o, "results", decode.Slice(decodeSearchHit))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v WebsearchMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Count != nil {
		m["count"] = *v.Count
	}
	if v.Results != nil {
		m["results"] = encodeSlice(encodeStruct[SearchHit])(v.Results)
	}
	return m
}

// WebsearchResult is a result of websearch.
type WebsearchResult = tool.Output[WebsearchMetadata]

// WebsearchHandler implements the websearch tool, which is described to a
// model as follows.
//
// Search the web. Returns titles, URLs and excerpts.
type WebsearchHandler interface {
	// Websearch is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	Websearch(ctx context.Context, in WebsearchArgs) (WebsearchResult, error)
}

// NewWebsearch returns the websearch tool, which checks its arguments and
// then calls h.
func NewWebsearch(h WebsearchHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (WebsearchArgs, error) {
		in, fault := decodeWebsearchArgs(args, "", on)
		return in, refusal(WebsearchName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Search the web. Returns titles, URLs and excerpts.",
		Hints: tool.Hints{
			OpenWorld: true,
			ReadOnly:  true,
		},
		InputSchema: inputSchema(schemaOfWebsearch, map[string]bool{}),
		Name:        WebsearchName,
		Run:         runFunc(WebsearchName, parse, h.Websearch),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfWebsearch = `{
	"additionalProperties": false,
	"properties": {
		"limit": {
			"description": "How many hits to return at most. Default: 5.",
			"type": "number"
		},
		"query": {
			"description": "What to search for.",
			"type": "string"
		}
	},
	"required": [
		"query"
	],
	"type": "object"
}`

// CallWebsearch calls the websearch tool of tk. If the tool fails, the result
// has IsError set. An error means that tk has no such tool, or that the
// result's metadata does not fit the spec.
func CallWebsearch(ctx context.Context, tk *tool.Toolkit, in WebsearchArgs) (WebsearchResult, error) {
	return call(ctx, tk, WebsearchName, in, decodeWebsearchMetadata)
}

// WebsearchHits returns a successful result of websearch with this text:
//
//	"{hits}"
//
// The hits, with a blank line between.
func WebsearchHits(hits string) WebsearchResult {
	return WebsearchResult{Text: hits}
}

// WebsearchNone returns a successful result of websearch with this text:
//
//	"No results."
//
// Nothing was found.
func WebsearchNone() WebsearchResult {
	return WebsearchResult{Text: "No results."}
}

// WebsearchHitText returns this part of an output:
//
//	"{number}. {title}\n   {url}"
//
// One hit.
func WebsearchHitText(number int, title string, url string) string {
	return strconv.Itoa(number) + ". " + title + "\n   " + url
}

// WebsearchSnippetText returns this part of an output:
//
//	"\n   {snippet}"
//
// Follows a hit that has a snippet.
func WebsearchSnippetText(snippet string) string {
	return "\n   " + snippet
}
