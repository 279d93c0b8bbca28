package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

// identity is the name and version that a port gave in its hello.
func identity(p report.Port) string {
	return strings.TrimSpace(p.Implementation + " " + p.Version)
}

// problems returns what is wrong with a port apart from its scenarios.
func problems(p report.Port) []string {
	if p.Error != "" {
		return append([]string{"could not run: " + p.Error}, p.Problems...)
	}
	return p.Problems
}

// VersionsText says what a port was tested with.
func VersionsText(v report.Versions) string {
	if v == (report.Versions{}) {
		return "an unknown version of toolparity and its suite"
	}
	return fmt.Sprintf("toolparity %s and suite %s", v.Kit, v.Suite)
}

// remarks returns what a reader should know about the whole report.
func remarks(r report.Report) []string {
	all := slices.Clone(r.Notes)
	if r.LeftOut > 0 {
		all = append(all, fmt.Sprintf("Scenarios left out because they wait more than 10 s: %d. "+
			"Add --thorough to run them.", r.LeftOut))
	}
	if tools := toolsDescribedDifferently(r); len(tools) > 0 {
		all = append(all, "The ports describe these tools or their arguments in different words: "+
			strings.Join(tools, ", ")+`. In the HTML report, "Descriptions that differ" has each wording.`)
	}
	if r.Kit != "" && r.Suite != "" {
		all = append(all, "Tested with "+VersionsText(r.Versions)+".")
	}
	return all
}
