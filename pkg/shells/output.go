package shells

import (
	"strings"
	"sync"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/shells/internal/buffer"
	"github.com/toolparity/toolparity/pkg/shells/internal/plain"
)

// An output holds what a command has printed and nobody has read.
type output struct {
	mu      sync.Mutex
	buffer  *buffer.Buffer
	filter  *plain.Filter // nil without the plain extension
	sealed  bool          // later writes are discarded
	changed chan struct{} // closed by the next write; nil while nobody waits
}

// Receive implements [proc.Sink].
func (o *output) Receive(scratch []byte, read func([]byte) int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.sealed:
		read(scratch)
	case o.filter != nil:
		_, _ = o.buffer.Write(o.filter.Append(nil, scratch[:read(scratch)]))
	case len(scratch) <= o.buffer.Limit() && o.buffer.Overwrite(read): // a small ring would make for small reads
	default:
		_, _ = o.buffer.Write(scratch[:read(scratch)])
	}
	if o.changed != nil {
		close(o.changed)
		o.changed = nil
	}
}

// The methods below must be called with mu held.

func (o *output) nextChange() <-chan struct{} {
	if o.changed == nil {
		o.changed = make(chan struct{})
	}
	return o.changed
}

// take returns the unread output, and the number of dropped bytes if any.
func (o *output) take() (text string, dropped *int) {
	if o.filter != nil {
		_, _ = o.buffer.Write(o.filter.Flush(nil, o.sealed))
	}
	return render(o.buffer.Take(o.sealed))
}

func (o *output) peek() string {
	text, _ := render(o.buffer.Peek(o.sealed))
	if o.filter != nil {
		text += strings.ToValidUTF8(string(o.filter.Pending()), "")
	}
	return text
}

func render(t buffer.Text) (text string, dropped *int) {
	if t.Dropped == 0 {
		return t.Head, nil
	}
	return t.Head + tools.BashDroppedText(t.Dropped) + t.Tail, new(t.Dropped)
}
