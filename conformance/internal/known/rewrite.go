package known

import (
	"fmt"
	"maps"
	"slices"

	"github.com/toolparity/toolparity/conformance/report"
)

// unreviewed starts a reason that no person has written yet.
const unreviewed = "Not reviewed: "

// Rewrite brings the file up to date with a whole run. It keeps the reasons that
// people wrote, and the entries of scenarios that did not run. It returns the
// ids of the entries that now pin another failure, whose reasons may be stale.
func (l *List) Rewrite(all []Runs, capabilities []string) (repinned []string, err error) {
	usedBefore := l.usedTags()
	var added []Runs
	for _, runs := range all {
		e, failures := l.entries[runs.id()], runs.failures()
		switch {
		case len(failures) == 0:
			if e != nil && !e.Flaky && runs.passes() > 0 {
				delete(l.entries, e.ID)
			}
		case e == nil:
			e = &entry{ID: runs.id()}
			l.entries[e.ID] = e
			e.record(runs)
			added = append(added, runs)
		default:
			if !e.fitsAll(failures) {
				repinned = append(repinned, e.ID)
			}
			e.record(runs)
		}
	}
	l.Deviations = slices.Collect(maps.Values(l.entries))
	l.draftReasons(added)
	l.dropReasons(usedBefore)
	l.Capabilities = append([]string{}, slices.Compact(slices.Sorted(slices.Values(capabilities)))...)
	return repinned, l.write(l.path)
}

func (e *entry) fitsAll(failures []*report.Failure) bool {
	return !slices.ContainsFunc(failures, func(f *report.Failure) bool { return !e.fits(f) })
}

// record leaves pins that still fit as they are: they may be loose on purpose.
func (e *entry) record(runs Runs) {
	becomesFlaky := runs.areFlaky() && !e.Flaky
	e.Flaky = e.Flaky || becomesFlaky
	if becomesFlaky || !e.isPinned() || !e.fitsAll(runs.failures()) {
		e.pin(runs.failures())
	}
}

func (l *List) usedTags() map[string]bool {
	used := map[string]bool{}
	for _, e := range l.Deviations {
		if e.Reason == "" {
			used[l.sharedTag(e.ID)] = true
		}
	}
	return used
}

// dropReasons removes the shared reasons whose last entry has just gone.
func (l *List) dropReasons(usedBefore map[string]bool) {
	mayServeAStray := slices.ContainsFunc(l.Strays(), func(id string) bool { return l.entries[id].Reason == "" })
	if mayServeAStray {
		return
	}
	used := l.usedTags()
	maps.DeleteFunc(l.Reasons, func(tag, _ string) bool { return usedBefore[tag] && !used[tag] })
}

// draftReasons gives new entries as few reasons to review as it can: one for
// all that fail a requirement, or else one for the rows of an outline.
func (l *List) draftReasons(added []Runs) {
	added = slices.DeleteFunc(added, func(runs Runs) bool { return l.sharedTag(runs.id()) != "" })
	groups := map[string][]Runs{}
	for _, runs := range added {
		sc := l.scenarios[runs.id()]
		tag := outlinePrefix + sc.Outline()
		if len(sc.Requirements) > 0 {
			tag = requirementPrefix + sc.Requirements[0]
		}
		groups[tag] = append(groups[tag], runs)
	}
	if l.Reasons == nil {
		l.Reasons = map[string]string{}
	}
	for tag, group := range groups {
		first, last := group[0], group[len(group)-1]
		seen := first.failures()[0].Seen
		outline := l.scenarios[first.id()].Outline()
		switch {
		case len(group) == 1:
			l.entries[first.id()].Reason = unreviewed + seen
		case outline == l.scenarios[last.id()].Outline():
			l.Reasons[outlinePrefix+outline] = fmt.Sprintf("%sin %s, %s", unreviewed, first.id(), seen)
		default:
			l.Reasons[tag] = fmt.Sprintf("%sin %s, %s", unreviewed, first.id(), seen)
		}
	}
}
