//go:build unix

package shells_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "25")
	goleak.VerifyTestMain(m)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// newHandler returns a handler that is closed after the test.
func newHandler(tb testing.TB, c shells.Config) *shells.Handler {
	tb.Helper()
	h, err := shells.NewHandler(c)
	must(tb, err)
	tb.Cleanup(func() { h.Close() })
	return h
}

type arguments = map[string]any

// A host has a toolkit and its registry, as a program that uses the library does.
// Its methods may be called from any goroutine.
type host struct {
	*shells.Registry
	tb      testing.TB
	toolkit *tool.Toolkit
}

func newHost(tb testing.TB, c builtins.Config) host {
	tb.Helper()
	registry := shells.NewRegistry()
	tb.Cleanup(func() { registry.Close() })
	c.Background = registry
	toolkit, err := builtins.New(c)
	must(tb, err)
	return host{Registry: registry, tb: tb, toolkit: toolkit}
}

func (h host) call(name string, args arguments) tool.Result {
	return h.toolkit.Execute(h.tb.Context(), name, args)
}

// run runs a command in the foreground.
func (h host) run(command string) tool.Result {
	return h.call("bash", arguments{"command": command})
}

// start starts a background job.
func (h host) start(command string) (id string) {
	return h.idOf(h.call("bash", arguments{"command": command, "run_in_background": true}))
}

func (h host) startWithStdin(command string) (id string) {
	return h.idOf(h.call("bash", arguments{"command": command, "run_in_background": true, "keep_stdin": true}))
}

func (h host) idOf(started tool.Result) string {
	if started.IsError {
		h.tb.Error(started.Output)
	}
	id, _ := started.Metadata["backgroundId"].(string)
	return id
}

func (h host) read(id string) string {
	return h.call("bash_output", arguments{"id": id}).Output
}

func (h host) readUntil(id, pattern string) string {
	return h.call("bash_output", arguments{"id": id, "until": pattern}).Output
}

func (h host) awaitEnd(id string) shells.Info {
	info, err := h.Wait(h.tb.Context(), id)
	if err != nil {
		h.tb.Error(err)
	}
	return info
}

func countDescriptors() int {
	entries, _ := os.ReadDir("/dev/fd")
	return len(entries)
}

// childStates returns the state of each child process, zombies included. Without
// /proc it finds none.
func childStates() []string {
	var states []string
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path)
		afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
		fields := strings.Fields(string(afterName))
		if len(fields) < 2 {
			continue // it has gone meanwhile
		}
		state := fields[0]
		parent := fields[1]
		if parent == strconv.Itoa(os.Getpid()) {
			states = append(states, state)
		}
	}
	return states
}
