package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

func identity(p report.Port) string { return strings.TrimSpace(p.Implementation + " " + p.Version) }

// problems returns what is wrong with a port apart from its scenarios.
func problems(p report.Port) []string {
	if p.Error != "" {
		return append([]string{"could not run: " + p.Error}, p.Problems...)
	}
	return p.Problems
}

// Versions words what a port was tested with.
func Versions(v report.Versions) string {
	if v == (report.Versions{}) {
		return "an unknown version of toolparity and its suite"
	}
	return fmt.Sprintf("toolparity %s and suite %s", v.Kit, v.Suite)
}

// remarks returns what a reader should know about the whole report.
func remarks(r report.Report) []string {
	all := slices.Clone(r.Notes)
	if r.LeftOut > 0 {
		all = append(all, fmt.Sprintf("Scenarios left out because they wait more than 10 s: %d. Add --thorough to run them.", r.LeftOut))
	}
	if tools := toolsWordedDifferently(r); tools != nil {
		all = append(all, "The ports describe these tools or their arguments in different words: "+strings.Join(tools, ", ")+`. In the HTML report, "Descriptions that differ" has each wording.`)
	}
	if r.Kit != "" && r.Suite != "" {
		all = append(all, "Tested with "+Versions(r.Versions)+".")
	}
	return all
}

// A description is how the ports word one tool or argument.
type description struct {
	Name     string
	Wordings []wording
}

type wording struct {
	Text  string
	Ports []string
}

// differentDescriptions returns those on which the ports that have them disagree.
func differentDescriptions(r report.Report) (different []description) {
	byName := map[string][]wording{}
	for _, p := range r.Ports {
		for name, text := range p.Descriptions {
			i := slices.IndexFunc(byName[name], func(w wording) bool { return w.Text == text })
			if i < 0 {
				byName[name] = append(byName[name], wording{text, []string{p.Name}})
			} else {
				byName[name][i].Ports = append(byName[name][i].Ports, p.Name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if len(byName[name]) > 1 {
			different = append(different, description{name, byName[name]})
		}
	}
	return different
}

func toolsWordedDifferently(r report.Report) (tools []string) {
	for _, d := range differentDescriptions(r) {
		tool, _, _ := strings.Cut(d.Name, ".")
		tools = append(tools, tool)
	}
	return slices.Compact(tools)
}

// lacks names what a port's skipped scenarios need, and how many need each.
func lacks(p report.Port) string {
	times := map[string]int{}
	for _, sc := range p.Scenarios {
		for _, lack := range sc.Lacks {
			times[lack.Name]++
		}
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(times)) {
		parts = append(parts, fmt.Sprintf("%s (%d)", name, times[name]))
	}
	return strings.Join(parts, ", ")
}
