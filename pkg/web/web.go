// Package web implements webfetch and websearch. Most hosts get these tools
// from package builtins.
//
// [Handler.Webfetch] gets a URL through the host's HTTP client, within limits on
// time, redirects and size (fetch.go). It decodes the body to UTF-8 (convert.go).
// If the body is a page of HTML, it then turns that into Markdown (markdown.go)
// or plain text (text.go), unless the caller asked for the HTML itself.
//
// [Handler.Websearch] does not search by itself. It asks the host's [SearchFunc],
// and prints the hits (search.go).
package web

import (
	"context"
	"net/http"

	"github.com/toolparity/toolparity/gen/tools"
)

// A SearchFunc returns up to limit hits for a query; any more are dropped.
type SearchFunc func(ctx context.Context, query string, limit int) ([]tools.SearchHit, error)

// A Handler implements the web tools. It is safe for concurrent use.
type Handler struct {
	// Client makes webfetch's requests. Nil means [http.DefaultClient].
	Client *http.Client

	// Search is websearch's provider. If it is nil, websearch fails.
	Search SearchFunc
}
