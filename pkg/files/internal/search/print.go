package search

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// printExcerpts returns the text of a result. If the query asks for context, a
// separator stands between groups of lines that do not touch.
func printExcerpts(excerpts []excerpt, q Query) (string, error) {
	hasContext := q.Before > 0 || q.After > 0
	var printed []string
	size := 0
	for _, e := range excerpts {
		for i, l := range e.lines {
			startsGroup := i == 0 || l.number > e.lines[i-1].number+1
			if hasContext && startsGroup && len(printed) > 0 {
				printed = append(printed, tools.GrepSeparatorText())
			}
			text := printLine(&e, l)
			printed = append(printed, text)
			size += len(text) + len("\n")
			if size > maxResultBytes {
				return "", ErrTooLarge
			}
		}
	}
	return strings.Join(printed, "\n"), nil
}

func printLine(e *excerpt, l line) string {
	if e.isMatch(l) {
		return tools.GrepMatchText(e.path, l.number, l.text)
	}
	return tools.GrepContextText(e.path, l.number, l.text)
}

// printableText returns a line without its line break, and cut short if it has
// more than [limits.PrintedCharacters].
func printableText(rawLine []byte) string {
	content := trimLineBreak(rawLine)
	end := 0
	for characters := 0; characters < limits.PrintedCharacters && end < len(content); characters++ {
		_, size := utf8.DecodeRune(content[end:])
		end += size
	}
	if end == len(content) {
		return string(content)
	}
	return tools.GrepCutText(string(content[:end]), utf8.RuneCount(content[end:]))
}

// trimLineBreak removes a final "\n" or "\r\n". A final "\r" alone stays.
func trimLineBreak(rawLine []byte) []byte {
	content, hasBreak := bytes.CutSuffix(rawLine, []byte("\n"))
	if !hasBreak {
		return content
	}
	return bytes.TrimSuffix(content, []byte("\r"))
}
