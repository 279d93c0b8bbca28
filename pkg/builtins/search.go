package builtins

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/launcher"
	"github.com/toolparity/toolparity/pkg/web"
)

// The limits of a search program. docs/processes.md states them.
const (
	searchTime        = time.Minute
	searchStdoutBytes = 16 << 20

	// An error quotes this much of the start of stderr, and as much of its end.
	searchStderrEndBytes = 32 << 10
)

// searchProvider returns the provider that the webSearch option describes.
func searchProvider(o tools.OptionsWebSearch) web.SearchFunc {
	switch {
	case o.Error != nil:
		return failingSearch(*o.Error)
	case len(o.Command) > 0:
		return programSearch(o.Command)
	default:
		return fixedSearch(o.Results)
	}
}

func failingSearch(message string) web.SearchFunc {
	return func(context.Context, string, int) ([]tools.SearchHit, error) {
		return nil, errors.New(message)
	}
}

// fixedSearch always finds the same hits. Their titles can show what was asked.
func fixedSearch(results []tools.SearchHit) web.SearchFunc {
	return func(_ context.Context, query string, limit int) ([]tools.SearchHit, error) {
		placeholders := strings.NewReplacer("{query}", query, "{limit}", strconv.Itoa(limit))
		hits := slices.Clone(results)
		for i := range hits {
			hits[i].Title = placeholders.Replace(hits[i].Title)
		}
		return hits, nil
	}
}

// programSearch runs a program, which gets the query and the limit as two more
// arguments and prints the hits as JSON.
func programSearch(command []string) web.SearchFunc {
	supervisor := launcher.NewUnownedSupervisor()
	return func(ctx context.Context, query string, limit int) ([]tools.SearchHit, error) {
		args := slices.Concat(command, []string{query, strconv.Itoa(limit)})
		printed, err := runSearchProgram(ctx, supervisor, args)
		if err != nil {
			return nil, err
		}
		var hits []tools.SearchHit
		if err := json.Unmarshal(printed, &hits); err != nil {
			return nil, fmt.Errorf("%s did not print a JSON array of hits: %w", args[0], err)
		}
		return hits, nil
	}
}

// runSearchProgram returns the program's stdout.
func runSearchProgram(ctx context.Context, supervisor *launcher.Supervisor, args []string) ([]byte, error) {
	ctx, stop := context.WithTimeout(ctx, searchTime)
	defer stop()
	stdout := &limitedBuffer{limit: searchStdoutBytes, onOverflow: stop}
	stderr := &endsBuffer{size: searchStderrEndBytes}
	defaultGraceMs := tools.Options{}.KillGraceMsOrDefault()

	err := supervisor.Run(ctx, launcher.Helper{
		Args:   args,
		Grace:  time.Duration(defaultGraceMs) * time.Millisecond,
		Stdout: stdout,
		Stderr: stderr,
	})
	if stdout.overflowed {
		return nil, fmt.Errorf("%s printed more than the limit of %d bytes", args[0], searchStdoutBytes)
	}
	if failure, ok := errors.AsType[*launcher.ExitError](err); ok {
		return nil, fmt.Errorf("%s: %w: %s", args[0], failure, bytes.TrimSpace(stderr.text()))
	}
	if err != nil {
		return nil, err
	}
	return stdout.data, nil
}

// A limitedBuffer keeps what is written to it, unless that goes over a limit.
type limitedBuffer struct {
	limit      int
	onOverflow func()

	data       []byte
	overflowed bool
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > b.limit {
		b.overflowed = true
		b.onOverflow()
	} else {
		b.data = append(b.data, p...)
	}
	return len(p), nil
}

// An endsBuffer keeps the first and the last size bytes that are written to it.
type endsBuffer struct {
	size int

	first   []byte
	omitted int
	last    []byte
}

func (b *endsBuffer) Write(p []byte) (int, error) {
	fitting := min(len(p), b.size-len(b.first))
	b.first = append(b.first, p[:fitting]...)
	b.last = append(b.last, p[fitting:]...)
	if excess := len(b.last) - b.size; excess > 0 {
		b.omitted += excess
		b.last = b.last[excess:]
	}
	return len(p), nil
}

func (b *endsBuffer) text() []byte {
	if b.omitted == 0 {
		return slices.Concat(b.first, b.last)
	}
	return fmt.Appendf(nil, "%s\n... omitting %d bytes ...\n%s", b.first, b.omitted, b.last)
}
