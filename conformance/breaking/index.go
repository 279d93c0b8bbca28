package breaking

import (
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

func (p pair) judgeIndex() {
	for key, member := range p.differences() {
		switch key {
		case "messages":
			member.judgeSharedMessages()
		case "format":
			member.reportValues(Compatible, nil, "the format")
		case "allowances":
			member.judgeAllowances()
		case "limits":
			member.judgeLimits()
		case "capabilities":
			member.judgeCapabilities()
		default:
			member.judgeByKey(key)
		}
	}
}

func (p pair) judgeCapabilities() {
	for name, capability := range p.differences() {
		needing := p.suite.Where(func(sc *suite.Scenario) bool { return slices.Contains(sc.Needs, name) })
		capability = capability.about("capability "+name, needing)
		if capability.isOneSided() {
			capability.judgeOneSided(Ports)
		} else {
			capability.judgeByKey("description")
		}
	}
}

// judgeAllowances compares the loaded capabilities instead of the JSON, because
// format 1 has an allowance that its JSON does not list.
func (p pair) judgeAllowances() {
	for _, old := range p.old.Capabilities {
		if now, kept := p.new.Capability(old.Name); kept && now.Allowance != old.Allowance {
			p.about("capability "+old.Name, nil).report(Breaking, []Party{Ports}, "whether it is an allowance changed")
		}
	}
}

// judgeLimits calls a changed value breaking either way: a lower one refuses
// what callers sent before, and a higher one is more than ports allow.
func (p pair) judgeLimits() {
	for name, limit := range p.differences() {
		guarding := slices.Concat(p.suite.Guarding(suite.Within, name), p.suite.Guarding(suite.Beyond, name))
		limit = limit.about("limit "+name, guarding)
		if limit.isOneSided() {
			limit.judgeOneSided(Callers)
			continue
		}
		for key, member := range limit.differences() {
			if key == "value" {
				member.reportValues(Breaking, callersAndPorts, key)
			} else {
				member.judgeByKey(key)
			}
		}
	}
}
