package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
)

// Merge makes one matrix of several reports. A scenario that only some ports
// were given is [report.Absent] for the others. Reports may share a port's name
// only if each holds other scenarios of the same port and suite.
//
// If the ports were tested with different suites or kits, a note says so.
func Merge(reports ...Report) (Report, error) {
	merged := Report{Format: report.CurrentFormat, Requirements: []report.Requirement{}}
	for _, r := range reports {
		for _, p := range r.Ports {
			if err := addColumn(&merged, p); err != nil {
				return Report{}, fmt.Errorf("two reports have a port named %s, and %w; give each port a name of its own", p.Name, err)
			}
		}
		for _, req := range r.Requirements {
			if !slices.ContainsFunc(merged.Requirements, func(other report.Requirement) bool { return other.ID == req.ID }) {
				merged.Requirements = slices.Insert(merged.Requirements, placeFor(req, merged.Requirements), req)
			}
		}
		merged.LeftOut = max(merged.LeftOut, r.LeftOut)
		merged.Notes = appendNew(merged.Notes, r.Notes...)
	}
	if len(merged.Ports) == 0 {
		return Report{}, errors.New("no report to merge")
	}
	alignRows(merged.Ports)
	noteVersions(&merged, len(reports))
	return merged, nil
}

// placeFor keeps TOOL-1 before TOOL-2 when they come from different reports.
func placeFor(req report.Requirement, list []report.Requirement) int {
	split := func(id string) (topic string, number int) {
		topic, digits, _ := strings.Cut(id, "-")
		number, _ = strconv.Atoi(digits)
		return topic, number
	}
	topic, number := split(req.ID)
	for i, other := range list {
		if otherTopic, otherNumber := split(other.ID); otherTopic == topic && otherNumber > number {
			return i
		}
	}
	return len(list)
}

func appendNew(list []string, more ...string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func addColumn(merged *Report, p report.Port) error {
	p.Scenarios = slices.DeleteFunc(slices.Clone(p.Scenarios), func(sc report.Scenario) bool { return sc.Status == report.Absent })
	i := slices.IndexFunc(merged.Ports, func(other report.Port) bool { return other.Name == p.Name })
	if i < 0 {
		merged.Ports = append(merged.Ports, p)
		return nil
	}
	return extendColumn(&merged.Ports[i], p)
}

// extendColumn adds a part of a port's run that another job made.
func extendColumn(column *report.Port, part report.Port) error {
	if column.TestedWith.Suite != part.TestedWith.Suite {
		return errors.New("they ran different suites")
	}
	bothStarted := column.Implementation != "" && part.Implementation != ""
	isSamePort := column.Implementation == part.Implementation && column.Version == part.Version && slices.Equal(column.Capabilities, part.Capabilities)
	if bothStarted && !isSamePort {
		return errors.New("their implementations, versions or capabilities differ")
	}
	have := byID(column.Scenarios)
	for _, sc := range part.Scenarios {
		if _, twice := have[sc.ID]; twice {
			return fmt.Errorf("both ran %.80q", sc.ID)
		}
		column.Scenarios = append(column.Scenarios, sc)
		column.Add(sc.Status)
	}
	column.Seconds += part.Seconds
	column.Error = strings.TrimSpace(column.Error + "\n" + part.Error)
	column.Problems = appendNew(slices.Clone(column.Problems), part.Problems...)
	column.Notes = appendNew(slices.Clone(column.Notes), part.Notes...)
	return nil
}

func byID(scenarios []report.Scenario) map[string]report.Scenario {
	all := map[string]report.Scenario{}
	for _, sc := range scenarios {
		all[sc.ID] = sc
	}
	return all
}

// alignRows gives each port the same scenarios, in the order in which they first come.
func alignRows(ports []report.Port) {
	var blanks []report.Scenario
	seen := map[string]bool{}
	for _, p := range ports {
		for _, sc := range p.Scenarios {
			if !seen[sc.ID] {
				seen[sc.ID] = true
				blanks = append(blanks, report.Scenario{
					ID: sc.ID, Status: report.Absent, Name: sc.Name, File: sc.File, Line: sc.Line, Tier: sc.Tier, Requirements: sc.Requirements,
				})
			}
		}
	}
	for i := range ports {
		results := byID(ports[i].Scenarios)
		ports[i].Scenarios = slices.Clone(blanks)
		for row, blank := range blanks {
			if result, ran := results[blank.ID]; ran {
				ports[i].Scenarios[row] = result
			}
		}
	}
}

// noteVersions keeps the versions that all ports share, and says if they differ.
func noteVersions(merged *Report, reports int) {
	var distinct []report.Versions
	names := map[report.Versions][]string{}
	merged.Versions = merged.Ports[0].TestedWith
	for _, p := range merged.Ports {
		if names[p.TestedWith] == nil {
			distinct = append(distinct, p.TestedWith)
		}
		names[p.TestedWith] = append(names[p.TestedWith], p.Name)
		if p.TestedWith.Kit != merged.Kit {
			merged.Kit = ""
		}
		if p.TestedWith.Suite != merged.Suite {
			merged.Suite = ""
		}
	}
	var groups []string
	for _, versions := range distinct {
		groups = append(groups, strings.Join(names[versions], ", ")+" with "+render.Versions(versions))
	}
	var note string
	switch {
	case len(distinct) > 1 && merged.Suite == "":
		note = "The ports were tested with different suites, so a row may not mean the same for each: " + strings.Join(groups, "; ") + "."
	case len(distinct) > 1:
		note = "The ports were tested with the same suite, but not the same kit: " + strings.Join(groups, "; ") + "."
	case merged.Suite == "" && reports > 1:
		note = "The reports do not name their suites, which may differ."
	default:
		return
	}
	merged.Notes = appendNew([]string{note}, merged.Notes...)
}
