// Package plain turns what a program writes for a terminal into the text that
// the terminal would be left showing:
//
//	"\x1b[32mok\x1b[0m\n"    becomes  "ok\n"
//	"10%\r50%\r100%\n"       becomes  "100%\n"
//
// A [Filter] drops every escape sequence, such as a colour (escape.go). The other
// bytes build up the current line, which a backspace shortens and a carriage
// return starts afresh. A line is passed on when it ends, or earlier if a reader
// asks for it (plain.go).
package plain

import "unicode/utf8"

const (
	deleteByte = 0x7f

	// maxLine bounds the part of a line that a redraw can still take back.
	maxLine = 64 << 10
)

// A Filter works on a stream, so a sequence may be split anywhere. The zero
// value is ready for use.
type Filter struct {
	sequence sequenceState
	finished bool // no more bytes will come

	line         []byte // what has not been passed on of the current line
	partlyPassed bool   // some of the current line has been passed on
	afterReturn  bool   // a carriage return came, so more text will redraw the line
}

// Append filters p, and appends the lines that it completes to out.
func (f *Filter) Append(out, p []byte) []byte {
	for _, c := range p {
		if f.sequence != outside {
			var partOfIt bool
			f.sequence, partOfIt = f.sequence.next(c)
			if partOfIt {
				continue
			}
		}
		switch {
		case isPrintable(c):
			if f.afterReturn {
				out = f.startRedraw(out)
			}
			f.line = append(f.line, c)
			if len(f.line) >= maxLine {
				out = f.Flush(out)
			}
		case c == '\n':
			out = append(out, f.line...)
			out = append(out, '\n')
			f.startLine()
		case c == '\r':
			f.afterReturn = true
		case c == '\b':
			_, size := utf8.DecodeLastRune(f.line)
			f.line = f.line[:len(f.line)-size]
		case c == escape:
			f.sequence = afterEscape
		}
	}
	return out
}

// isPrintable is also true for every byte of a character beyond ASCII.
func isPrintable(c byte) bool {
	if c < ' ' {
		return c == '\t'
	}
	return c != deleteByte
}

// startRedraw discards the current line. If it is too late for that, the new text
// gets a line of its own.
func (f *Filter) startRedraw(out []byte) []byte {
	if f.partlyPassed {
		out = append(out, '\n')
	}
	f.startLine()
	return out
}

func (f *Filter) startLine() {
	f.line = f.line[:0]
	f.partlyPassed = false
	f.afterReturn = false
}

// Finish says that no more output will come, and so no redraw either.
func (f *Filter) Finish() { f.finished = true }

// Pending returns the unfinished line, such as a prompt. A line that ends in a
// carriage return does not count, because it is about to be redrawn.
func (f *Filter) Pending() []byte {
	if f.afterReturn && !f.finished {
		return nil
	}
	return f.line
}

// Flush passes on what Pending returns, by appending it to out.
func (f *Filter) Flush(out []byte) []byte {
	pending := f.Pending()
	if len(pending) == 0 {
		return out
	}
	f.line = nil
	f.partlyPassed = true
	return append(out, pending...)
}
