package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/spec"
)

// A port that does not declare a capability skips the scenarios that need it,
// and a skip is no failure. The checks in this file keep a run from staying
// green when a capability goes missing by mistake.

// requiredCapabilities spells out "all", and refuses a name that no port could declare.
func requiredCapabilities(sp *spec.Spec, names []string) ([]string, error) {
	var required []string
	for _, name := range names {
		name = strings.TrimSpace(name)
		_, exists := sp.Capability(name)
		switch {
		case exists:
			required = append(required, name)
		case name == "all":
			required = append(required, allButAllowances(sp)...)
		default:
			return nil, fmt.Errorf("the spec has no capability %q to require; docs/tools.md lists them", name)
		}
	}
	slices.Sort(required)
	return slices.Compact(required), nil
}

func allButAllowances(sp *spec.Spec) []string {
	var names []string
	for _, c := range sp.Capabilities {
		if !c.Allowance {
			names = append(names, c.Name)
		}
	}
	return names
}

func (r *portRun) declares(capability string) bool {
	return slices.Contains(r.column.Capabilities, capability)
}

func (r *portRun) checkRequiredCapabilities() {
	for _, name := range r.plan.required {
		if !r.declares(name) {
			r.addProblem("it does not declare the required capability %s", name)
		}
	}
}

// checkUnknownCapabilities makes a finding only of a likely typo. Any other name
// may belong to a newer spec.
func (r *portRun) checkUnknownCapabilities() {
	for _, name := range r.column.Capabilities {
		if _, exists := r.plan.spec.Capability(name); exists {
			continue
		}
		if meant, found := r.likelyCapability(name); found {
			r.addProblem("it declares the unknown capability %q; is %s meant?", name, meant)
		} else {
			r.addNote("it declares the capability %.80q, which this spec does not have", name)
		}
	}
}

// likelyCapability returns an undeclared capability that name resembles.
func (r *portRun) likelyCapability(name string) (meant string, found bool) {
	for _, c := range r.plan.spec.Capabilities {
		if words.Resembles(name, c.Name) && !r.declares(c.Name) {
			return c.Name, true
		}
	}
	return "", false
}

// capabilityChanges compares what the port declares with the record in its list.
// It returns a sentence for each change for the worse, and the names of the
// capabilities in which the port has improved.
func (r *portRun) capabilityChanges() (worse, improved []string) {
	recorded, hasRecord := r.list.RecordedCapabilities()
	if !hasRecord {
		return nil, nil
	}
	path := r.list.Path()
	for _, c := range r.plan.spec.Capabilities {
		had := slices.Contains(recorded, c.Name)
		has := r.declares(c.Name)
		if had == has {
			continue
		}
		// An allowance excuses a port from a rule, so there it is worse to gain one.
		switch {
		case c.Allowance && has:
			worse = append(worse, fmt.Sprintf("it now claims the allowance %s, which %s does not record", c.Name, path))
		case !c.Allowance && had:
			worse = append(worse, fmt.Sprintf("it no longer declares the capability %s, which %s records", c.Name, path))
		default:
			improved = append(improved, c.Name)
		}
	}
	return worse, improved
}
