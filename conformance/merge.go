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
			merged.Requirements = insertRequirement(merged.Requirements, req)
		}
		merged.LeftOut = max(merged.LeftOut, r.LeftOut)
		merged.Notes = union(merged.Notes, r.Notes)
	}
	if len(merged.Ports) == 0 {
		return Report{}, errors.New("no report to merge")
	}
	alignRows(merged.Ports)
	merged.Versions = sharedVersions(merged.Ports)
	if note := versionsNote(merged, len(reports)); note != "" {
		merged.Notes = union([]string{note}, merged.Notes)
	}
	return merged, nil
}

// insertRequirement adds req unless the list has it. It keeps TOOL-1 before
// TOOL-2 when they come from different reports.
func insertRequirement(list []report.Requirement, req report.Requirement) []report.Requirement {
	if slices.ContainsFunc(list, func(other report.Requirement) bool { return other.ID == req.ID }) {
		return list
	}
	topic, number := splitRequirementID(req.ID)
	for i, other := range list {
		otherTopic, otherNumber := splitRequirementID(other.ID)
		if otherTopic == topic && otherNumber > number {
			return slices.Insert(list, i, req)
		}
	}
	return append(list, req)
}

func splitRequirementID(id string) (topic string, number int) {
	topic, digits, _ := strings.Cut(id, "-")
	number, _ = strconv.Atoi(digits) // without a number, it comes first
	return topic, number
}

// union returns a new slice with all of first, and then what only second has.
func union(first, second []string) []string {
	all := slices.Clone(first)
	for _, item := range second {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// addColumn adds a port, or extends the one that has its name.
func addColumn(merged *Report, p report.Port) error {
	// An earlier merge may have left absent cells. alignRows makes them anew.
	p.Scenarios = slices.DeleteFunc(slices.Clone(p.Scenarios), func(sc report.Scenario) bool {
		return sc.Status == report.Absent
	})
	for i := range merged.Ports {
		if merged.Ports[i].Name == p.Name {
			return extendColumn(&merged.Ports[i], p)
		}
	}
	merged.Ports = append(merged.Ports, p)
	return nil
}

// extendColumn adds a part of a port's run that another job made.
func extendColumn(column *report.Port, part report.Port) error {
	if column.TestedWith.Suite != part.TestedWith.Suite {
		return errors.New("they ran different suites")
	}
	if !mayBeSamePort(*column, part) {
		return errors.New("their implementations, versions or capabilities differ")
	}
	existing := scenariosByID(column.Scenarios)
	for _, sc := range part.Scenarios {
		if _, exists := existing[sc.ID]; exists {
			return fmt.Errorf("both ran %.80q", sc.ID)
		}
		column.Scenarios = append(column.Scenarios, sc)
		column.Add(sc.Status)
	}
	column.Seconds += part.Seconds
	column.Error = strings.TrimSpace(column.Error + "\n" + part.Error)
	column.Problems = union(column.Problems, part.Problems)
	column.Notes = union(column.Notes, part.Notes)
	return nil
}

func mayBeSamePort(a, b report.Port) bool {
	// A driver that did not start has said nothing of itself.
	if a.Implementation == "" || b.Implementation == "" {
		return true
	}
	return a.Implementation == b.Implementation &&
		a.Version == b.Version &&
		slices.Equal(a.Capabilities, b.Capabilities)
}

func scenariosByID(scenarios []report.Scenario) map[string]report.Scenario {
	byID := map[string]report.Scenario{}
	for _, sc := range scenarios {
		byID[sc.ID] = sc
	}
	return byID
}

// alignRows gives each port the same scenarios, in the order in which they first come.
func alignRows(ports []report.Port) {
	var allAbsent []report.Scenario
	seen := map[string]bool{}
	for _, p := range ports {
		for _, sc := range p.Scenarios {
			if !seen[sc.ID] {
				seen[sc.ID] = true
				allAbsent = append(allAbsent, absent(sc))
			}
		}
	}
	for i := range ports {
		results := scenariosByID(ports[i].Scenarios)
		aligned := slices.Clone(allAbsent)
		for row := range aligned {
			if result, ran := results[aligned[row].ID]; ran {
				aligned[row] = result
			}
		}
		ports[i].Scenarios = aligned
	}
}

// absent returns the cell of a port that was not given the scenario.
func absent(sc report.Scenario) report.Scenario {
	return report.Scenario{
		ID:           sc.ID,
		Status:       report.Absent,
		Name:         sc.Name,
		File:         sc.File,
		Line:         sc.Line,
		Tier:         sc.Tier,
		Requirements: sc.Requirements,
	}
}

// sharedVersions leaves empty a field in which the ports differ.
func sharedVersions(ports []report.Port) report.Versions {
	shared := ports[0].TestedWith
	for _, p := range ports {
		if p.TestedWith.Kit != shared.Kit {
			shared.Kit = ""
		}
		if p.TestedWith.Suite != shared.Suite {
			shared.Suite = ""
		}
	}
	return shared
}

// versionsNote returns a warning if the columns may not be comparable, or "".
func versionsNote(merged Report, reportCount int) string {
	groups := describeVersions(merged.Ports)
	differ := len(groups) > 1
	shareSuite := merged.Suite != ""
	details := strings.Join(groups, "; ")
	switch {
	case differ && !shareSuite:
		return "The ports were tested with different suites, so a row may not mean the same for each: " + details + "."
	case differ:
		return "The ports were tested with the same suite, but not the same kit: " + details + "."
	case !shareSuite && reportCount > 1:
		return "The reports do not name their suites, which may differ."
	}
	return ""
}

// describeVersions has a phrase for each group of ports that were tested alike.
func describeVersions(ports []report.Port) []string {
	var distinct []report.Versions // in the order in which they first come
	names := map[report.Versions][]string{}
	for _, p := range ports {
		if len(names[p.TestedWith]) == 0 {
			distinct = append(distinct, p.TestedWith)
		}
		names[p.TestedWith] = append(names[p.TestedWith], p.Name)
	}
	var groups []string
	for _, versions := range distinct {
		groups = append(groups, strings.Join(names[versions], ", ")+" with "+render.VersionsText(versions))
	}
	return groups
}
