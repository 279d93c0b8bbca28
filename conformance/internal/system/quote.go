package system

import "strings"

// plainCharacters have no special meaning to sh, wherever they stand in a word.
const plainCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./"

// Quote makes s one word for sh. A plain word stays as it is.
func Quote(s string) string {
	isPlain := s != "" && strings.Trim(s, plainCharacters) == ""
	if isPlain {
		return s
	}
	// Nothing can be escaped between single quotes. So a quote within s ends
	// them, follows with a backslash, and opens them again.
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}
