package known

import (
	"fmt"
	"strings"
)

// Several entries can share one reason. The file keeps it under the tag of their
// outline or requirement.
const (
	outlinePrefix     = "@id:"
	requirementPrefix = "@req:"
)

// unreviewed starts a reason that no person has written yet.
const unreviewed = "Not reviewed: "

// reasonOf returns the entry's own reason, or else the one that it shares.
func (l *List) reasonOf(e *entry) string {
	if own := strings.TrimSpace(e.Reason); own != "" {
		return own
	}
	return l.file.Reasons[l.sharedTag(e.ID)]
}

func (l *List) lacksReason(e *entry) bool {
	if l.reasonOf(e) != "" {
		return false
	}
	// We cannot tell which requirements a scenario of another suite has, so any
	// shared reason may be meant for it.
	mayShareOne := l.isStray(e) && len(l.file.Reasons) > 0
	return !mayShareOne
}

// sharedTag returns the tag whose reason covers a scenario, or "". That of its
// outline comes before those of its requirements.
func (l *List) sharedTag(id string) string {
	outline, _, _ := strings.Cut(id, "/")
	tags := []string{outlinePrefix + outline}
	if sc := l.scenarios[id]; sc != nil {
		for _, requirement := range sc.Requirements {
			tags = append(tags, requirementPrefix+requirement)
		}
	}
	for _, tag := range tags {
		if l.file.Reasons[tag] != "" {
			return tag
		}
	}
	return ""
}

// tagsInUse returns the tags whose reason some entry relies on.
func (l *List) tagsInUse() map[string]bool {
	inUse := map[string]bool{}
	for _, e := range l.entries {
		if e.Reason == "" {
			inUse[l.sharedTag(e.ID)] = true
		}
	}
	return inUse
}

// dropUnusedReasons removes the shared reasons whose last entry has just gone.
// One that was not in use before stays, since somebody wrote it on purpose.
func (l *List) dropUnusedReasons(inUseBefore map[string]bool) {
	for _, e := range l.entries {
		if l.isStray(e) && e.Reason == "" {
			return // it may rely on any of them
		}
	}
	inUse := l.tagsInUse()
	for tag := range inUseBefore {
		if !inUse[tag] {
			delete(l.file.Reasons, tag)
		}
	}
}

// draftReasons gives new entries as few reasons to review as it can: one for
// all that fail a requirement, or else one for the rows of an outline.
func (l *List) draftReasons(added []Runs) {
	groups := map[string][]Runs{} // by the tag that they could share
	for _, runs := range added {
		hasReason := l.sharedTag(runs.id()) != ""
		if !hasReason {
			tag := l.widestTag(runs.id())
			groups[tag] = append(groups[tag], runs)
		}
	}
	for tag, group := range groups {
		l.draftReason(tag, group)
	}
}

// widestTag returns the tag of a scenario's first requirement, or else that of
// its outline.
func (l *List) widestTag(id string) string {
	if requirements := l.scenarios[id].Requirements; len(requirements) > 0 {
		return requirementPrefix + requirements[0]
	}
	return l.outlineTag(id)
}

func (l *List) outlineTag(id string) string { return outlinePrefix + l.scenarios[id].Outline() }

// draftReason quotes the first failure of a group.
func (l *List) draftReason(tag string, group []Runs) {
	firstID := group[0].id()
	lastID := group[len(group)-1].id()
	seen := group[0].failures()[0].Seen
	if len(group) == 1 {
		l.entries[firstID].Reason = unreviewed + seen
		return
	}
	// The rows of an outline come one after the other, so the two ends tell.
	if l.outlineTag(firstID) == l.outlineTag(lastID) {
		tag = l.outlineTag(firstID)
	}
	if l.file.Reasons == nil {
		l.file.Reasons = map[string]string{}
	}
	l.file.Reasons[tag] = fmt.Sprintf("%sin %s, %s", unreviewed, firstID, seen)
}
