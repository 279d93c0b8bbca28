package tool

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// state is the part of a toolkit that changes.
type state struct {
	closed atomic.Bool

	mu       sync.Mutex // held while closing, so that a second Close waits for the first
	cleanups []func() error
	err      error // of the cleanups that have run
}

// OnClose adds a function that [Toolkit.Close] calls, to release what a tool
// holds. The function added last is called first. If the toolkit is closed
// already, cleanup is called at once. It must not call Close or OnClose.
func (tk *Toolkit) OnClose(cleanup func() error) {
	s := tk.state
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
	if s.closed.Load() {
		s.cleanUp()
	}
}

// Close makes the toolkit refuse further calls, and then calls the functions
// given to [Toolkit.OnClose]. It returns their errors, joined. Calling it again
// does no harm, and returns the same.
//
// A toolkit from package builtins also stops its running calls and waits for
// them; see there.
func (tk *Toolkit) Close() error {
	s := tk.state
	if s == nil { // the zero Toolkit, which has no tools
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed.Store(true)
	s.cleanUp()
	return s.err
}

func (tk *Toolkit) isClosed() bool { return tk.state.closed.Load() }

// cleanUp calls the functions that have not been called yet. The caller holds mu.
func (s *state) cleanUp() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		if err := cleanup(); err != nil {
			s.err = errors.Join(s.err, err)
		}
	}
	s.cleanups = nil
}
