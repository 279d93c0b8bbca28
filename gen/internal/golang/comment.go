package golang

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"
)

const commentWidth = 78

// comment writes a paragraph as // lines, which no text can break out of.
func comment(group *jen.Group, format string, args ...any) {
	const empty = "//"
	line := empty
	for word := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		if line != empty && len(line)+len(word) >= commentWidth {
			group.Comment(line)
			line = empty
		}
		line += " " + word
	}
	if line != empty {
		group.Comment(line)
	}
}

// document starts a top-level declaration with its comment.
func (f *file) document(format string, args ...any) {
	f.Line()
	comment(f.Group, format, args...)
}

// addParagraph adds text from the spec to the comment that document began. It
// stands apart, because the spec's sentences do not continue ours.
func (f *file) addParagraph(text string) {
	if text != "" {
		f.Comment("//")
		comment(f.Group, "%s", text)
	}
}

// addTemplate adds a template to the comment, as a code block.
func (f *file) addTemplate(template string) {
	f.Comment("//")
	f.Commentf("//\t%q", template)
}

// lowerFirst makes a sentence fit to continue another. It leaves a first word
// such as URL alone.
func lowerFirst(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	second, _ := utf8.DecodeRuneInString(sentence[size:])
	if sentence == "" || unicode.IsUpper(second) {
		return sentence
	}
	return string(unicode.ToLower(first)) + sentence[size:]
}
