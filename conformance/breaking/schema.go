package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// schemaRules say how to judge one schema.
type schemaRules struct {
	role role
	noun string // what one of its properties is called

	// scenariosOf finds the scenarios of a property. Without it, a property has
	// those of the whole schema.
	scenariosOf func(property string) []*suite.Scenario
}

func (r schemaRules) describe(name string, property pair) pair {
	if r.scenariosOf == nil {
		return property.about(r.noun+" "+name, property.scenarios)
	}
	return property.about(r.noun+" "+name, r.scenariosOf(name))
}

func (p pair) judgeSchema(rules schemaRules) {
	isProtocol := rules.role == protocolRole
	for keyword, member := range p.differences() {
		wasObject, isObject := asObject(member.before) != nil, asObject(member.after) != nil
		switch {
		case keyword == "properties", keyword == "$defs" && isProtocol:
			member.judgeMembers(p.propertyRules(rules))
		case keyword == "$defs":
			member.judgeDefinitionNames()
		case keyword == "required":
			member.judgeRequired(rules)
		case (keyword == "items" || keyword == "additionalProperties") && wasObject && isObject:
			member.judgeSchema(schemaRules{role: rules.role, noun: rules.noun})
		case keyword == "oneOf" && isProtocol && p.pointer == "": // it only repeats two of the definitions
		case keyword == "x-flag": // judgeFlags finds what this breaks
			member.about(p.subject, nil).report(Cosmetic, nil, "x-flag changed")
		case wasObject || isObject:
			member.judgeByKey(keyword)
		default:
			member.judgeConstraint(rules.role, keyword)
		}
	}
}

// propertyRules returns the rules for the properties of the schema p.
func (p pair) propertyRules(rules schemaRules) memberRules {
	properties := memberRules{
		describe: rules.describe,
		alike:    reflect.DeepEqual,
		changed: func(_ string, property pair) {
			property.judgeSchema(schemaRules{role: rules.role, noun: property.subject + " field"})
		},
	}
	switch {
	case rules.role == inputRole && p.pointer == "/input":
		properties.added = func(argument pair) { argument.judgeAddedForModels("x-needs", "x-when") }
	case rules.role == inputRole:
		// Only a whole argument can depend on a capability or a switch.
		properties.added = func(field pair) { field.report(Breaking, []Party{Ports}, "added, and no port offers it yet") }
	}
	return properties
}

func (p pair) judgeConstraint(r role, keyword string) {
	switch keyword {
	case "type":
		p.judgeShift(r, shiftOfSets(typeSet(p.before), typeSet(p.after)), keyword, GoCode)
	case "enum":
		p.judgeShift(r, shiftOfSets(asList(p.before), asList(p.after)), keyword, GoCode)
	case "minimum", "maximum":
		p.judgeShift(r, shiftOfBound(keyword, p.before, p.after), keyword)
	case "additionalProperties":
		p.judgeShift(r, shiftOfRestriction(p.before == false, p.after == false), keyword)
	case "x-nonEmpty":
		p.judgeShift(r, shiftOfRestriction(p.before == true, p.after == true), keyword)
	case "x-usedBy":
		p.judgeUsedBy()
	case "default", "x-when", "x-needs", "x-invalid", "x-opaque", "x-switch":
		p.reportValues(Breaking, callersAndPorts, keyword)
	default:
		p.judgeByKey(keyword)
	}
}

func (p pair) judgeShift(r role, s shift, keyword string, alsoAffects ...Party) {
	kind, affects := r.verdict(s, alsoAffects...)
	switch {
	case s.narrowed:
		p.reportValues(kind, affects, "narrowed: "+keyword)
	case s.widened:
		p.reportValues(kind, affects, "widened: "+keyword)
	default:
		p.reportValues(Cosmetic, nil, "the spelling of "+keyword)
	}
}

// judgeUsedBy judges the groups of tools whose Config has a field for an option.
func (p pair) judgeUsedBy() {
	kind := Compatible
	for _, group := range asList(p.before) {
		if !slices.Contains(asList(p.after), group) {
			kind = Breaking
		}
	}
	p.about(p.subject, nil).reportValues(kind, []Party{GoCode}, "x-usedBy")
}

func (p pair) judgeRequired(rules schemaRules) {
	before, after := asList(p.before), asList(p.after)
	for _, item := range slices.Concat(before, after) {
		name, _ := item.(string)
		s := shiftOfRestriction(slices.Contains(before, item), slices.Contains(after, item))
		kind, affects := rules.role.verdict(s, GoCode)
		switch {
		case s.narrowed:
			rules.describe(name, p).report(kind, affects, "newly required")
		case s.widened:
			rules.describe(name, p).report(kind, affects, "no longer required (a scalar becomes a pointer in Go)")
		}
	}
}
