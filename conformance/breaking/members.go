package breaking

import "slices"

// memberRules say how to judge an object whose keys are names, such as the
// properties of a schema or the messages of a tool.
type memberRules struct {
	// describe gives a member its subject and its scenarios.
	describe func(name string, member pair) pair

	// alike reports whether an added member is a removed one under a new name.
	alike func(before, after any) bool

	// added, if set, judges an addition, which is otherwise compatible.
	added func(member pair)

	// changed judges a member that both sides have.
	changed func(name string, member pair)
}

func (p pair) judgeMembers(rules memberRules) {
	isNewName := map[string]bool{}
	for name, member := range p.differences() { // a removal comes before the addition that it explains
		member = rules.describe(name, member)
		switch {
		case member.isRemoved():
			newName := p.newNameOf(member, rules, isNewName)
			if newName == "" {
				member.judgeOneSided(everyone...)
				continue
			}
			isNewName[newName] = true
			member.report(Breaking, everyone, "renamed to %s", newName)
		case isNewName[name]: // reported with its old name
		case member.isAdded() && rules.added != nil:
			rules.added(member)
		case member.isAdded():
			member.judgeOneSided()
		default:
			rules.changed(name, member)
		}
	}
}

// newNameOf returns the name under which a removed member came back, or "".
func (p pair) newNameOf(removed pair, rules memberRules, taken map[string]bool) string {
	for name, candidate := range p.differences() {
		if candidate.isAdded() && !taken[name] && rules.alike(removed.before, candidate.after) {
			return name
		}
	}
	return ""
}

// judgeAddedForModels judges a new tool or argument. A model sees it, so every
// port must offer it, unless it comes with a capability or switch that is new
// too. The keys are those under which it names them.
func (p pair) judgeAddedForModels(capabilityKey, switchKey string) {
	capability, _ := p.at(capabilityKey).after.(string)
	switchName, _ := p.at(switchKey).after.(string)
	_, isOldCapability := p.old.Capability(capability)
	switch {
	case capability != "" && !isOldCapability:
		p.report(Compatible, []Party{Ports}, "added, for ports that declare %s", capability)
	case switchName != "" && !slices.Contains(p.old.Switches, switchName):
		p.report(Compatible, []Party{Ports}, "added, with the switch %s", switchName)
	default:
		p.report(Breaking, []Party{Ports}, "added, and no port offers it yet; with a new capability of its own it would be compatible")
	}
}
