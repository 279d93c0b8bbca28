package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// escape keeps text from being read as Markdown, or from ending a table's cell.
var escape = strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`, "[", `\[`, `\`, `\\`, "\n", " ", "@", `\@`, "$", `\$`).Replace

// markdown builds a page from blocks.
type markdown struct{ strings.Builder }

func (m *markdown) paragraph(text string) { m.WriteString("\n" + text + "\n") }

func (m *markdown) section(title, introduction string) {
	m.paragraph("## " + title)
	m.paragraph(introduction)
}

// table starts a table, to which row adds.
func (m *markdown) table(headings ...string) {
	m.WriteString("\n")
	m.row(headings...)
	m.WriteString(strings.Repeat("|---", len(headings)) + "|\n")
}

func (m *markdown) row(cells ...string) { m.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

// links returns a link to each scenario. An outline has one, however many rows
// it has.
func links(scenarios []*suite.Scenario) []string {
	outlineOf := func(sc *suite.Scenario) string {
		id, _, _ := strings.Cut(sc.ID, "/")
		return id
	}
	sameOutline := func(a, b *suite.Scenario) bool { return outlineOf(a) == outlineOf(b) }
	var all []string
	for _, sc := range slices.CompactFunc(slices.Clone(scenarios), sameOutline) {
		all = append(all, fmt.Sprintf("[%s](../features/%s#L%d)", outlineOf(sc), sc.File, sc.Line))
	}
	return all
}

// someLinks links to the first few scenarios, and counts the rest.
func someLinks(scenarios []*suite.Scenario) string {
	const shown = 3
	all := links(scenarios)
	if len(all) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:shown], ", "), len(all)-shown)
	}
	return strings.Join(all, ", ")
}
