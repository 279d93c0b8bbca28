package fuzz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// scenario writes a difference in Gherkin. The number is that of its program.
func (f *fuzzer) scenario(d *difference, number int) string {
	var callSteps []string
	for _, o := range d.outcomes {
		callSteps = append(callSteps, o.steps...)
	}

	var out strings.Builder
	fmt.Fprintf(&out, "  # %s: %s\n", f.b.name, d.instead)
	fmt.Fprintf(&out, "  %s\n", strings.Join(f.tags(d.program, number), " "))
	fmt.Fprintf(&out, "  Scenario: %s\n", d.kind)
	writeSteps(&out, "Given", f.setUpSteps(d.program))
	writeSteps(&out, "When", callSteps)
	writeSteps(&out, "Then", []string{d.check})
	return out.String()
}

// writeSteps gives the first step the keyword, and the others "And".
func writeSteps(out *strings.Builder, keyword string, lines []string) {
	for _, line := range lines {
		fmt.Fprintf(out, "    %s %s\n", keyword, line)
		keyword = "And"
	}
}

func (f *fuzzer) tags(p program, number int) []string {
	tier := spec.Strict
	if f.CoreOnly {
		tier = spec.Core
	}
	tags := []string{
		fmt.Sprintf("@id:fuzz-%d-%d", f.Seed, number),
		"@" + string(tier),
	}
	lastCall := p.calls[len(p.calls)-1]
	if requirement := f.likelyRequirement(lastCall.tool, tier); requirement != "" {
		tags = append(tags, "@req:"+requirement)
	}
	for _, capability := range f.neededCapabilities(p) {
		tags = append(tags, "@needs:"+capability)
	}
	return tags
}

// neededCapabilities returns them sorted.
func (f *fuzzer) neededCapabilities(p program) []string {
	needs := []string{"baseDir"}
	for _, c := range p.calls {
		t := f.spec.Tool(c.tool)
		needs = append(needs, t.Needs)
		for _, property := range t.Input.Properties {
			if _, given := c.arguments[property.Name]; !given {
				continue
			}
			if property.Needs != "" {
				needs = append(needs, property.Needs)
			} else if property.When != "" {
				needs = append(needs, property.When)
			}
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs)
}

// likelyRequirement returns the requirement of that tier which the tool's
// scenarios name most often, or "".
func (f *fuzzer) likelyRequirement(tool string, tier spec.Tier) string {
	anyUse := func(*steps.Use) bool { return true }
	scenarios := f.suite.Using(tool, anyUse)

	likeliest := ""
	highestCount := 0
	for _, r := range f.spec.Requirements {
		if r.Tier != tier {
			continue
		}
		count := 0
		for _, sc := range scenarios {
			if slices.Contains(sc.Requirements, r.ID) {
				count++
			}
		}
		if count > highestCount {
			likeliest = r.ID
			highestCount = count
		}
	}
	return likeliest
}
