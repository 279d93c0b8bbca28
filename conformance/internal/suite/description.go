package suite

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	messages "github.com/cucumber/messages/go/v34"
	"github.com/hbollon/go-edlib"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/words"
)

// A position says what Gherkin expects after a description.
type position int

const (
	amongHeadings position = iota // below Feature or Rule
	amongSteps                    // below Background, Scenario or Examples
)

// checkDescription finds the lines of a description that were meant to run.
// Prose may begin with "When", so a keyword alone proves nothing.
func (d *document) checkDescription(heading *messages.Location, description string, at position) {
	lines := strings.Split(description, "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	number := int(heading.Line)
	for i, line := range lines {
		number = d.findLine(line, number)
		text := plainSpaces(line)
		switch {
		case i+1 < len(lines) && d.resemblesHeading(text) && d.startsWithKeyword(lines[i+1]):
			d.fail(d.name, number, "%.80q is read as a description, but looks like a misspelt heading", strings.TrimSpace(line))
		case d.isStep(text) || at == amongSteps && d.isGarbledStep(line):
			d.fail(d.name, number, "%.80q is read as a description and never runs, but looks like a step; check its keyword, the space after that, and the heading above", strings.TrimSpace(line))
		case at == amongSteps && strings.HasPrefix(text, "|"):
			d.doubt(d.name, number, "this table is read as a description")
		}
	}
}

// findLine returns the number of the first line with that text after another.
// The parser gives a description no position, and leaves comments out of it.
func (d *document) findLine(text string, after int) int {
	text = strings.TrimSpace(text)
	offset := slices.IndexFunc(d.lines[after:], func(line string) bool { return strings.TrimSpace(line) == text })
	return after + offset + 1
}

// plainSpaces undoes what word processors and chat programs do to a line.
func plainSpaces(line string) string {
	return strings.TrimSpace(strings.Map(func(c rune) rune {
		switch {
		case unicode.Is(unicode.Cf, c):
			return -1
		case unicode.IsSpace(c):
			return ' '
		}
		return c
	}, line))
}

// keywords returns the words that begin a step, less the star, which also begins
// an item of a list.
func (d *document) keywords() (keywords []string) {
	for _, keyword := range d.dialect.StepKeywords() {
		if keyword != "* " {
			keywords = append(keywords, strings.TrimSpace(keyword))
		}
	}
	return keywords
}

func (d *document) startsWithKeyword(line string) bool {
	return slices.ContainsFunc(d.keywords(), func(keyword string) bool { return strings.HasPrefix(plainSpaces(line), keyword+" ") })
}

func (d *document) resemblesHeading(text string) bool {
	word, _, hasColon := strings.Cut(text, ":")
	if !hasColon || slices.Contains(d.dialect.ExamplesKeywords(), word) {
		return false
	}
	headings := slices.Concat(d.dialect.ScenarioKeywords(), d.dialect.ScenarioOutlineKeywords(), d.dialect.BackgroundKeywords())
	return slices.ContainsFunc(headings, func(heading string) bool { return words.Resembles(word, heading) })
}

// isStep reports whether text is a step of the vocabulary behind a wrong,
// misplaced or missing keyword.
func (d *document) isStep(text string) bool {
	firstWord, rest, _ := strings.Cut(text, " ")
	// A few steps are plain sentences, which prose may hold too.
	hasParameter := strings.ContainsAny(text, `"{[`)
	if hasParameter && isDefined(text) {
		return true
	}
	if (hasParameter || d.resemblesKeyword(firstWord)) && isDefined(rest) {
		return true
	}
	return slices.ContainsFunc(d.keywords(), func(keyword string) bool {
		rest, found := strings.CutPrefix(text, keyword)
		return found && isDefined(rest)
	})
}

func (d *document) resemblesKeyword(word string) bool {
	word = strings.ToLower(strings.TrimSuffix(word, ":"))
	return slices.ContainsFunc(d.keywords(), func(keyword string) bool {
		return edlib.OSADamerauLevenshteinDistance(word, strings.ToLower(keyword)) <= 1
	})
}

var lastPlaceholder = regexp.MustCompile(`<[^<>]+>$`)

// isDefined tries a value of each type for a placeholder of an outline.
func isDefined(text string) bool {
	text = strings.TrimSpace(text)
	return slices.ContainsFunc([]string{`{}`, `""`, `1`}, func(sample string) bool {
		filled := lastPlaceholder.ReplaceAllString(text, sample)
		return steps.IsDefined(wordInAngles.ReplaceAllString(filled, "x"))
	})
}

// isGarbledStep reports whether a line shows by its form that it is no prose,
// although the rest of it is no step either.
func (d *document) isGarbledStep(line string) bool {
	text := plainSpaces(line)
	firstWord, _, _ := strings.Cut(text, " ")
	for _, keyword := range d.keywords() {
		hasOddSpace := firstWord == keyword && text != keyword && !strings.HasPrefix(strings.TrimLeft(line, " \t"), keyword+" ")
		endsInParameter := strings.EqualFold(firstWord, keyword) && strings.ContainsAny(text[len(text)-1:], `"}]>`)
		if hasOddSpace || endsInParameter || hasSwappedLetters(firstWord, keyword) {
			return true
		}
	}
	return false
}

func hasSwappedLetters(word, keyword string) bool {
	return edlib.OSADamerauLevenshteinDistance(word, keyword) == 1 && edlib.LevenshteinDistance(word, keyword) == 2
}
