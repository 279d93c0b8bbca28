//go:build unix

package proc

import (
	"context"
	"errors"
	"os"
	"time"
)

// WriteStdin writes text to the job's stdin, and then closes it if asked to.
// The error is [os.ErrDeadlineExceeded] if the job takes nothing for as long
// as patience, and [ErrNoStdin] if there is no pipe or nobody at its end.
func (j *Job) WriteStdin(ctx context.Context, text string, thenClose bool, patience time.Duration) (written int, err error) {
	if j.stdin == nil {
		return 0, ErrNoStdin
	}
	select {
	case j.stdinTurn <- struct{}{}:
		defer func() { <-j.stdinTurn }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	// Short deadlines let the loop notice a cancellation without a goroutine.
	const slice = 50 * time.Millisecond
	data, progress := []byte(text), time.Now()
	for {
		_ = j.stdin.SetWriteDeadline(time.Now().Add(slice))
		n, err := j.stdin.Write(data[written:])
		if written += n; n > 0 {
			progress = time.Now()
		}
		switch {
		case err == nil && thenClose:
			return written, j.stdin.Close()
		case err == nil:
			return written, nil
		case !errors.Is(err, os.ErrDeadlineExceeded):
			return written, ErrNoStdin
		case ctx.Err() != nil:
			return written, ctx.Err()
		case time.Since(progress) >= patience:
			return written, os.ErrDeadlineExceeded
		}
	}
}
