// Package plain turns what a program writes for a terminal into the text that
// the terminal would be left showing.
package plain

import (
	"bytes"
	"unicode/utf8"
)

const (
	escape = 0x1b
	bell   = 0x07

	// maxLine bounds the part of a line that a redraw can still take back.
	maxLine = 64 << 10
)

type state int

const (
	inText         state = iota
	afterEscape          // ESC, and perhaps intermediate bytes
	inControl            // ESC [
	inString             // ESC ] and its kin, up to BEL or ESC \
	inStringEscape       // ESC inside such a string
)

// A Filter works on a stream, so a sequence may be split anywhere. The zero
// value is ready for use.
type Filter struct {
	state        state
	intermediate bool
	line         []byte // of the current line, what has not been passed on
	shown        bool   // some of the current line has been
	returned     bool   // a carriage return waits for what follows it
}

// Append filters p and appends the lines that it completes to out.
func (f *Filter) Append(out, p []byte) []byte {
	for _, c := range p {
		if f.state != inText && f.skip(c) {
			continue
		}
		switch {
		case c == escape:
			f.state, f.intermediate = afterEscape, false
		case c == '\n':
			out = append(append(out, f.line...), '\n')
			f.line, f.shown, f.returned = f.line[:0], false, false
		case c == '\r':
			f.returned = true
		case c == '\b':
			_, size := utf8.DecodeLastRune(f.line)
			f.line = f.line[:len(f.line)-size]
		case c >= ' ' && c != 0x7f || c == '\t':
			out = f.print(out, c)
		}
	}
	return out
}

func (f *Filter) print(out []byte, c byte) []byte {
	if f.returned {
		if f.shown { // too late to take it back, so the redraw gets its own line
			out = append(out, '\n')
		}
		f.line, f.shown, f.returned = f.line[:0], false, false
	}
	if f.line = append(f.line, c); len(f.line) >= maxLine {
		return f.Flush(out, false)
	}
	return out
}

// skip reports whether c belongs to the escape sequence under way. A newline
// ends any, so that a stray ESC cannot swallow the rest of the output.
func (f *Filter) skip(c byte) bool {
	was := f.state
	f.state = inText
	switch {
	case c == '\n':
		return false
	case was == inString || was == inStringEscape && c != '\\':
		if c == escape {
			f.state = inStringEscape
		} else if c != bell {
			f.state = inString
		}
	case c < ' ' || c > '~':
		return false
	case was == inControl && c < '@':
		f.state = inControl
	case was == afterEscape && c < '0':
		f.state, f.intermediate = afterEscape, true
	case was == afterEscape && !f.intermediate && c == '[':
		f.state = inControl
	case was == afterEscape && !f.intermediate && bytes.IndexByte([]byte("]PX^_"), c) >= 0:
		f.state = inString
	}
	return true
}

// Flush appends the unfinished line to out, such as a prompt. Unless final is
// set, a line that ends in a carriage return stays: it is about to be redrawn.
func (f *Filter) Flush(out []byte, final bool) []byte {
	if len(f.line) == 0 || f.returned && !final {
		return out
	}
	out = append(out, f.line...)
	f.line, f.shown = nil, true
	return out
}

// Pending returns what Flush would append.
func (f *Filter) Pending() []byte {
	if f.returned {
		return nil
	}
	return f.line
}
