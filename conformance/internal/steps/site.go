package steps

import (
	"compress/gzip"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
)

// A site is the scenario's own web server, on the loopback interface.
type site struct {
	url     string
	server  *http.Server
	closing chan struct{} // ends the answers that stall

	mu    sync.Mutex
	pages map[string]page // by path, with or without a query
}

// A page is an answer of the site. Its fields are those of the step "the server
// answers".
type page struct {
	Status  int
	Headers map[string]string
	Body    string
	Times   int    // how often the body is repeated
	Gzip    bool   // compresses the body, asked for or not
	Stall   string // "headers" or "body": where the answer stops for good
}

func (p page) stalls() bool { return p.Stall != "" }

func (p page) stallsBeforeHeaders() bool { return p.Stall == "headers" }

func startSite() (*site, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &site{
		url:     "http://" + listener.Addr().String(),
		closing: make(chan struct{}),
		pages:   map[string]page{},
	}
	s.server = &http.Server{Handler: s, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = s.server.Serve(listener) }()
	return s, nil
}

func (s *site) close() {
	close(s.closing)
	_ = s.server.Close()
}

func (s *site) add(path string, p page) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pages[path] = p
}

// find prefers a page that was added with the request's query.
func (s *site) find(r *http.Request) (page, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p, found := s.pages[r.RequestURI]; found {
		return p, true
	}
	p, found := s.pages[r.URL.Path]
	return p, found
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p, found := s.find(r)
	if !found || r.Method != http.MethodGet {
		http.NotFound(w, r)
		return
	}
	if !p.stallsBeforeHeaders() {
		p.write(w)
	}
	if p.stalls() {
		select {
		case <-s.closing:
		case <-r.Context().Done():
		}
	}
}

func (p page) write(w http.ResponseWriter) {
	for name, content := range p.Headers {
		w.Header().Set(name, content)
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
			return // the client has gone
		}
	}
	if p.stalls() {
		_ = http.NewResponseController(w).Flush()
	}
}
