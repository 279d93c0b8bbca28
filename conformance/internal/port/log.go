package port

import (
	"strings"
	"sync"
)

const (
	shownLogBytes = 4 << 10
	keptLogBytes  = 16 << 20
)

// A log keeps the end of what is written to it.
type log struct {
	mu   sync.Mutex
	data []byte
}

func (l *log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.data = append(l.data, p...)
	l.data = l.data[max(len(l.data)-keptLogBytes, 0):]
	return len(p), nil
}

func (l *log) last(bytes int) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.ToValidUTF8(string(l.data[max(len(l.data)-bytes, 0):]), "\ufffd")
}

func (l *log) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.data = nil
}
