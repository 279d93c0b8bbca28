package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/toolparity/toolparity/pkg/tool"
)

// A Session is one open toolkit.
type Session struct {
	Toolkit  *tool.Toolkit
	Registry Registry // nil without the background option
}

// A Registry is the host's view of the background shells.
type Registry interface {
	List() []Shell
	Kill(id string) error
	CloseAll()
	Close() error
}

// A Shell is one entry of a registry's list.
type Shell struct {
	ID       string    `json:"id"`
	Command  string    `json:"command"`
	Started  time.Time `json:"started"`
	Running  bool      `json:"running"`
	ExitCode int       `json:"exitCode"`
	Killed   bool      `json:"killed"`
}

func (s *Session) serve(ctx context.Context, method string, p params) (any, error) {
	switch {
	case s == nil:
		return nil, errors.New("no toolkit is open; send open first")
	case method == "tools":
		return s.tools(), nil
	case method == "shapes":
		return map[string]any{"openai": s.Toolkit.OpenAI(), "anthropic": s.Toolkit.Anthropic(), "gemini": s.Toolkit.Gemini()}, nil
	case method == "call":
		return s.call(ctx, p)
	case s.Registry == nil:
		return nil, errors.New("the toolkit was opened without background")
	case method == "list":
		return map[string]any{"shells": append([]Shell{}, s.Registry.List()...)}, nil
	case method == "kill":
		var id string
		if err := json.Unmarshal(p.ID, &id); err != nil {
			return nil, &Error{codeInvalidParams, "kill needs the id of a shell, a string"}
		}
		return struct{}{}, s.Registry.Kill(id)
	}
	s.Registry.CloseAll()
	return struct{}{}, nil
}

func (s *Session) tools() map[string]any {
	result := map[string]any{"tools": append([]tool.Tool{}, s.Toolkit.Tools()...)}
	if shell := s.Toolkit.Shell(); shell != nil {
		result["shell"] = shell
	}
	return result
}

// call replies with an error if the tool panics or gives invalid text. A
// toolkit would mend both, and the suite would then pass a faulty port.
func (s *Session) call(ctx context.Context, p params) (tool.Result, error) {
	if p.Answer != nil {
		ctx = tool.WithAnswer(ctx, *p.Answer)
	}
	if p.Cancelled {
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		cancel()
	}
	var fault error
	noteInvalidText := func(ctx context.Context, call tool.Call, next tool.Handler) tool.Result {
		result := next(ctx, call)
		if !utf8.ValidString(result.Output) {
			fault = fmt.Errorf("the output of %s is not valid UTF-8: %.200q", call.Name, result.Output)
		}
		return result
	}
	notePanic := func(_ context.Context, call tool.Call, value any, _ []byte) {
		fault = fmt.Errorf("%s panicked: %v", call.Name, value)
	}
	watched := s.Toolkit.With(tool.Hooks{Wrap: noteInvalidText, Panicked: notePanic})
	result := watched.ExecuteJSON(ctx, p.Name, p.Arguments)
	return result, fault
}
