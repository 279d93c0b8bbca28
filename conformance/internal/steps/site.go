package steps

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
)

// A site is the scenario's own web server, on the loopback interface.
type site struct {
	*httptest.Server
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

func (w *World) server() *site {
	if w.site == nil {
		w.site = &site{closing: make(chan struct{})}
		w.site.Server = httptest.NewServer(w.site)
	}
	return w.site
}

func (s *site) close() {
	close(s.closing)
	s.CloseClientConnections()
	s.Close()
}

func (w *World) addPage(v values) error {
	p := page{Status: http.StatusOK, Times: 1}
	decoder := json.NewDecoder(strings.NewReader(ShowJSON(v[1], 2*maxRepeatedBytes)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p); err != nil {
		return fmt.Errorf("the answer: %w", err)
	}
	w.server().pages.Store(v.text(0), p)
	return nil
}

func (w *World) addDocument(v values) error {
	w.server().pages.Store(v.text(0), page{Status: http.StatusOK, Times: 1, Headers: map[string]string{"Content-Type": v.text(1)}, Body: v.text(2)})
	return nil
}

func (w *World) addRedirects(v values) error {
	const limit = 100
	from, redirects := v.text(0), v.number(2)
	if redirects < 1 || redirects > limit {
		return fmt.Errorf("the number must be from 1 to %d", limit)
	}
	for hop := 1; hop <= redirects; hop++ {
		to := fmt.Sprintf("%s-%d", v.text(0), hop)
		if hop == redirects {
			to = v.text(1)
		}
		w.server().pages.Store(from, page{Status: http.StatusFound, Headers: map[string]string{"Location": to}})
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
