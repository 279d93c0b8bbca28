package web_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/web"
)

func TestFetchReportsStatusAndFormat(t *testing.T) {
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.URL.Path[1:])
		w.WriteHeader(status)
		fmt.Fprint(w, "the body")
	})
	for status, want := range map[int]string{200: "the body", 299: "the body", 300: "HTTP 300", 404: "HTTP 404"} {
		result, err := s.fetch(fmt.Sprint("/", status), tools.WebfetchFormatText)
		if err != nil {
			t.Fatal(err)
		}
		if result.Text != want || result.IsError != (status >= 300) || *result.Metadata.Status != status {
			t.Errorf("%d: got %+v", status, result)
		}
		if !result.IsError && *result.Metadata.Format != "text" {
			t.Errorf("%d: got the format %q", status, *result.Metadata.Format)
		}
	}
}

func TestFetchWorksWithoutAClient(t *testing.T) {
	s := newSite(t, servePage("text/plain", "hello"))
	s.handler = &web.Handler{}
	s.expectText("/", tools.WebfetchFormatText, "hello")
	if http.DefaultClient.CheckRedirect != nil {
		t.Error("the default client was changed")
	}
}

// serveRedirects redirects from /3 to /2, and so on. At /0 it serves a page.
func serveRedirects(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/to-file" {
		http.Redirect(w, r, "file:///nowhere", http.StatusFound)
		return
	}
	if left, _ := strconv.Atoi(r.URL.Path[1:]); left > 0 {
		http.Redirect(w, r, strconv.Itoa(left-1), http.StatusFound)
		return
	}
	fmt.Fprint(w, `<!doctype html><a href="?q">here</a>`)
}

func TestRedirectsAndTheHostsClient(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(serveRedirects))
	defer server.Close()
	client := server.Client() // only this client trusts the server
	s := site{t: t, url: server.URL, handler: &web.Handler{Client: client}}

	s.expectText("/10", tools.WebfetchFormatMarkdown, "[here]("+s.url+"/0?q)")
	s.expectError("/11", "more than 10 redirects")
	s.expectError("/to-file", `only http and https URLs can be fetched, not "file:///nowhere"`)

	client.CheckRedirect = func(*http.Request, []*http.Request) error { return errors.New("the host says no") }
	s.expectError("/1", "the host says no")

	client.CheckRedirect = func(*http.Request, []*http.Request) error { return nil }
	s.expectError("/11", "more than 10 redirects")
}

// A transport stands in for the network.
type transport func(*http.Request) (*http.Response, error)

func (f transport) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func handlerWith(f transport) *web.Handler {
	return &web.Handler{Client: &http.Client{Transport: f}}
}

func TestFetchRefusesABadURLWithoutARequest(t *testing.T) {
	h := handlerWith(func(*http.Request) (*http.Response, error) { return nil, errors.New("a request was made") })
	for address, want := range map[string]string{
		"example.invalid/page":              `can be fetched, not "example.invalid/page"`,
		"ftp://me:secret@example.invalid/f": `can be fetched, not "ftp://me:xxxxx@example.invalid/f"`,
		"http://example.invalid/%zz":        `invalid URL escape "%zz"`,
	} {
		_, err := h.Webfetch(t.Context(), tools.WebfetchArgs{URL: address})
		expectError(t, err, want)
	}
}

func TestFetchTakesAResponseThatLacksItsRequest(t *testing.T) {
	h := handlerWith(func(*http.Request) (*http.Response, error) {
		body := io.NopCloser(strings.NewReader(`<a href="b">link</a>`))
		return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
	})
	s := site{t: t, url: "http://example.invalid", handler: h}
	s.expectText("/a", tools.WebfetchFormatMarkdown, "[link](http://example.invalid/b)")
}

func TestFetchTimesOut(t *testing.T) {
	h := handlerWith(func(r *http.Request) (*http.Response, error) {
		<-r.Context().Done()
		return nil, r.Context().Err()
	})
	const defaultSeconds = 30
	for timeout, seconds := range map[int]int{2: 2, 0: defaultSeconds, -1: defaultSeconds} {
		synctest.Test(t, func(t *testing.T) { // where no real time passes
			start := time.Now()
			_, err := h.Webfetch(t.Context(), tools.WebfetchArgs{URL: "http://example.invalid", Timeout: &timeout})
			expectError(t, err, fmt.Sprintf("timed out after %ds", seconds))
			if took := time.Since(start); took != time.Duration(seconds)*time.Second {
				t.Errorf("the timeout %d took %v", timeout, took)
			}
		})
	}
}

func TestFetchIsCancelledInTheMiddleOfABody(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "the start")
		w.(http.Flusher).Flush()
		cancel()
		<-r.Context().Done()
	})
	_, err := s.handler.Webfetch(ctx, tools.WebfetchArgs{URL: s.url})
	if err == nil || err.Error() != "cancelled" {
		t.Errorf("got the error %v", err)
	}
}

// announce promises a body of some length, and sends only five bytes of it.
func announce(length int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(length))
		fmt.Fprint(w, "short")
	}
}

func TestFetchReportsABodyThatBreaksOff(t *testing.T) {
	newSite(t, announce(limits.BodyBytes)).expectError("/", "reading the body: unexpected EOF")
}

func TestFetchLimitsTheBody(t *testing.T) {
	const tooLarge = "the body is too large: the limit is 16 MiB"
	largest := strings.Repeat("x", limits.BodyBytes)

	t.Run("at the limit", func(t *testing.T) {
		newSite(t, servePage("text/plain", largest)).expectText("/", tools.WebfetchFormatText, largest)
	})
	t.Run("announced", func(t *testing.T) {
		newSite(t, announce(limits.BodyBytes+1)).expectError("/", tooLarge)
	})
	t.Run("compressed", func(t *testing.T) {
		s := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			compressor, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
			defer compressor.Close()
			fmt.Fprint(compressor, largest, "x")
		})
		s.expectError("/", tooLarge)
	})
}
