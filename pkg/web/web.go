// Package web implements webfetch and websearch. Most hosts get these tools
// from package builtins.
package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

// A SearchFunc returns up to limit hits for a query; any more are dropped.
type SearchFunc func(ctx context.Context, query string, limit int) ([]tools.SearchHit, error)

// A Handler implements the web tools. It is safe for concurrent use.
type Handler struct {
	// Client makes webfetch's requests. Nil means [http.DefaultClient].
	Client *http.Client

	// Search is websearch's provider.
	Search SearchFunc
}

// Websearch implements [tools.WebsearchHandler].
func (h *Handler) Websearch(ctx context.Context, in tools.WebsearchArgs) (none tools.WebsearchResult, _ error) {
	if h.Search == nil {
		return none, errors.New("there is no search provider")
	}
	if strings.TrimSpace(in.Query) == "" {
		return none, tools.Required(tools.WebsearchName, "query")
	}
	limit := in.LimitOrDefault()
	if limit < 1 {
		limit = tools.WebsearchArgs{}.LimitOrDefault()
	}
	hits, err := h.Search(ctx, in.Query, limit)
	if err != nil {
		return none, err
	}
	hits = append([]tools.SearchHit{}, hits[:min(limit, len(hits))]...)
	metadata := tools.WebsearchMetadata{Count: new(len(hits)), Results: hits}
	if len(hits) == 0 {
		return tools.WebsearchNone().With(metadata), nil
	}
	entries := make([]string, len(hits))
	for i, hit := range hits {
		entries[i] = tools.WebsearchHitText(i+1, hit.Title, hit.URL)
		if snippet := args.Value(hit.Snippet); snippet != "" {
			entries[i] += tools.WebsearchSnippetText(snippet)
		}
	}
	return tools.WebsearchHits(strings.Join(entries, "\n\n")).With(metadata), nil
}
