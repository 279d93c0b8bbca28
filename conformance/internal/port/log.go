package port

import (
	"strings"
	"sync"
)

const (
	shownLogBytes = 4 << 10
	keptLogBytes  = 16 << 20
)

// A tailLog is a [Log] that keeps the end of what is written to it.
type tailLog struct {
	mu   sync.Mutex
	data []byte
}

func (l *tailLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.data = append(l.data, p...)
	l.data = lastBytes(l.data, keptLogBytes)
	return len(p), nil
}

func (l *tailLog) Stderr() string { return l.text(shownLogBytes) }

func (l *tailLog) WholeLog() string { return l.text(keptLogBytes) }

func (l *tailLog) ClearLog() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.data = nil
}

// text returns the end of the log as valid UTF-8.
func (l *tailLog) text(maxBytes int) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	end := lastBytes(l.data, maxBytes)
	return strings.ToValidUTF8(string(end), "\ufffd")
}

func lastBytes(data []byte, count int) []byte {
	return data[max(len(data)-count, 0):]
}
