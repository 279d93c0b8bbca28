package driver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/toolparity/toolparity/pkg/tool"
)

const (
	maxRequestBytes = 256 << 20

	// lastCalls is how long calls may go on after the input has ended, so that
	// requests piped in from a file get their real replies.
	lastCalls = 500 * time.Millisecond
)

// A Port is an implementation of the tools.
type Port struct {
	Name, Version string
	Capabilities  []string

	// Open builds a toolkit from options, spelt as in spec/options.json.
	Open func(config map[string]any) (*Session, error)
}

type server struct {
	port    Port
	session *Session
	running sync.WaitGroup

	mu      sync.Mutex // guards out and cancels
	out     *json.Encoder
	cancels map[string]context.CancelFunc
}

// Serve answers requests from in until it ends or ctx does, and then closes
// the toolkit.
func Serve(ctx context.Context, in io.Reader, out io.Writer, port Port) error {
	s := &server{port: port, out: json.NewEncoder(out), cancels: map[string]context.CancelFunc{}}
	s.out.SetEscapeHTML(false)
	defer s.closeSession()
	lines, failed := make(chan []byte), make(chan error, 1)
	go func() {
		for r := bufio.NewReaderSize(in, 64<<10); ; {
			line, err := readLine(r, maxRequestBytes)
			if err != nil {
				failed <- err
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	for {
		select {
		case line := <-lines:
			s.handle(ctx, bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))))
		case <-ctx.Done():
			return nil
		case err := <-failed:
			defer time.AfterFunc(lastCalls, s.cancelAll).Stop()
			s.running.Wait()
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
	}
}

var methods = []string{"hello", "open", "tools", "shapes", "call", "cancel", "list", "kill", "closeAll", "close"}

// params is the union of what the methods take.
type params struct {
	Protocol  int             `json:"protocol"`
	Config    map[string]any  `json:"config"`
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	Answer    *tool.Answer    `json:"answer"`
	Cancelled bool            `json:"cancelled"`
	ID        json.RawMessage `json:"id"`
}

func (s *server) handle(ctx context.Context, line []byte) {
	if len(line) == 0 {
		return
	}
	m, refusal := parseRequest(line)
	if refusal != nil {
		s.reply([]byte("null"), nil, refusal)
		return
	}
	if !slices.Contains(methods, m.Method) {
		s.reply(m.ID, nil, &Error{codeUnknownMethod, fmt.Sprintf("unknown method %q", m.Method)})
		return
	}
	var p params
	if m.Params != nil {
		if err := json.Unmarshal(m.Params, &p); err != nil {
			s.reply(m.ID, nil, &Error{codeInvalidParams, err.Error()})
			return
		}
	}
	switch m.Method {
	case "hello":
		s.reply(m.ID, Hello{Protocol, s.port.Name, s.port.Version, append([]string{}, s.port.Capabilities...)}, nil)
	case "open":
		s.closeSession()
		var err error
		s.session, err = s.port.Open(p.Config)
		s.reply(m.ID, struct{}{}, err)
	case "close":
		s.closeSession()
		s.reply(m.ID, struct{}{}, nil)
	case "cancel":
		s.cancel(p.ID)
		s.reply(m.ID, struct{}{}, nil)
	default:
		s.start(ctx, m, p)
	}
}

func (s *server) cancel(id json.RawMessage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel := s.cancels[idKey(id)]; cancel != nil {
		cancel()
	}
}

// start runs a request that may block, beside the others.
func (s *server) start(ctx context.Context, m message, p params) {
	ctx, cancel := context.WithCancel(ctx)
	s.mu.Lock()
	s.cancels[idKey(m.ID)] = cancel
	s.mu.Unlock()
	session := s.session
	s.running.Go(func() {
		defer cancel()
		result, err := session.serve(ctx, m.Method, p)
		s.mu.Lock()
		delete(s.cancels, idKey(m.ID))
		s.mu.Unlock()
		s.reply(m.ID, result, err)
	})
}

func (s *server) cancelAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cancel := range s.cancels {
		cancel()
	}
}

func (s *server) closeSession() {
	s.cancelAll()
	if s.session != nil && s.session.Registry != nil {
		_ = s.session.Registry.Close() // there is nobody to tell
	}
	s.running.Wait()
	s.session = nil
}

func (s *server) reply(id json.RawMessage, result any, err error) {
	if id == nil {
		return // a notification
	}
	m := message{JSONRPC: "2.0", ID: id}
	if err == nil {
		m.Result, err = json.Marshal(result)
	}
	if err != nil && !errors.As(err, &m.Error) {
		m.Error = &Error{codeFailed, err.Error()}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.out.Encode(m) // if the runner is gone, the input ends too
}
