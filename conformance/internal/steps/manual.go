package steps

import (
	"fmt"
	"strings"
)

const manualIntroduction = "# Steps\n" +
	"\n" +
	"This page lists every step that a feature file may use. Read [features.md](features.md) first: it shows a whole\n" +
	"scenario, and explains [the terms](features.md#terms), tags, parameters and placeholders.\n" +
	"\n" +
	"The table rows show the form of each step. For example, the line `And \"logs\" is a folder` has the form\n" +
	"`{text} is {a folder|a named pipe|removed}`:\n" +
	"\n" +
	"- A form leaves out the keyword. Given, When, Then and And are interchangeable.\n" +
	"- One word in braces is a [parameter](features.md#parameters). Words with `|` between them are a choice.\n" +
	"- ✓ marks a step that checks something. Each scenario needs at least one.\n"

// Manual returns docs/steps.md.
func Manual() string {
	var page strings.Builder
	page.WriteString(manualIntroduction)
	for _, s := range sections() {
		s.writeManual(&page)
	}
	return page.String()
}

func (s section) writeManual(page *strings.Builder) {
	fmt.Fprintf(page, "\n## %s\n\n", s.title)
	fmt.Fprintf(page, "```gherkin\n%s\n```\n\n", strings.TrimSpace(s.example))
	fmt.Fprintf(page, "%s\n\n", s.notes)

	page.WriteString("| Step | | Meaning |\n")
	page.WriteString("|---|---|---|\n")
	for _, d := range s.steps {
		form := strings.ReplaceAll(d.Form, "|", `\|`) // a bare one would end the cell
		mark := ""
		if d.Asserts {
			mark = "✓"
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", form, mark, d.Doc)
	}
}
