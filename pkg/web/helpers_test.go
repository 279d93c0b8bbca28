package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/web"
)

// A site is a server of the test's own, and a handler that fetches from it.
type site struct {
	t       *testing.T
	url     string
	handler *web.Handler
}

func newSite(t *testing.T, serve http.HandlerFunc) site {
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	return site{t: t, url: server.URL, handler: &web.Handler{Client: server.Client()}}
}

// servePage answers every request with one body. An empty contentType leaves
// that header out.
func servePage(contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header()["Content-Type"] = nil // or the server would guess one
		if contentType != "" {
			w.Header().Set("Content-Type", contentType)
		}
		_, _ = io.WriteString(w, body)
	}
}

func (s site) fetch(path string, format tools.WebfetchFormat) (tools.WebfetchResult, error) {
	return s.handler.Webfetch(s.t.Context(), tools.WebfetchArgs{URL: s.url + path, Format: &format})
}

func (s site) expectText(path string, format tools.WebfetchFormat, want string) {
	s.t.Helper()
	result, err := s.fetch(path, format)
	if err != nil || result.IsError || result.Text != want {
		s.t.Errorf("got %.200q and the error %v, want %.200q", result.Text, err, want)
	}
}

func (s site) expectError(path, want string) {
	s.t.Helper()
	_, err := s.fetch(path, tools.WebfetchFormatMarkdown)
	expectError(s.t, err, want)
}

// expectError checks that the message of err ends in want.
func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got the error %v, want %s", err, want)
	}
}
