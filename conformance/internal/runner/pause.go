package runner

import (
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

const (
	tickInterval = 100 * time.Millisecond

	// shortestPause is well above the gaps that a busy machine leaves.
	shortestPause = 500 * time.Millisecond
)

var errPaused = fault.Trouble("the runner was suspended or starved of CPU in each of %d attempts", maxAttempts)

// A pauseWatch notices when this process did not run, as after Ctrl-Z. The
// drivers run on meanwhile, so every wait and every measured time is then wrong.
//
// It looks at the clock at short intervals. A long gap between two looks is a pause.
type pauseWatch struct {
	closed chan struct{}

	mu           sync.Mutex
	lastTick     time.Time
	lastPauseEnd time.Time
}

func watchPauses() *pauseWatch {
	w := &pauseWatch{closed: make(chan struct{}), lastTick: time.Now()}
	go w.tickUntilClosed()
	return w
}

func (w *pauseWatch) tickUntilClosed() {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			w.tick()
		case <-w.closed:
			return
		}
	}
}

// tick notes that the process is running.
func (w *pauseWatch) tick() {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	if now.Sub(w.lastTick) > tickInterval+shortestPause {
		w.lastPauseEnd = now
	}
	w.lastTick = now
}

// pausedSince reports whether a pause has ended after that time.
func (w *pauseWatch) pausedSince(began time.Time) bool {
	w.tick() // right after a pause, the caller may wake before the ticker does
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.lastPauseEnd.After(began)
}

func (w *pauseWatch) close() {
	close(w.closed)
}
