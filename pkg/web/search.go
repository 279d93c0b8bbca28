package web

import (
	"context"
	"errors"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

// Websearch implements [tools.WebsearchHandler].
func (h *Handler) Websearch(ctx context.Context, in tools.WebsearchArgs) (tools.WebsearchResult, error) {
	if h.Search == nil {
		return tools.WebsearchResult{}, errors.New("there is no search provider")
	}
	if strings.TrimSpace(in.Query) == "" {
		return tools.WebsearchResult{}, tools.Required(tools.WebsearchName, "query")
	}
	limit := in.LimitOrDefault()
	if limit < 1 {
		limit = tools.WebsearchArgs{}.LimitOrDefault()
	}
	found, err := h.Search(ctx, in.Query, limit)
	if err != nil {
		return tools.WebsearchResult{}, err
	}

	// The result gets a copy, since the provider may use its slice again. The copy
	// is never nil, which would leave the list out of the metadata.
	hits := make([]tools.SearchHit, min(limit, len(found)))
	copy(hits, found)

	metadata := tools.WebsearchMetadata{Count: new(len(hits)), Results: hits}
	if len(hits) == 0 {
		return tools.WebsearchNone().With(metadata), nil
	}
	return tools.WebsearchHits(printHits(hits)).With(metadata), nil
}

func printHits(hits []tools.SearchHit) string {
	entries := make([]string, len(hits))
	for i, hit := range hits {
		entries[i] = tools.WebsearchHitText(i+1, hit.Title, hit.URL)
		if snippet := args.Value(hit.Snippet); snippet != "" {
			entries[i] += tools.WebsearchSnippetText(snippet)
		}
	}
	return strings.Join(entries, "\n\n")
}
