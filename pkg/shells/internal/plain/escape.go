package plain

const (
	escape = 0x1b
	bell   = 0x07
)

// A sequenceState says how far an escape sequence has come. There are three kinds:
//
//	ESC ( B              a short one: any intermediate bytes, then a final byte
//	ESC [ 1 ; 3 2 m      a control sequence: any parameters, then a final byte
//	ESC ] 0;title BEL    a string: any text, up to BEL or ESC \
type sequenceState int

const (
	outside sequenceState = iota
	afterEscape
	afterIntermediate
	inControl
	inString
	inStringAfterEscape
)

// next returns the state after the byte c, and whether c is part of the sequence.
func (s sequenceState) next(c byte) (next sequenceState, partOfIt bool) {
	// A newline ends any sequence, so that a stray ESC cannot swallow all the rest.
	if c == '\n' {
		return outside, false
	}
	if s == inString || s == inStringAfterEscape {
		return s.nextInString(c), true
	}
	// The other kinds consist of printable ASCII, so this one was cut short.
	if c < ' ' || c > '~' {
		return outside, false
	}

	switch {
	case s == inControl && isParameter(c):
		return inControl, true
	case s != inControl && isIntermediate(c):
		return afterIntermediate, true
	case s == afterEscape && c == '[':
		return inControl, true
	case s == afterEscape && startsString(c):
		return inString, true
	default:
		return outside, true // c is the final byte
	}
}

func (s sequenceState) nextInString(c byte) sequenceState {
	switch {
	case c == bell:
		return outside
	case c == '\\' && s == inStringAfterEscape:
		return outside
	case c == escape:
		return inStringAfterEscape
	default:
		return inString
	}
}

func isIntermediate(c byte) bool { return ' ' <= c && c <= '/' }

// isParameter includes the intermediate bytes, which may follow the parameters.
func isParameter(c byte) bool { return ' ' <= c && c <= '?' }

func startsString(c byte) bool {
	switch c {
	case ']', 'P', 'X', '^', '_':
		return true
	default:
		return false
	}
}
