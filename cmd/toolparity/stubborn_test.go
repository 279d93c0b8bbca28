//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
)

// A stubbornCommand ignores SIGTERM, and has a child that does too. Both hold a
// named pipe open, by which a test sees when they start and when they are gone.
type stubbornCommand struct {
	pipePath string
	pipe     *os.File
}

func newStubbornCommand(t *testing.T) *stubbornCommand {
	c := &stubbornCommand{pipePath: filepath.Join(t.TempDir(), "pipe")}
	must(t, syscall.Mkfifo(c.pipePath, 0o666))
	return c
}

// line returns the command for a shell.
func (c *stubbornCommand) line() string {
	return "trap '' TERM; exec 3>" + conformance.ShellQuote(c.pipePath) + "; echo >&3; sleep 60 & wait"
}

func (c *stubbornCommand) waitUntilStarted(t *testing.T) {
	t.Helper()
	pipe, err := os.Open(c.pipePath)
	must(t, err)
	t.Cleanup(func() { _ = pipe.Close() })
	c.pipe = pipe
	_, err = pipe.Read(make([]byte, 1))
	must(t, err)
}

func (c *stubbornCommand) waitUntilGone(t *testing.T) {
	t.Helper()
	_ = c.pipe.SetReadDeadline(time.Now().Add(20 * time.Second)) // not every system has them for a pipe
	if _, err := io.ReadAll(c.pipe); err != nil {
		t.Errorf("the command lives on: %v", err)
	}
}
