package steps

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

// A site is the scenario's own web server, on the loopback interface.
type site struct {
	server  http.Server
	address string
	closing chan struct{}
	pages   sync.Map // by path
}

type page struct {
	Status  int
	Headers map[string]string
	Body    string
	Times   int    // repeats the body
	Gzip    bool   // compresses it, asked for or not
	Stall   string // "headers" or "body": where the answer stops for good
}

// siteURL starts the site at its first use. If it cannot, the step fails.
func (w *World) siteURL() (string, error) {
	if w.site == nil {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return "", fault.Trouble("the scenario's web server: %w", err)
		}
		w.site = &site{address: listener.Addr().String(), closing: make(chan struct{})}
		w.site.server = http.Server{Handler: w.site, ErrorLog: log.New(io.Discard, "", 0)}
		go func() { _ = w.site.server.Serve(listener) }()
	}
	return "http://" + w.site.address, nil
}

func (s *site) close() {
	close(s.closing)
	_ = s.server.Close()
}

func (w *World) serve(path string, p page) error {
	if _, err := w.siteURL(); err != nil {
		return err
	}
	w.site.pages.Store(path, p)
	return nil
}

func (w *World) addPage(v values) error {
	p := page{Status: http.StatusOK, Times: 1}
	decoder := json.NewDecoder(strings.NewReader(wholeJSON(v[1])))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p); err != nil {
		return fault.Trouble("the answer: %w", err)
	}
	return w.serve(v.text(0), p)
}

func (w *World) addDocument(v values) error {
	return w.serve(v.text(0), page{Status: http.StatusOK, Times: 1, Headers: map[string]string{"Content-Type": v.text(1)}, Body: v.text(2)})
}

func (w *World) addRedirects(v values) error {
	const limit = 100
	from, redirects := v.text(0), v.number(2)
	if redirects < 1 || redirects > limit {
		return fault.Trouble("the number must be from 1 to %d", limit)
	}
	for hop := 1; hop <= redirects; hop++ {
		to := fmt.Sprintf("%s-%d", v.text(0), hop)
		if hop == redirects {
			to = v.text(1)
		}
		if err := w.serve(from, page{Status: http.StatusFound, Headers: map[string]string{"Location": to}}); err != nil {
			return err
		}
		from = to
	}
	return nil
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	stored, exact := s.pages.Load(r.RequestURI)
	if !exact {
		stored, _ = s.pages.Load(r.URL.Path)
	}
	p, found := stored.(page)
	if !found || r.Method != http.MethodGet {
		http.NotFound(w, r)
		return
	}
	if p.Stall != "headers" {
		p.write(w)
	}
	if p.Stall != "" {
		select {
		case <-s.closing:
		case <-r.Context().Done():
		}
	}
}

func (p page) write(w http.ResponseWriter) {
	for name, value := range p.Headers {
		w.Header().Set(name, value)
	}
	var body io.Writer = w
	if p.Gzip {
		w.Header().Set("Content-Encoding", "gzip")
		compressed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // a valid level
		defer compressed.Close()
		body = compressed
	}
	w.WriteHeader(p.Status)
	for range p.Times {
		if _, err := io.WriteString(body, p.Body); err != nil {
			return
		}
	}
	if p.Stall != "" {
		_ = http.NewResponseController(w).Flush()
	}
}
