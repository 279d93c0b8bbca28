package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/web"
)

func TestRedirectsAndTheHostsClient(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if left, _ := strconv.Atoi(r.URL.Path[1:]); left > 0 {
			http.Redirect(w, r, strconv.Itoa(left-1), http.StatusFound)
		} else if r.URL.Path == "/file" {
			http.Redirect(w, r, "file:///nowhere", http.StatusFound)
		} else {
			fmt.Fprint(w, `<!doctype html><p>List&lt;T&gt; <a href="?q">here</a> <img alt=dot src="data:image/png;base64,AAAA">`)
		}
	}))
	defer server.Close()
	h := web.Handler{Client: server.Client()} // only this client trusts the server
	expect := func(path, want string) {
		t.Helper()
		res, err := h.Webfetch(t.Context(), tools.WebfetchArgs{URL: server.URL + path})
		if got := fmt.Sprint(res.Text, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
	expect("/10", `List\<T> [here](`+server.URL+"/0?q) ![dot](data:)")
	expect("/11", "more than 10 redirects")
	expect("/file", "only http and https")
	h.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return errors.New("the host says no") }
	expect("/1", "the host says no")
}
