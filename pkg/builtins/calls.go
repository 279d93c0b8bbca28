package builtins

import (
	"context"
	"errors"
	"sync"

	"github.com/toolparity/toolparity/pkg/tool"
)

var errClosed = errors.New("the toolkit is closed")

// runningCalls knows the calls that are inside a builtin, so that closing the
// toolkit can end them.
//
// A host's own tools are left out. The context of a tracked call ends when the
// call returns, and such a tool may have work that goes on after that.
type runningCalls struct {
	mu       sync.Mutex
	closed   bool
	running  map[*runningCall]bool
	returned sync.WaitGroup
}

type runningCall struct{ cancel context.CancelFunc }

func newRunningCalls() *runningCalls {
	return &runningCalls{running: map[*runningCall]bool{}}
}

// track returns t with a Run that [runningCalls.cancelAndWait] can cancel.
func (r *runningCalls) track(t tool.Tool) tool.Tool {
	run := t.Run
	t.Run = func(ctx context.Context, args map[string]any) tool.Result {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		call := &runningCall{cancel: cancel}
		if err := r.add(call); err != nil {
			return tool.ErrorResult(t.Name, err)
		}
		defer r.remove(call)
		return run(ctx, args)
	}
	return t
}

func (r *runningCalls) add(call *runningCall) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return errClosed
	}
	r.running[call] = true
	r.returned.Add(1)
	return nil
}

func (r *runningCalls) remove(call *runningCall) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.running, call)
	r.returned.Done()
}

// cancelAndWait refuses further calls, and ends those that are running.
func (r *runningCalls) cancelAndWait() {
	r.mu.Lock()
	r.closed = true
	for call := range r.running {
		call.cancel()
	}
	r.mu.Unlock()
	r.returned.Wait()
}
