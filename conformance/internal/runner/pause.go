package runner

import (
	"sync"
	"time"
)

const (
	beat = 100 * time.Millisecond

	// shortestPause is well above the gaps that a busy machine leaves.
	shortestPause = 500 * time.Millisecond
)

// A pauseWatch notices when this process did not run, as after Ctrl-Z. The
// drivers run on meanwhile, so every wait and every measured time is then wrong.
type pauseWatch struct {
	closed chan struct{}

	mu       sync.Mutex
	lastBeat time.Time
	resumed  time.Time // when the latest pause ended
}

func watchPauses() *pauseWatch {
	w := &pauseWatch{closed: make(chan struct{}), lastBeat: time.Now()}
	go func() {
		ticker := time.NewTicker(beat)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				w.beat()
			case <-w.closed:
				return
			}
		}
	}()
	return w
}

// beat notes that the process runs now, and returns the end of the latest pause.
func (w *pauseWatch) beat() (resumed time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	if now.Sub(w.lastBeat) > beat+shortestPause {
		w.resumed = now
	}
	w.lastBeat = now
	return w.resumed
}

// since reports whether there was a pause after that time.
func (w *pauseWatch) since(began time.Time) bool { return w.beat().After(began) }

func (w *pauseWatch) close() { close(w.closed) }
