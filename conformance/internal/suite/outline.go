package suite

import (
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/net/html/atom"

	"github.com/toolparity/toolparity/conformance/internal/words"
)

var (
	wordInAngles    = regexp.MustCompile(`<( ?\pL[\pL\pN_ .-]{0,63})>`)
	isTypeParameter = regexp.MustCompile(`^[A-Z]$`) // as in List<T>

	// textAfterLastCell fits a row that ends in something other than a bar or a comment.
	textAfterLastCell = regexp.MustCompile(`^(\\.|[^\\])*\|\s*([^\s#|\\]|\\.)(\\.|[^|\\])*$`)
)

// checkOutline finds the examples and placeholders that Gherkin would pass over.
func (d *document) checkOutline(sc *messages.Scenario) {
	if len(sc.Examples) == 0 {
		isOutline := slices.Contains(d.dialect.ScenarioOutlineKeywords(), sc.Keyword) && !slices.Contains(d.dialect.ScenarioKeywords(), sc.Keyword)
		if isOutline {
			d.fail(d.name, int(sc.Location.Line), "the outline has no examples, so its placeholders are never filled in")
		}
		d.checkPlaceholders(sc.Steps, nil)
	}
	for _, examples := range sc.Examples {
		if len(examples.TableBody) == 0 {
			d.fail(d.name, int(examples.Location.Line), "the examples have no rows, so the outline never runs")
			continue
		}
		d.checkRows(examples)
		d.checkPlaceholders(sc.Steps, d.columns(sc, examples.TableHeader))
	}
}

func (d *document) checkRows(examples *messages.Examples) {
	for _, row := range slices.Concat([]*messages.TableRow{examples.TableHeader}, examples.TableBody) {
		if line := int(row.Location.Line); textAfterLastCell.MatchString(d.lines[line-1]) {
			d.fail(d.name, line, "the text after the last | belongs to no cell")
		}
	}
}

type column struct {
	name   string
	isIdle bool // nothing uses it, and it is not there just to name the rows
}

func (d *document) columns(sc *messages.Scenario, header *messages.TableRow) (columns []column) {
	template := sc.Name
	for _, step := range sc.Steps {
		template += "\n" + wholeText(step)
	}
	line, seen := int(header.Location.Line), map[string]bool{}
	for i, cell := range header.Cells {
		if seen[cell.Value] {
			d.fail(d.name, line, "two columns are named %q, and the second is never used", cell.Value)
		}
		seen[cell.Value] = true
		isUsed := strings.Contains(template, "<"+cell.Value+">")
		if !isUsed && i > 0 {
			d.doubt(d.name, line, "nothing uses the column %q", cell.Value)
		}
		namesRows := i == 0 && len(header.Cells) > 1
		columns = append(columns, column{cell.Value, !isUsed && !namesRows})
	}
	return columns
}

func wholeText(step *messages.Step) string {
	if step.DocString == nil {
		return step.Text
	}
	return step.Text + "\n" + step.DocString.Content
}

// checkPlaceholders looks at each <word> that no column fills in. Scenarios hold
// HTML and XML, so such a word may also be text.
func (d *document) checkPlaceholders(steps []*messages.Step, columns []column) {
	for _, step := range steps {
		text := wholeText(step)
		for _, match := range wordInAngles.FindAllStringSubmatch(text, maxWordsInAngles) {
			word := match[1]
			isFilled := slices.ContainsFunc(columns, func(c column) bool { return c.name == word })
			if isFilled || strings.Contains(text, "</"+word+">") {
				continue
			}
			if meant, found := likelyColumn(word, columns); found {
				d.fail(d.name, int(step.Location.Line), "no column is named %q, so <%s> stays as it is; is <%s> meant?", word, word, meant)
			} else if !isHTML(word) && !isTypeParameter.MatchString(word) {
				d.unfilled[int(step.Location.Line)] = unfilledWord{word, columns != nil}
			}
		}
	}
}

const maxWordsInAngles = 1000 // that are looked at in one step

func likelyColumn(word string, columns []column) (name string, found bool) {
	for _, c := range columns {
		// An element such as <code> beside the column "mode" is no slip.
		if words.Resembles(word, c.name) && (c.isIdle || !isHTML(word)) {
			return c.name, true
		}
	}
	for _, c := range columns {
		if c.isIdle && !isHTML(word) {
			return c.name, true
		}
	}
	return "", false
}

func isHTML(tag string) bool {
	element, _, _ := strings.Cut(tag, " ")
	return atom.Lookup([]byte(strings.ToLower(element))) != 0
}

// An unfilledWord is a <word> that may be text or a placeholder.
type unfilledWord struct {
	word        string
	isInOutline bool
}

// judgeUnfilled makes a problem of such a word only where a slip is likely and
// would make the step pass.
func (d *document) judgeUnfilled(step Step) {
	const format = `no column fills in <%s>; if it is text, write \u003c for its first character`
	u, found := d.unfilled[step.Line]
	switch {
	case !found:
	case u.isInOutline && step.DeniesText():
		d.fail(d.name, step.Line, format, u.word)
	case u.isInOutline || step.DeniesText():
		d.doubt(d.name, step.Line, format, u.word)
	}
}
