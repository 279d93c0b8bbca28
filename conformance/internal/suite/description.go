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

// A position says where a description stands, and so what a line of it may have
// been meant as.
type position int

const (
	amongHeadings position = iota // below Feature or Rule
	amongSteps                    // below Background, Scenario or Examples
)

// checkDescription finds the lines of a description that were meant to run.
// Prose may begin with "When", so a keyword alone proves nothing.
func (d *document) checkDescription(heading *messages.Location, description string, at position) {
	lines := nonBlankLines(description)
	number := lineOf(heading)
	for i, line := range lines {
		number = d.findLine(line, number)
		text := plainSpaces(line)
		shown := strings.TrimSpace(line)
		stepFollows := i+1 < len(lines) && d.startsWithKeyword(lines[i+1])
		switch {
		case stepFollows && d.resemblesHeading(text):
			d.fail(number, "%.80q is read as a description, but looks like a misspelt heading", shown)
		case d.looksLikeStep(line, at):
			d.fail(number, "%.80q is read as a description and never runs, but looks like a step; "+
				"check its keyword, the space after that, and the heading above", shown)
		case at == amongSteps && strings.HasPrefix(text, "|"):
			d.doubt(number, "this table is read as a description")
		}
	}
}

func nonBlankLines(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// findLine returns the number of the first line that has this text and comes
// after the line with that number. The parser gives a description no position,
// and leaves comments out of it, so counting would not do.
func (d *document) findLine(text string, after int) int {
	text = strings.TrimSpace(text)
	offset := slices.IndexFunc(d.lines[after:], func(line string) bool {
		return strings.TrimSpace(line) == text
	})
	return after + offset + 1
}

// plainSpaces undoes what word processors and chat programs do to a line: it
// drops invisible characters, and makes every kind of space a plain one.
func plainSpaces(line string) string {
	const drop = -1
	plain := strings.Map(func(c rune) rune {
		switch {
		case unicode.Is(unicode.Cf, c):
			return drop
		case unicode.IsSpace(c):
			return ' '
		}
		return c
	}, line)
	return strings.TrimSpace(plain)
}

// keywords returns the words that begin a step. It leaves out the star, which
// also begins an item of a list.
func (d *document) keywords() []string {
	var keywords []string
	for _, keyword := range d.dialect.StepKeywords() {
		if keyword != "* " {
			keywords = append(keywords, strings.TrimSpace(keyword))
		}
	}
	return keywords
}

func (d *document) startsWithKeyword(line string) bool {
	text := plainSpaces(line)
	return slices.ContainsFunc(d.keywords(), func(keyword string) bool {
		return strings.HasPrefix(text, keyword+" ")
	})
}

// resemblesHeading reports whether text is like "Senario: a name".
func (d *document) resemblesHeading(text string) bool {
	word, _, hasColon := strings.Cut(text, ":")
	if !hasColon {
		return false
	}
	// "Examples:" is only one letter away from the heading "Example:".
	if slices.Contains(d.dialect.ExamplesKeywords(), word) {
		return false
	}
	headings := slices.Concat(
		d.dialect.ScenarioKeywords(),
		d.dialect.ScenarioOutlineKeywords(),
		d.dialect.BackgroundKeywords(),
	)
	return slices.ContainsFunc(headings, func(heading string) bool {
		return words.Resembles(word, heading)
	})
}

func (d *document) looksLikeStep(line string, at position) bool {
	if d.holdsDefinedStep(plainSpaces(line)) {
		return true
	}
	// This is weaker evidence, so it counts only where steps belong.
	return at == amongSteps && d.hasFormOfStep(line)
}

// holdsDefinedStep reports whether text is a step of the vocabulary, behind a
// keyword that is missing, wrong or out of place.
func (d *document) holdsDefinedStep(text string) bool {
	// A few steps are plain sentences, which prose may hold too. One with a
	// string or with JSON is hardly prose.
	hasParameter := strings.ContainsAny(text, `"{[`)

	// The keyword is missing.
	if hasParameter && isDefined(text) {
		return true
	}
	// Another word stands in its place.
	firstWord, rest, _ := strings.Cut(text, " ")
	mayBeKeyword := hasParameter || d.resemblesKeyword(firstWord)
	if mayBeKeyword && isDefined(rest) {
		return true
	}
	// The keyword is right, but lacks its space or stands below the wrong heading.
	for _, keyword := range d.keywords() {
		if rest, found := strings.CutPrefix(text, keyword); found && isDefined(rest) {
			return true
		}
	}
	return false
}

func (d *document) resemblesKeyword(word string) bool {
	word = strings.ToLower(strings.TrimSuffix(word, ":"))
	return slices.ContainsFunc(d.keywords(), func(keyword string) bool {
		return edlib.OSADamerauLevenshteinDistance(word, strings.ToLower(keyword)) <= 1
	})
}

var placeholderAtEnd = regexp.MustCompile(`<[^<>]+>$`)

// isDefined reports whether text is a step of the vocabulary, once any
// placeholders of an outline are filled in.
func isDefined(text string) bool {
	text = strings.TrimSpace(text)
	// One at the end may stand for a whole parameter, so each type is tried.
	for _, sample := range []string{`{}`, `""`, `1`} {
		filled := placeholderAtEnd.ReplaceAllString(text, sample)
		filled = wordInAngles.ReplaceAllString(filled, "x")
		if steps.IsDefined(filled) {
			return true
		}
	}
	return false
}

// hasFormOfStep reports whether a line shows by its form that it is no prose,
// even though the vocabulary has no such step.
func (d *document) hasFormOfStep(line string) bool {
	text := plainSpaces(line)
	firstWord, _, hasMoreWords := strings.Cut(text, " ")
	asWritten := strings.TrimLeft(line, " \t")
	for _, keyword := range d.keywords() {
		// The keyword is right, but an odd space or an invisible character hides it.
		if firstWord == keyword && hasMoreWords && !strings.HasPrefix(asWritten, keyword+" ") {
			return true
		}
		// The keyword is right but for its case, and the line ends as a parameter does.
		if strings.EqualFold(firstWord, keyword) && endsLikeParameter(text) {
			return true
		}
		// Two letters of the keyword have changed places, as in "Gvien".
		if hasSwappedLetters(firstWord, keyword) {
			return true
		}
	}
	return false
}

func endsLikeParameter(text string) bool {
	return strings.TrimRight(text, `"}]>`) != text
}

// hasSwappedLetters uses two measures of distance. A swap is one edit in the
// first, and two in the second. Every other edit is one in both.
func hasSwappedLetters(word, keyword string) bool {
	return edlib.OSADamerauLevenshteinDistance(word, keyword) == 1 &&
		edlib.LevenshteinDistance(word, keyword) == 2
}
