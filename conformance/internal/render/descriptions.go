package render

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

// A description holds what the ports tell a model about one tool or argument.
type description struct {
	Name     string // "bash" or "bash.command"
	Wordings []wording
}

// A wording is one text of a description, and the ports that use it.
type wording struct {
	Text  string
	Ports []string
}

// differentDescriptions returns those that have more than one wording, sorted by
// name. A port that lacks the tool has no say.
func differentDescriptions(r report.Report) []description {
	wordingsByName := map[string][]wording{}
	for _, p := range r.Ports {
		for name, text := range p.Descriptions {
			wordingsByName[name] = addWording(wordingsByName[name], text, p.Name)
		}
	}
	var different []description
	for _, name := range slices.Sorted(maps.Keys(wordingsByName)) {
		if wordings := wordingsByName[name]; len(wordings) > 1 {
			different = append(different, description{Name: name, Wordings: wordings})
		}
	}
	return different
}

func addWording(wordings []wording, text, port string) []wording {
	for i := range wordings {
		if wordings[i].Text == text {
			wordings[i].Ports = append(wordings[i].Ports, port)
			return wordings
		}
	}
	return append(wordings, wording{Text: text, Ports: []string{port}})
}

func toolsDescribedDifferently(r report.Report) []string {
	var tools []string
	for _, d := range differentDescriptions(r) {
		tool, _, _ := strings.Cut(d.Name, ".")
		tools = append(tools, tool)
	}
	return slices.Compact(tools)
}
