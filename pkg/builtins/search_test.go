//go:build unix

package builtins

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
)

// searchWithScript runs a shell script as the search program. Its $0 is the query.
func searchWithScript(ctx context.Context, script, query string) ([]tools.SearchHit, error) {
	search := searchProvider(tools.OptionsWebSearch{Command: []string{"sh", "-c", script}})
	return search(ctx, query, 1)
}

func TestSearchProgramMayPrintToStderr(t *testing.T) {
	hits, err := searchWithScript(t.Context(), `printf '[{"title":'; echo warning >&2; echo '"found"}]'`, "q")
	if err != nil || len(hits) != 1 || hits[0].Title != "found" {
		t.Errorf("got %+v, %v", hits, err)
	}
}

func TestSearchErrorQuotesBothEndsOfALongStderr(t *testing.T) {
	const script = `{ printf first; head -c 200000 /dev/zero | tr '\0' x; printf last; } >&2; exit 2`
	const kept = 32 << 10
	want := "sh: exit status 2: first" + strings.Repeat("x", kept-len("first")) +
		"\n... omitting 134473 bytes ...\n" +
		strings.Repeat("x", kept-len("last")) + "last"

	_, err := searchWithScript(t.Context(), script, "q")
	if got := fmt.Sprint(err); got != want {
		t.Errorf("got %d bytes, want %d; without the x's it is %q", len(got), len(want), strings.ReplaceAll(got, "x", ""))
	}
}

func TestSearchProgramMayPrintUpToTheLimit(t *testing.T) {
	// What it prints is no JSON, so the limit has let it through if that is the error.
	_, err := searchWithScript(t.Context(), `head -c 16777216 /dev/zero`, "q")
	if !strings.Contains(fmt.Sprint(err), "did not print a JSON array") {
		t.Errorf("got %v", err)
	}
}

func TestSearchProgramIsStoppedOverTheLimit(t *testing.T) {
	finished := filepath.Join(t.TempDir(), "finished")
	_, err := searchWithScript(t.Context(), `head -c 16777217 /dev/zero; sleep 10; touch "$0"`, finished)
	if fmt.Sprint(err) != "sh printed more than the limit of 16777216 bytes" {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(finished); err == nil {
		t.Error("the program ran to its end")
	}
}

func TestCancelledSearchStopsTheProgramsChildren(t *testing.T) {
	// The child holds a named pipe, whose reader sees the end when it is gone.
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := make(chan error, 1)
	go func() {
		_, err := searchWithScript(ctx, `echo searching >&2; sleep 30 >"$0" 2>&1 & wait`, path)
		result <- err
	}()
	pipe, err := os.Open(path) // returns once the child has opened its end
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()

	cancel()
	if err := <-result; fmt.Sprint(err) != "sh: signal: killed: searching" {
		t.Errorf("got %v", err)
	}
	fd := int(pipe.Fd())
	if err := syscall.SetNonblock(fd, true); err != nil {
		t.Fatal(err)
	}
	if _, err := syscall.Read(fd, make([]byte, 1)); errors.Is(err, syscall.EAGAIN) {
		t.Error("the child survived")
	}
}
