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
	barInterval  = 100 * time.Millisecond
	lineInterval = 10 * time.Second

	barWidth             = 20
	defaultTerminalWidth = 80
	clearLine            = "\r\x1b[K"
)

// A progress shows on stderr how far a command is: a bar on a terminal, and a
// line now and then in a log. It goes by the clock, so a port that hangs does
// not make it silent.
type progress struct {
	began   time.Time
	stopped chan struct{}
	showing sync.WaitGroup

	mu    sync.Mutex
	text  string
	done  int
	total int
}

// showProgress shows text until the first update.
func showProgress(text string) *progress {
	p := &progress{began: time.Now(), stopped: make(chan struct{}), text: text}
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		p.showing.Go(p.showBar)
	} else {
		p.showing.Go(p.showLines)
	}
	return p
}

// update sets the text to one like "go: 3/20, 1 failed". The details follow the
// numbers as they are.
func (p *progress) update(subject string, done, total int, details string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text = fmt.Sprintf("%s: %d/%d%s", subject, done, total, details)
	p.done = done
	p.total = total
}

// stop returns once the bar is gone.
func (p *progress) stop() {
	close(p.stopped)
	p.showing.Wait()
}

func (p *progress) showLines() {
	p.untilStopped(lineInterval, func() { fmt.Fprintln(os.Stderr, p.line()) })
}

func (p *progress) showBar() {
	p.untilStopped(barInterval, func() {
		maxLength := terminalWidth() - 1 // a line that wraps could not be cleared
		fmt.Fprintf(os.Stderr, "%s%.*s", clearLine, maxLength, p.bar()+" "+p.line())
	})
	fmt.Fprint(os.Stderr, clearLine)
}

func terminalWidth() int {
	width, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || width == 0 {
		return defaultTerminalWidth
	}
	return width
}

// untilStopped calls show at each interval.
func (p *progress) untilStopped(interval time.Duration, show func()) {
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
