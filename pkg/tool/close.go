package tool

import (
	"context"
	"errors"
	"slices"
	"sync"
)

var errClosed = errors.New("the toolkit is closed")

// state is the part of a toolkit that changes.
type state struct {
	open       context.Context // ends when the toolkit is closed
	markClosed context.CancelFunc

	mu       sync.Mutex // held while closing, so that a second Close waits for the first
	cleanups []func() error
	err      error // of the cleanups that have run
}

func newState() *state {
	open, markClosed := context.WithCancel(context.Background())
	return &state{open: open, markClosed: markClosed}
}

func (s *state) isClosed() bool { return s.open.Err() != nil }

// OnClose adds a function that [Toolkit.Close] calls, to release what a tool
// holds. Such functions are called in the order in which they were added. If the
// toolkit is closed already, cleanup is called at once. It must not call Close
// or OnClose.
func (tk *Toolkit) OnClose(cleanup func() error) {
	s := tk.state
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
	if s.isClosed() {
		s.cleanUp()
	}
}

// Close makes the toolkit refuse further calls, and cancels the context of each
// [Hooks].Permit that is waiting. It then calls the functions given to
// [Toolkit.OnClose], and returns their errors, joined. Calling it again does no
// harm, and returns the same.
//
// A toolkit from package builtins also stops its running calls and waits for
// them; see there.
func (tk *Toolkit) Close() error {
	s := tk.state
	s.markClosed()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanUp()
	return s.err
}

// cleanUp calls the functions that have not been called yet. The caller holds mu.
func (s *state) cleanUp() {
	cleanups := s.cleanups
	s.cleanups = nil
	// They are deferred, so that a panic in one does not keep the others from running.
	for _, cleanup := range slices.Backward(cleanups) {
		defer func() { s.err = errors.Join(s.err, cleanup()) }()
	}
}
