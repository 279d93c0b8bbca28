package shells

import (
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/shells/internal/buffer"
	"github.com/toolparity/toolparity/pkg/shells/internal/plain"
)

// An output holds what a command has printed and nobody has read. Bytes pass
// through the filter, if there is one, into the buffer. The job's lock guards it.
type output struct {
	filter *plain.Filter // nil without the plain extension
	buffer *buffer.Buffer
}

func newOutput(c Config) output {
	o := output{buffer: buffer.New(c.MaxOutputBytes)}
	if c.Plain {
		o.filter = &plain.Filter{}
	}
	return o
}

// receive calls read once, and keeps what that delivers.
func (o *output) receive(scratch []byte, read func([]byte) int) {
	if o.canReadIntoBuffer(len(scratch)) {
		o.buffer.Overwrite(read)
		return
	}
	n := read(scratch)
	data := scratch[:n]
	if o.filter != nil {
		data = o.filter.Append(nil, data)
	}
	o.buffer.Write(data)
}

// canReadIntoBuffer reports whether the copy from scratch can be saved, which
// matters when a command prints as fast as we can read.
func (o *output) canReadIntoBuffer(readSize int) bool {
	// The filter must see the bytes first.
	if o.filter != nil {
		return false
	}
	// A small buffer would make the reads small, which costs more than the copy.
	if o.buffer.Limit() < readSize {
		return false
	}
	return o.buffer.IsFull()
}

// finish says that no more will come, so that take holds nothing back.
func (o *output) finish() {
	if o.filter != nil {
		o.filter.Finish()
	}
	o.buffer.Finish()
}

// take returns the unread output and forgets it. droppedBytes is nil if none were.
func (o *output) take() (text string, droppedBytes *int) {
	if o.filter != nil {
		o.buffer.Write(o.filter.Flush(nil))
	}
	taken := o.buffer.Take()
	if taken.Dropped > 0 {
		droppedBytes = new(taken.Dropped)
	}
	return withDropNotice(taken), droppedBytes
}

// peek returns the unread output and keeps it.
func (o *output) peek() string {
	text := withDropNotice(o.buffer.Peek())
	if o.filter != nil {
		text += strings.ToValidUTF8(string(o.filter.Pending()), "")
	}
	return text
}

func withDropNotice(t buffer.Text) string {
	if t.Dropped == 0 {
		return t.Head
	}
	return t.Head + tools.BashDroppedText(t.Dropped) + t.Tail
}
