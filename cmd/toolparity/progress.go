package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	barEvery  = 100 * time.Millisecond
	lineEvery = 10 * time.Second
	barWidth  = 20
	clearLine = "\r\x1b[K"
)

// A progress shows on stderr how far a command is: a bar on a terminal, and a
// line now and then in a log. It goes by the clock, so a port that hangs does
// not make it silent.
type progress struct {
	began   time.Time
	stopped chan struct{}
	showing sync.WaitGroup

	mu          sync.Mutex
	text        string
	done, total int
}

func showProgress(text string) *progress {
	p := &progress{began: time.Now(), stopped: make(chan struct{}), text: text}
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		p.showing.Go(p.showBar)
	} else {
		p.showing.Go(p.showLines)
	}
	return p
}

func (p *progress) update(subject string, done, total int, details string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text, p.done, p.total = fmt.Sprintf("%s: %d/%d%s", subject, done, total, details), done, total
}

// stop returns once the bar is gone.
func (p *progress) stop() {
	close(p.stopped)
	p.showing.Wait()
}

func (p *progress) showLines() {
	p.every(lineEvery, func() { fmt.Fprintln(os.Stderr, p.line()) })
}

func (p *progress) showBar() {
	p.every(barEvery, func() {
		width, _, err := term.GetSize(int(os.Stderr.Fd()))
		if err != nil || width == 0 {
			width = 80
		}
		// A line that wraps could not be cleared.
		fmt.Fprintf(os.Stderr, "%s%.*s", clearLine, width-1, p.bar()+" "+p.line())
	})
	fmt.Fprint(os.Stderr, clearLine)
}

func (p *progress) every(interval time.Duration, show func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			show()
		case <-p.stopped:
			return
		}
	}
}

func (p *progress) line() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return fmt.Sprintf("%s (%s)", p.text, time.Since(p.began).Round(time.Second))
}

func (p *progress) bar() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	filled := barWidth * p.done / max(p.total, 1)
	return "[" + strings.Repeat("#", filled) + strings.Repeat("-", barWidth-filled) + "]"
}
