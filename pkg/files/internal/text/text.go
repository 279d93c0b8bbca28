// Package text holds what the file tools agree on about text.
package text

import "strings"

// BOM is the byte order mark of UTF-8.
const BOM = "\ufeff"

// IsUTF16 reports whether a file that starts with head is in UTF-16: it has
// that byte order mark, or is ASCII with a NUL beside every character.
func IsUTF16(head string) bool {
	if strings.HasPrefix(head, "\xff\xfe") || strings.HasPrefix(head, "\xfe\xff") {
		return true
	}
	const enough, atMost = 8, 256
	if len(head) < enough {
		return false
	}
	for i := 1; i < min(len(head), atMost); i++ {
		if (head[i] == 0) == (head[i-1] == 0) {
			return false
		}
	}
	return true
}

// Lines splits s after each newline. A final newline starts no line.
func Lines(s string) []string {
	lines := strings.SplitAfter(s, "\n")
	if last := len(lines) - 1; lines[last] == "" {
		return lines[:last]
	}
	return lines
}

// ToCRLF gives every line break of s as CRLF.
func ToCRLF(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\n", "\r\n")
}
