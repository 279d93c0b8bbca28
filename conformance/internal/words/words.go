// Package words handles text that comes from ports and people.
//
// Whatever a port says passes through [Visible] before it is printed, so that it
// cannot steer a terminal. [Resembles] is behind the messages that ask whether
// another name is meant; it counts the edits between two words.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// Visible spells out the characters that would steer a terminal, reorder text
// or break an XML parser. Newlines and tabs stay.
func Visible(s string) string {
	var out strings.Builder
	for _, c := range s {
		if c == '\n' || c == '\t' || unicode.IsGraphic(c) {
			out.WriteRune(c)
		} else {
			escape := strings.Trim(strconv.QuoteRune(c), "'")
			out.WriteString(escape)
		}
	}
	return out.String()
}

// VisibleError returns err with a message that is safe to print.
func VisibleError(err error) error {
	if err == nil {
		return nil
	}
	return visibleError{cause: err}
}

type visibleError struct{ cause error }

func (e visibleError) Error() string { return Visible(e.cause.Error()) }

func (e visibleError) Unwrap() error { return e.cause }

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

// Resembles reports whether word is meant, or is a likely typo for it. Case and
// separators never count. A long word may have two wrong, missing or swapped
// letters, a short word one, and a very short word none.
func Resembles(word, meant string) bool {
	const (
		lettersPerTypo = 4
		maxTypos       = 2
	)
	word = separators.Replace(strings.ToLower(word))
	meant = separators.Replace(strings.ToLower(meant))
	letters := utf8.RuneCountInString(meant)
	allowedTypos := min(letters/lettersPerTypo, maxTypos)
	if utf8.RuneCountInString(word) > letters+allowedTypos {
		return false // spares a long text the comparison
	}
	return edlib.OSADamerauLevenshteinDistance(word, meant) <= allowedTypos
}
