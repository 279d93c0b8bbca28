package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// requiredCapabilities spells out "all", and refuses a name that no port could declare.
func requiredCapabilities(sp *spec.Spec, names []string) (required []string, _ error) {
	for _, name := range names {
		name = strings.TrimSpace(name)
		if _, exists := sp.Capability(name); exists {
			required = append(required, name)
			continue
		}
		if name != "all" {
			return nil, fmt.Errorf("the spec has no capability %q to require; docs/tools.md lists them", name)
		}
		for _, c := range sp.Capabilities {
			if !c.Allowance {
				required = append(required, c.Name)
			}
		}
	}
	slices.Sort(required)
	return slices.Compact(required), nil
}

// checkDeclared finds what a port should declare and does not. Its scenarios
// would only be skipped, and the run would stay green.
func (p *plan) checkDeclared(column *report.Port) {
	for _, name := range p.required {
		if !slices.Contains(column.Capabilities, name) {
			column.Problems = append(column.Problems, fmt.Sprintf("it does not declare the required capability %s", name))
		}
	}
	for _, name := range column.Capabilities {
		if _, exists := p.spec.Capability(name); exists {
			continue
		}
		if meant := p.likelyCapability(name, column.Capabilities); meant != "" {
			column.Problems = append(column.Problems, fmt.Sprintf("it declares the unknown capability %q; is %s meant?", name, meant))
		} else {
			column.Notes = append(column.Notes, fmt.Sprintf("it declares the capability %.80q, which this spec does not have", name))
		}
	}
}

// likelyCapability returns the undeclared capability that name is a slip for, or "".
func (p *plan) likelyCapability(name string, declared []string) string {
	for _, c := range p.spec.Capabilities {
		if words.Resembles(name, c.Name) && !slices.Contains(declared, c.Name) {
			return c.Name
		}
	}
	return ""
}

// capabilityChanges compares what a port declares with the record in its list.
func (p *plan) capabilityChanges(list *known.List, declared []string) (worse, better []string) {
	recorded, hasRecord := list.RecordedCapabilities()
	if !hasRecord {
		return nil, nil
	}
	for _, c := range p.spec.Capabilities {
		had, has := slices.Contains(recorded, c.Name), slices.Contains(declared, c.Name)
		switch {
		case had == has:
		case c.Allowance && has:
			worse = append(worse, fmt.Sprintf("it now claims the allowance %s, which %s does not record", c.Name, list.Path()))
		case !c.Allowance && had:
			worse = append(worse, fmt.Sprintf("it no longer declares the capability %s, which %s records", c.Name, list.Path()))
		default:
			better = append(better, c.Name)
		}
	}
	return worse, better
}
