package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/pkg/tool"
)

const (
	maxRequestBytes = 256 << 20

	// graceAfterInput is how long calls may go on after the input has ended, so
	// that requests piped in from a file get their real replies.
	graceAfterInput = 500 * time.Millisecond
)

// A Port is an implementation of the tools.
type Port struct {
	// These are what the driver says of itself; see [Hello].
	Name         string
	Version      string
	Capabilities []string

	// Open builds a toolkit from options, spelt as in spec/options.json.
	Open func(config map[string]any) (*Session, error)
}

var methods = []string{
	"hello", "open", "close", "cancel", // answered at once, by the server
	"tools", "shapes", "call", "list", "kill", "closeAll", // answered by the session
}

// params is the union of what the methods take.
type params struct {
	Protocol int            `json:"protocol"` // hello
	Config   map[string]any `json:"config"`   // open

	// These belong to call.
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	Answer    *tool.Answer    `json:"answer"`
	Cancelled bool            `json:"cancelled"`

	ID json.RawMessage `json:"id"` // of the request to cancel, or of the shell to kill
}

type server struct {
	port    Port
	session *Session // nil while none is open
	running sync.WaitGroup

	mu      sync.Mutex // guards out and cancels
	out     *json.Encoder
	cancels map[string]context.CancelFunc // of the running requests, by [rpc.IDKey]
}

// Serve answers requests from in until it ends or ctx does, and then closes
// the toolkit.
func Serve(ctx context.Context, in io.Reader, out io.Writer, port Port) error {
	s := &server{
		port:    port,
		out:     json.NewEncoder(out),
		cancels: map[string]context.CancelFunc{},
	}
	s.out.SetEscapeHTML(false)
	defer s.closeSession()

	// A read cannot be interrupted, so it has a goroutine of its own.
	lines := make(chan []byte)
	inputEnded := make(chan error, 1)
	go readLines(ctx, in, lines, inputEnded)
	for {
		select {
		case line := <-lines:
			s.handle(ctx, line)
		case <-ctx.Done():
			return nil
		case err := <-inputEnded:
			s.finishRunning()
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
	}
}

func readLines(ctx context.Context, in io.Reader, lines chan<- []byte, ended chan<- error) {
	reader := rpc.NewLineReader(in, maxRequestBytes)
	for {
		line, err := reader.Next()
		if err != nil {
			ended <- err
			return
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
	}
}

// finishRunning waits for the running requests, and cancels those that take long.
func (s *server) finishRunning() {
	timer := time.AfterFunc(graceAfterInput, s.cancelAll)
	defer timer.Stop()
	s.running.Wait()
}

func (s *server) handle(ctx context.Context, line []byte) {
	request, refusal := rpc.ParseRequest(line)
	if refusal != nil {
		unknownID := json.RawMessage("null")
		s.send(rpc.Message{JSONRPC: rpc.Version, ID: unknownID, Error: refusal})
		return
	}
	p, err := paramsOf(request)
	if err != nil {
		s.reply(request.ID, nil, err)
		return
	}
	switch request.Method {
	case "hello":
		s.reply(request.ID, s.hello(), nil)
	case "open":
		err := s.openSession(p.Config)
		s.reply(request.ID, struct{}{}, err)
	case "close":
		s.closeSession()
		s.reply(request.ID, struct{}{}, nil)
	case "cancel":
		s.cancel(p.ID)
		s.reply(request.ID, struct{}{}, nil)
	default:
		s.startInSession(ctx, request, p)
	}
}

// paramsOf also refuses an unknown method, whose params could be anything.
func paramsOf(request rpc.Message) (params, error) {
	var p params
	if !slices.Contains(methods, request.Method) {
		return p, &Error{Code: rpc.CodeUnknownMethod, Message: fmt.Sprintf("unknown method %q", request.Method)}
	}
	if request.Params == nil {
		return p, nil
	}
	if err := json.Unmarshal(request.Params, &p); err != nil {
		return p, &Error{Code: codeInvalidParams, Message: err.Error()}
	}
	return p, nil
}

func (s *server) hello() Hello {
	return Hello{
		Protocol:     Protocol,
		Name:         s.port.Name,
		Version:      s.port.Version,
		Capabilities: append([]string{}, s.port.Capabilities...), // never null in JSON
	}
}

func (s *server) openSession(config map[string]any) error {
	s.closeSession()
	session, err := s.port.Open(config)
	s.session = session
	return err
}

func (s *server) closeSession() {
	s.cancelAll()
	if s.session != nil && s.session.Registry != nil {
		_ = s.session.Registry.Close() // there is nobody to tell
	}
	s.running.Wait()
	s.session = nil
}

// startInSession runs a request that may block, beside the others.
func (s *server) startInSession(ctx context.Context, request rpc.Message, p params) {
	ctx, cancel := context.WithCancel(ctx)
	key := rpc.IDKey(request.ID)
	s.mu.Lock()
	s.cancels[key] = cancel
	s.mu.Unlock()

	session := s.session // the field belongs to the goroutine of Serve
	s.running.Go(func() {
		defer cancel()
		result, err := session.serve(ctx, request.Method, p)
		s.mu.Lock()
		delete(s.cancels, key)
		s.mu.Unlock()
		s.reply(request.ID, result, err)
	})
}

// cancel ignores a request that has ended already.
func (s *server) cancel(id json.RawMessage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel, isRunning := s.cancels[rpc.IDKey(id)]; isRunning {
		cancel()
	}
}

func (s *server) cancelAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cancel := range s.cancels {
		cancel()
	}
}

// reply sends the error if there is one, and else the result.
func (s *server) reply(id json.RawMessage, result any, err error) {
	if id == nil {
		return // a notification gets no reply
	}
	reply := rpc.Message{JSONRPC: rpc.Version, ID: id}
	if err == nil {
		reply.Result, err = json.Marshal(result)
	}
	if err != nil {
		reply.Error = asRPCError(err)
	}
	s.send(reply)
}

func (s *server) send(reply rpc.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.out.Encode(reply) // if the runner is gone, the input ends too
}

// asRPCError keeps the code of an [Error], and gives any other error the code
// for a request that failed.
func asRPCError(err error) *rpc.Error {
	if coded, ok := errors.AsType[*Error](err); ok {
		return &rpc.Error{Code: coded.Code, Message: coded.Message}
	}
	return &rpc.Error{Code: rpc.CodeFailed, Message: err.Error()}
}
