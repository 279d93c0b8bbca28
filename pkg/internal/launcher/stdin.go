package launcher

import (
	"context"
	"errors"
	"os"
	"time"
)

// ErrNoStdin means that a job's stdin is not, or no longer, an open pipe.
var ErrNoStdin = errors.New("stdin is closed")

// An Input is text for a job's stdin.
type Input struct {
	Text      string
	ThenClose bool          // close stdin after the text
	Patience  time.Duration // give up if the job takes nothing for this long
}

// WriteStdin writes to the job's stdin. Concurrent calls take turns, so that
// their texts do not mix.
//
// The error is [ErrNoStdin] if there is no pipe or nobody at its other end,
// [os.ErrDeadlineExceeded] if the patience ran out, or that of ctx.
func (j *Job) WriteStdin(ctx context.Context, in Input) (written int, err error) {
	if j.stdin == nil {
		return 0, ErrNoStdin
	}
	select {
	case j.stdin.turn <- struct{}{}:
		defer func() { <-j.stdin.turn }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}

	written, err = j.stdin.write(ctx, []byte(in.Text), in.Patience)
	if err == nil && in.ThenClose {
		err = j.stdin.file.Close()
	}
	return written, err
}

func (j *Job) closeStdin() {
	if j.stdin != nil {
		_ = j.stdin.file.Close()
	}
}

// A stdinPipe is our end of a job's stdin.
type stdinPipe struct {
	file *os.File
	turn chan struct{} // full during a write: a lock whose wait can be cancelled
}

func newStdinPipe(fd int) *stdinPipe {
	return &stdinPipe{file: newPolledFile(fd, "pipe"), turn: make(chan struct{}, 1)}
}

func (p *stdinPipe) write(ctx context.Context, data []byte, patience time.Duration) (written int, err error) {
	// Short attempts let the loop notice a cancellation without a goroutine.
	const attemptTime = 50 * time.Millisecond
	lastProgress := time.Now()
	for {
		_ = p.file.SetWriteDeadline(time.Now().Add(attemptTime))
		n, err := p.file.Write(data[written:])
		written += n
		if n > 0 {
			lastProgress = time.Now()
		}
		switch {
		case err == nil:
			return written, nil
		case !errors.Is(err, os.ErrDeadlineExceeded):
			return written, ErrNoStdin
		case ctx.Err() != nil:
			return written, ctx.Err()
		case time.Since(lastProgress) >= patience:
			return written, os.ErrDeadlineExceeded
		}
	}
}
