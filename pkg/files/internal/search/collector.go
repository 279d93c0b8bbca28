package search

import (
	"slices"
	"strings"
	"sync"
)

// maxPrintableMatches is enough matches to overfill a result, however short
// their lines are.
const maxPrintableMatches = maxResultBytes/lineOverhead + 1

// A collector takes the excerpts of files in any order, and keeps those that may
// still be among the first by path. So its memory depends on the limit, and not
// on how much matches. Workers may use it at the same time.
type collector struct {
	query Query

	mu       sync.Mutex
	excerpts []excerpt
	kept     int // matches in the excerpts
	size     int // bytes in the excerpts
	total    int // matches in all files, kept or not

	// lastPath is set once the result is full. No later path can get into it.
	lastPath string

	// pruneAt is the number of excerpts at which sorting them is worth its time again.
	pruneAt int
}

// wantedFrom returns how many matches of the file at path could still be
// printed. The others only need to be counted.
func (c *collector) wantedFrom(path string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lastPath != "" && path > c.lastPath {
		return 0
	}
	return min(c.query.Limit, maxPrintableMatches)
}

// add records a file that has total matches, of which e holds the wanted ones.
func (c *collector) add(e excerpt, total int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total += total
	if len(e.matches) > 0 {
		c.excerpts = append(c.excerpts, e)
		c.kept += len(e.matches)
		c.size += e.size()
	}
	if c.shouldPrune() {
		c.prune()
	}
}

// shouldPrune weighs memory against the time that sorting takes. Its answer
// never changes the result.
func (c *collector) shouldPrune() bool {
	// The excerpts hold twice the text that a result may have.
	if c.size > 2*maxResultBytes {
		return true
	}
	// They hold four times the matches that were asked for.
	if c.kept/4 > c.query.Limit {
		return true
	}
	// They fill the result, so pruning sets lastPath, which spares later files work.
	return c.kept >= c.query.Limit && len(c.excerpts) >= c.pruneAt
}

// prune sorts the excerpts, and drops what lies beyond the limits.
func (c *collector) prune() {
	slices.SortFunc(c.excerpts, func(a, b excerpt) int { return strings.Compare(a.path, b.path) })
	c.kept = 0
	c.size = 0
	for i := range c.excerpts {
		e := &c.excerpts[i]
		e.keepFirst(c.query.Limit-c.kept, c.query.After)
		c.kept += len(e.matches)
		c.size += e.size()
		if c.kept == c.query.Limit || c.size > maxResultBytes {
			c.lastPath = e.path
			c.excerpts = slices.Delete(c.excerpts, i+1, len(c.excerpts))
			break
		}
	}
	// Wait until the list has grown by a quarter.
	c.pruneAt = len(c.excerpts) + len(c.excerpts)/4 + 1
}

// finish returns the result. It is called once no worker is left.
func (c *collector) finish() (Matches, error) {
	c.prune()
	if c.size > maxResultBytes {
		return Matches{}, ErrTooLarge
	}
	text, err := printExcerpts(c.excerpts, c.query)
	if err != nil {
		return Matches{}, err
	}
	return Matches{Text: text, Count: c.kept, Total: c.total}, nil
}
