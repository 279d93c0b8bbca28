package known

import (
	"cmp"
	"maps"
	"slices"
)

// Rewrite brings the file up to date with a whole run. It keeps the reasons that
// people wrote, and the entries of scenarios that did not run. It returns the
// ids of the entries that now pin another failure, whose reasons may be stale.
func (l *List) Rewrite(all []Runs, capabilities []string) (repinned []string, err error) {
	tagsInUseBefore := l.tagsInUse()

	var added []Runs
	for _, runs := range all {
		id := runs.id()
		e, isListed := l.entries[id]
		if !runs.haveFailed() {
			if isListed && e.isContradictedBy(runs) {
				delete(l.entries, id)
			}
			continue
		}
		if !isListed {
			e = &entry{ID: id}
			l.entries[id] = e
			added = append(added, runs)
		} else if !e.fitsAll(runs.failures()) {
			repinned = append(repinned, id)
		}
		e.record(runs)
	}
	l.draftReasons(added)
	l.dropUnusedReasons(tagsInUseBefore)

	l.file.Format = currentFormat
	l.file.Capabilities = sortedSet(capabilities)
	l.file.Deviations = l.sortedEntries()
	return repinned, l.file.write(l.path)
}

// sortedSet is never nil, so that the file also records a port without capabilities.
func sortedSet(names []string) []string {
	set := append([]string{}, names...)
	slices.Sort(set)
	return slices.Compact(set)
}

// sortedEntries is never nil, so that the file has [] in place of null.
func (l *List) sortedEntries() []*entry {
	entries := slices.AppendSeq([]*entry{}, maps.Values(l.entries))
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Compare(a.ID, b.ID) })
	return entries
}
