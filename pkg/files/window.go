package files

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

const windowBufferBytes = 256 << 10

var errWindowTooLarge = fmt.Errorf("the window is too large: the limit is %d MiB; ask for fewer lines", limits.FileBytes>>20)

// readWindow returns the lines that offset and limit ask for. It reads the whole
// file, to count its lines, but keeps only those, so the file may be of any size.
func readWindow(ctx context.Context, p workspace.Path, file io.Reader, in tools.ReadArgs) (tools.ReadResult, error) {
	w := window{first: max(args.Value(in.Offset), 1), limit: math.MaxInt, current: 1}
	if in.Limit != nil {
		w.limit = max(*in.Limit, 0)
	}
	if err := w.readFrom(ctx, file); err != nil {
		return tools.ReadResult{}, p.Wrap(err)
	}
	return w.result(), nil
}

// A window keeps some lines of a file that passes through it piece by piece.
// Its code never adds limit to anything before it is known to be small, since
// the sum could overflow.
type window struct {
	first int // the number of the first line to keep, from 1
	limit int // how many lines to keep
	text  strings.Builder

	current int  // the number of the line that the next byte belongs to
	midLine bool // whether some of that line has passed already
}

func (w *window) readFrom(ctx context.Context, file io.Reader) error {
	buffer := make([]byte, windowBufferBytes)
	for {
		n, err := file.Read(buffer)
		if ctx.Err() != nil {
			return errCancelled
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		w.add(buffer[:n])
		if w.text.Len() > limits.FileBytes {
			return errWindowTooLarge
		}
	}
}

// add takes the next piece of the file, which may start or end within a line.
func (w *window) add(piece []byte) {
	newline := []byte("\n")
	w.midLine = !bytes.HasSuffix(piece, newline)

	// Most pieces of a large file need only be counted, which is much quicker.
	breaks := bytes.Count(piece, newline)
	endsBeforeWindow := w.current+breaks < w.first
	startsAfterWindow := w.current-w.first >= w.limit
	if endsBeforeWindow || startsAfterWindow {
		w.current += breaks
		return
	}

	for line := range bytes.Lines(piece) {
		content, hasBreak := bytes.CutSuffix(line, newline)
		index := w.current - w.first
		switch {
		case index < 0 || index >= w.limit:
			// The line is outside the window.
		case index == w.limit-1:
			w.text.Write(content) // newlines stand between the lines, not after the last
		default:
			w.text.Write(line)
		}
		if hasBreak {
			w.current++
		}
	}
}

// result is called at the end of the file.
func (w *window) result() tools.ReadResult {
	totalLines := w.current - 1
	if w.midLine { // the last line has no newline
		totalLines++
	}
	result := tools.ReadText(w.text.String())
	moreLinesFollow := totalLines-w.first >= w.limit
	if moreLinesFollow {
		result.Metadata = tools.ReadMetadata{
			Truncated:  new(true),
			TotalLines: new(totalLines),
			NextOffset: new(w.first + w.limit),
		}
	}
	return result
}
