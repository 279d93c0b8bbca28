package suite

import (
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/net/html/atom"

	"github.com/toolparity/toolparity/conformance/internal/words"
)

// maxWordsInAngles is how many <word>s are looked at in one step.
const maxWordsInAngles = 1000

var (
	wordInAngles  = regexp.MustCompile(`<( ?\pL[\pL\pN_ .-]{0,63})>`)
	typeParameter = regexp.MustCompile(`^[A-Z]$`) // as in List<T>

	// textAfterLastCell matches a row that ends in something other than a bar
	// or a comment. A backslash escapes the character after it.
	textAfterLastCell = regexp.MustCompile(`^(\\.|[^\\])*\|` + // up to the last bar
		`\s*([^\s#|\\]|\\.)` + // a character that starts no comment
		`(\\.|[^|\\])*$`) // and the rest of the line
)

// A column is one column of an outline's examples.
type column struct {
	name string

	// isSpare is true if nothing uses it, and it is not there just to name the
	// rows. A misspelt placeholder was then probably meant for it.
	isSpare bool
}

// An unfilledWord is a <word> that no column fills in. It may be a misspelt
// placeholder, or just text.
type unfilledWord struct {
	word        string
	isInOutline bool
}

// checkOutline finds the examples and placeholders that Gherkin would pass over.
func (d *document) checkOutline(sc *messages.Scenario) {
	if len(sc.Examples) == 0 {
		if d.isOutlineKeyword(sc.Keyword) {
			d.fail(lineOf(sc.Location), "the outline has no examples, so its placeholders are never filled in")
		}
		d.checkPlaceholders(sc.Steps, nil)
		return
	}
	for _, examples := range sc.Examples {
		if len(examples.TableBody) == 0 {
			d.fail(lineOf(examples.Location), "the examples have no rows, so the outline never runs")
			continue
		}
		d.checkRowEnd(examples.TableHeader)
		for _, row := range examples.TableBody {
			d.checkRowEnd(row)
		}
		columns := d.readColumns(sc, examples.TableHeader)
		d.checkPlaceholders(sc.Steps, columns)
	}
}

func (d *document) isOutlineKeyword(keyword string) bool {
	// A language may have one word for both a scenario and an outline.
	if slices.Contains(d.dialect.ScenarioKeywords(), keyword) {
		return false
	}
	return slices.Contains(d.dialect.ScenarioOutlineKeywords(), keyword)
}

func (d *document) checkRowEnd(row *messages.TableRow) {
	line := lineOf(row.Location)
	if textAfterLastCell.MatchString(d.lines[line-1]) {
		d.fail(line, "the text after the last | belongs to no cell")
	}
}

// readColumns also reports the columns that have no effect.
func (d *document) readColumns(sc *messages.Scenario, header *messages.TableRow) []column {
	outlineText := sc.Name
	for _, step := range sc.Steps {
		outlineText += "\n" + wholeText(step)
	}
	line := lineOf(header.Location)
	seen := map[string]bool{}
	var columns []column
	for i, cell := range header.Cells {
		name := cell.Value
		if seen[name] {
			d.fail(line, "two columns are named %q, and the second is never used", name)
		}
		seen[name] = true

		// The first column gives each row its id, so it may have no other use.
		isFirst := i == 0
		isUsed := strings.Contains(outlineText, "<"+name+">")
		if !isUsed && !isFirst {
			d.doubt(line, "nothing uses the column %q", name)
		}
		namesRows := isFirst && len(header.Cells) > 1
		columns = append(columns, column{name: name, isSpare: !isUsed && !namesRows})
	}
	return columns
}

// wholeText returns a step with its doc string.
func wholeText(step *messages.Step) string {
	if step.DocString == nil {
		return step.Text
	}
	return step.Text + "\n" + step.DocString.Content
}

// checkPlaceholders looks at each <word> that no column fills in. Scenarios hold
// HTML and XML, so such a word may also be text. Steps outside an outline have
// no columns.
func (d *document) checkPlaceholders(steps []*messages.Step, columns []column) {
	for _, step := range steps {
		line := lineOf(step.Location)
		for _, word := range wordsWithoutColumn(wholeText(step), columns) {
			if meant, found := likelyColumn(word, columns); found {
				d.fail(line, "no column is named %q, so <%s> stays as it is; is <%s> meant?", word, word, meant)
				continue
			}
			if isHTML(word) || typeParameter.MatchString(word) {
				continue
			}
			// How much this matters depends on the step, which is not parsed yet.
			d.unfilledByLine[line] = unfilledWord{word: word, isInOutline: len(columns) > 0}
		}
	}
}

// wordsWithoutColumn returns each <word> of text that no column has as its name.
// It leaves out an element that is closed by </word>.
func wordsWithoutColumn(text string, columns []column) []string {
	var found []string
	for _, match := range wordInAngles.FindAllStringSubmatch(text, maxWordsInAngles) {
		word := match[1]
		hasColumn := slices.ContainsFunc(columns, func(c column) bool { return c.name == word })
		if !hasColumn && !strings.Contains(text, "</"+word+">") {
			found = append(found, word)
		}
	}
	return found
}

// likelyColumn returns the column that a word was probably meant to name.
func likelyColumn(word string, columns []column) (name string, found bool) {
	isElement := isHTML(word)
	for _, c := range columns {
		// An element such as <code> beside a column "mode" that is in use is no typo.
		if isElement && !c.isSpare {
			continue
		}
		if words.Resembles(word, c.name) {
			return c.name, true
		}
	}
	if isElement {
		return "", false
	}
	// A word without a column and a column without a use probably belong together.
	for _, c := range columns {
		if c.isSpare {
			return c.name, true
		}
	}
	return "", false
}

func isHTML(tag string) bool {
	element, _, _ := strings.Cut(tag, " ")
	return atom.Lookup([]byte(strings.ToLower(element))) != 0
}

// checkUnfilledWord reports the word that checkPlaceholders noted for a step.
//
// In an outline, the word is likely to be a typo. In a step that wants some text
// to be absent, a typo would make the step pass. Both together are a problem,
// and either alone is a doubt.
func (d *document) checkUnfilledWord(step Step) {
	unfilled, found := d.unfilledByLine[step.Line]
	if !found {
		return
	}
	const format = `no column fills in <%s>; if it is text, write \u003c for its first character`
	switch {
	case unfilled.isInOutline && step.DeniesText():
		d.fail(step.Line, format, unfilled.word)
	case unfilled.isInOutline || step.DeniesText():
		d.doubt(step.Line, format, unfilled.word)
	}
}
