// Package text holds what the file tools agree on about text: what a line is,
// and how to tell a byte order mark, CRLF and UTF-16.
//
// The tools keep a file's bytes in a string, and never decode them. That is why
// bytes that are not valid UTF-8 survive an edit. These functions do the same.
package text

import "strings"

// BOM is the byte order mark of UTF-8.
const BOM = "\ufeff"

// UTF16ProbeBytes is how many bytes of a file [IsUTF16] looks at.
const UTF16ProbeBytes = 256

// IsUTF16 reports whether a file that starts with head is in UTF-16: it has
// that byte order mark, or is ASCII with a NUL beside every character.
func IsUTF16(head string) bool {
	const littleEndianBOM, bigEndianBOM = "\xff\xfe", "\xfe\xff"
	if strings.HasPrefix(head, littleEndianBOM) || strings.HasPrefix(head, bigEndianBOM) {
		return true
	}
	const leastBytes = 8 // fewer could alternate by chance
	if len(head) < leastBytes {
		return false
	}
	return everyOtherByteIsNUL(head[:min(len(head), UTF16ProbeBytes)])
}

func everyOtherByteIsNUL(s string) bool {
	for i := 1; i < len(s); i++ {
		isNUL := s[i] == 0
		followsNUL := s[i-1] == 0
		if isNUL == followsNUL {
			return false
		}
	}
	return true
}

// Lines splits s after each newline, so the lines keep their breaks. A final
// newline starts no line.
func Lines(s string) []string {
	lines := strings.SplitAfter(s, "\n")
	if last := len(lines) - 1; lines[last] == "" {
		return lines[:last]
	}
	return lines
}

// ToCRLF returns s with every line break as CRLF.
func ToCRLF(s string) string {
	onlyLF := strings.ReplaceAll(s, "\r\n", "\n")
	return strings.ReplaceAll(onlyLF, "\n", "\r\n")
}
