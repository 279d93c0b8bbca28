package compare

import (
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

func portChange(p report.Port, trend Trend, what string) Change {
	return Change{Trend: trend, Port: p.Name, What: what}
}

// newPortChange judges a port that only the new report has.
func newPortChange(p report.Port) Change {
	if p.Failed > 0 || p.Error != "" {
		return portChange(p, Worse, fmt.Sprintf("the port is new, and fails %d scenarios", p.Failed))
	}
	return portChange(p, Neither, "the port is new")
}

// portChanges returns the changes that belong to no single scenario.
func portChanges(sp *spec.Spec, old, now report.Port) []Change {
	// A port that could not run may have declared nothing, so its capabilities
	// are not compared with those of one that could.
	ranBefore := old.Error == ""
	ranNow := now.Error == ""
	if ranBefore && !ranNow {
		return []Change{portChange(now, Worse, "it could not run: "+now.Error)}
	}
	if !ranBefore && ranNow {
		return []Change{portChange(now, Better, "it runs again")}
	}

	var changes []Change
	for _, c := range sp.Capabilities {
		had := slices.Contains(old.Capabilities, c.Name)
		has := slices.Contains(now.Capabilities, c.Name)
		if had == has {
			continue
		}
		// An allowance excuses a port from a rule, so there it is worse to gain one.
		switch {
		case c.Allowance && has:
			changes = append(changes, portChange(now, Worse, "it now claims the allowance "+c.Name))
		case c.Allowance:
			changes = append(changes, portChange(now, Better, "it no longer claims the allowance "+c.Name))
		case has:
			changes = append(changes, portChange(now, Better, "it now declares "+c.Name))
		default:
			changes = append(changes, portChange(now, Worse, "it no longer declares "+c.Name))
		}
	}
	return changes
}
