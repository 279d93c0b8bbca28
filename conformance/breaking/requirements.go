package breaking

import (
	"fmt"

	"github.com/toolparity/toolparity/spec"
)

func (p pair) judgeRequirements() {
	for key, member := range p.differences() {
		if key != "requirements" {
			member.judgeByKey(key)
			continue
		}
		member.before = byID(member.before)
		member.after = byID(member.after)
		for id, requirement := range member.differences() {
			requirement.about("requirement "+id, p.suite.Showing(id)).judgeRequirement()
		}
	}
}

// byID turns a list of requirements into an object, since their order is no change.
func byID(list any) map[string]any {
	requirements := map[string]any{}
	for _, item := range asList(list) {
		requirements[fmt.Sprint(asObject(item)["id"])] = item
	}
	return requirements
}

func (p pair) judgeRequirement() {
	isCore := p.at("tier").after == string(spec.Core)
	if p.isAdded() && isCore {
		p.report(Breaking, []Party{Ports}, "added to core")
		return
	}
	if p.isOneSided() {
		p.judgeOneSided(Callers)
		return
	}
	for key, member := range p.differences() {
		switch {
		case key == "tier" && isCore:
			member.report(Breaking, []Party{Ports}, "moved from %s into core", member.before)
		case key == "tier":
			member.reportValues(Compatible, callersAndPorts, "tier")
		case key == "source":
			member.report(Cosmetic, nil, "source changed")
		case key == "text":
			member.report(Cosmetic, nil, "reworded; what binds a port is its scenarios")
		default:
			member.judgeByKey(key)
		}
	}
}
