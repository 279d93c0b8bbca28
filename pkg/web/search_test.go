package web_test

import (
	"context"
	"errors"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/web"
)

// searchWith returns a handler whose provider always gives the same answer.
func searchWith(hits []tools.SearchHit, err error) *web.Handler {
	return &web.Handler{Search: func(context.Context, string, int) ([]tools.SearchHit, error) { return hits, err }}
}

func TestSearchPrintsACopyOfTheFirstHits(t *testing.T) {
	hits := []tools.SearchHit{
		{Title: "One", URL: "first", Snippet: new("About one")},
		{Title: "Two", URL: "second", Snippet: new("")},
		{Title: "Beyond the limit", URL: "third"},
	}
	result, err := searchWith(hits, nil).Websearch(t.Context(), tools.WebsearchArgs{Query: "q", Limit: new(2)})
	if want := "1. One\n   first\n   About one\n\n2. Two\n   second"; err != nil || result.Text != want {
		t.Fatalf("got %q and the error %v, want %q", result.Text, err, want)
	}
	hits[0].Title = "The provider has used its slice again"
	if got := result.Metadata; *got.Count != 2 || len(got.Results) != 2 || got.Results[0].Title != "One" {
		t.Errorf("got the metadata %+v", got)
	}
}

func TestSearchWithoutHitsHasAnEmptyList(t *testing.T) {
	result, err := searchWith(nil, nil).Websearch(t.Context(), tools.WebsearchArgs{Query: "q"})
	if err != nil || result.Text != "No results." || result.Metadata.Results == nil {
		t.Errorf("got %+v and the error %v", result, err)
	}
}

func TestSearchGivesTheProviderTheQueryAndALimit(t *testing.T) {
	const defaultLimit = 5
	for limit, want := range map[int]int{1: 1, 0: defaultLimit, -1: defaultLimit} {
		var gotQuery string
		var gotLimit int
		h := web.Handler{Search: func(_ context.Context, query string, limit int) ([]tools.SearchHit, error) {
			gotQuery = query
			gotLimit = limit
			return nil, nil
		}}
		_, err := h.Websearch(t.Context(), tools.WebsearchArgs{Query: " a b ", Limit: &limit})
		if err != nil || gotQuery != " a b " || gotLimit != want {
			t.Errorf("limit %d: the provider got %q and %d (%v)", limit, gotQuery, gotLimit, err)
		}
	}
}

func TestSearchFails(t *testing.T) {
	for want, c := range map[string]struct {
		handler *web.Handler
		query   string
	}{
		"there is no search provider": {handler: &web.Handler{}, query: "q"},
		"query is required":           {handler: searchWith(nil, nil), query: " \t"},
		"the provider is down":        {handler: searchWith(nil, errors.New("the provider is down")), query: "q"},
	} {
		_, err := c.handler.Websearch(t.Context(), tools.WebsearchArgs{Query: c.query})
		expectError(t, err, want)
	}
}
