package fuzz

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// A difference shows in the last call of its program.
type difference struct {
	program
	kind     string    // the same for differences that are likely one
	outcomes []outcome // of A
	check    string    // the step that A passes and B fails
	instead  string    // what B does
}

func (f *fuzzer) compare(p program) (*difference, error) {
	var outcomes [2][]outcome
	var errs [2]error
	var both sync.WaitGroup
	for side := range 2 {
		both.Go(func() { outcomes[side], errs[side] = f.execute(side, p) })
	}
	both.Wait()
	if err := cmp.Or(errs[0], errs[1]); err != nil {
		return nil, err
	}
	for i := range min(len(outcomes[0]), len(outcomes[1])) {
		a, b := outcomes[0][i], outcomes[1][i]
		if a.broken != "" && b.broken != "" { // to agree on that is no agreement
			return nil, fmt.Errorf("both drivers failed in %s: %s", a.steps[0], a.broken)
		}
		if kind, check, instead := contrast(a, b); kind != "" {
			return &difference{program{p.files, p.calls[:i+1]}, p.calls[i].tool + ": " + kind, outcomes[0][:i+1], check, instead}, nil
		}
	}
	return nil, nil
}

func (o outcome) assertion(output string) string {
	if o.isError {
		return "the error is " + show(output)
	}
	return "the result is " + show(output)
}

func contrast(a, b outcome) (kind, check, instead string) {
	switch {
	case a.broken != "":
		return "only the first driver fails", b.assertion(b.output), "passes, and the other fails with " + strconv.Quote(a.broken)
	case b.broken != "":
		return "the driver fails", a.assertion(a.output), strconv.Quote(b.broken)
	case a.message != b.message || a.isError != b.isError:
		return "the message is " + a.message + " or " + b.message, a.assertion(a.output), b.assertion(b.raw)
	case a.output != b.output:
		return "the text of " + a.message + " differs", a.assertion(a.output), b.assertion(b.raw)
	case differentFields(a.metadata, b.metadata) != nil:
		fields := differentFields(a.metadata, b.metadata)
		kind := "the metadata differs in " + strings.Join(fields, " and ")
		return kind, "the metadata has " + show(only(fields, a.metadata)), show(only(fields, b.metadata))
	case show(a.entries) != show(b.entries):
		return "the folder differs", "the folder holds " + show(a.entries), show(b.entries)
	}
	for _, name := range slices.Sorted(maps.Keys(a.contents)) {
		if !sameContent(name, a.contents[name], b.contents[name]) {
			return "a file differs", "the file " + show(name) + " holds " + show(a.contents[name]), show(b.contents[name])
		}
	}
	return "", "", ""
}

func differentFields(a, b map[string]any) (fields []string) {
	for _, field := range slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b))) {
		if show(a[field]) != show(b[field]) {
			fields = append(fields, field)
		}
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// only gives null for a field that is absent, as a scenario spells that.
func only(fields []string, metadata map[string]any) map[string]any {
	part := map[string]any{}
	for _, field := range fields {
		part[field] = metadata[field]
	}
	return part
}

func (f *fuzzer) scenario(d *difference, number int) string {
	tier := spec.Strict
	if f.CoreOnly {
		tier = spec.Core
	}
	needs := []string{"baseDir"}
	for _, c := range d.calls {
		t := f.spec.Tool(c.tool)
		needs = append(needs, t.Needs)
		for _, p := range t.Input.Properties {
			if _, given := c.arguments[p.Name]; given && p.Needs+p.When != "" {
				needs = append(needs, cmp.Or(p.Needs, p.When))
			}
		}
	}
	slices.Sort(needs)
	var out strings.Builder
	fmt.Fprintf(&out, "  # %s: %s\n", f.B.Name, d.instead)
	fmt.Fprintf(&out, "  @id:fuzz-%d-%d @%s%s @needs:%s\n", f.Seed, number, tier, f.likelyRequirement(d.calls[len(d.calls)-1].tool, tier), strings.Join(slices.Compact(needs), " @needs:"))
	fmt.Fprintf(&out, "  Scenario: %s\n", d.kind)
	write := func(keyword string, lines ...string) {
		for _, line := range lines {
			fmt.Fprintf(&out, "    %s %s\n", keyword, line)
			keyword = "And"
		}
	}
	write("Given", f.setUp(d.program)...)
	var calls []string
	for _, o := range d.outcomes {
		calls = append(calls, o.steps...)
	}
	write("When", calls...)
	write("Then", d.check)
	return out.String()
}

// likelyRequirement returns the tag of the requirement that the tool's
// scenarios of that tier name most often.
func (f *fuzzer) likelyRequirement(tool string, tier spec.Tier) (tag string) {
	most := 0
	scenarios := f.suite.Using(tool, func(*steps.Use) bool { return true })
	for _, r := range f.spec.Requirements {
		count := 0
		for _, sc := range scenarios {
			if r.Tier == tier && slices.Contains(sc.Requirements, r.ID) {
				count++
			}
		}
		if count > most {
			most, tag = count, " @req:"+r.ID
		}
	}
	return tag
}
