//go:build unix

package shells_test

import (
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

type host struct {
	*shells.Registry
	tb testing.TB
	tk *tool.Toolkit
}

func newHost(tb testing.TB, c builtins.Config) host {
	tb.Helper()
	c.Background = shells.NewRegistry()
	tb.Cleanup(func() { c.Background.Close() })
	tk, err := builtins.New(c)
	if err != nil {
		tb.Fatal(err)
	}
	return host{c.Background, tb, tk}
}

// call takes the arguments as names and values in turn.
func (h host) call(name string, pairs ...any) tool.Result {
	args := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		args[pairs[i].(string)] = pairs[i+1]
	}
	return h.tk.Execute(h.tb.Context(), name, args)
}

func (h host) start(command string, more ...any) string {
	res := h.call("bash", append(more, "command", command, "run_in_background", true)...)
	if res.IsError {
		h.tb.Error(res.Output)
	}
	id, _ := res.Metadata["backgroundId"].(string)
	return id
}

func (h host) wait(id string) shells.Info {
	info, err := h.Wait(h.tb.Context(), id)
	if err != nil {
		h.tb.Error(err)
	}
	return info
}

func openDescriptors() int {
	entries, _ := os.ReadDir("/dev/fd")
	return len(entries)
}

// children returns the state of each child process, zombies included.
func children() (states []string) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path)
		if fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:])); len(fields) > 1 && fields[1] == strconv.Itoa(os.Getpid()) {
			states = append(states, fields[0])
		}
	}
	return states
}
