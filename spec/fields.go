package spec

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

// A loader reads fields out of JSON trees and collects what is wrong, so that
// one run reports everything.
type loader struct {
	spec     *Spec
	problems Problems
}

func position(n *jsontree.Node) Pos { return Pos{n.File, n.Line, n.Pointer} }

func (l *loader) fail(n *jsontree.Node, format string, args ...any) {
	l.problems = append(l.problems, Problem{Pos: position(n), Text: fmt.Sprintf(format, args...)})
}

func (l *loader) unsupported(n *jsontree.Node, format string, args ...any) {
	l.fail(n, format, args...)
	l.problems[len(l.problems)-1].Unsupported = true
}

func (l *loader) accept(fault *jsontree.Error) bool {
	if fault != nil {
		l.problems = append(l.problems, Problem{Pos: Pos{File: fault.File, Line: fault.Line}, Text: fault.Text})
	}
	return fault == nil
}

// object reports whether n is an object with the required keys. Keys that are
// neither required nor optional are problems, but do not stop the reading.
func (l *loader) object(n *jsontree.Node, required []string, optional ...string) bool {
	if n == nil {
		return false
	}
	if n.Kind != jsontree.Object {
		l.fail(n, "expected an object, found %s", n.Kind)
		return false
	}
	known := slices.Concat(required, optional)
	for _, key := range n.Keys {
		if !slices.Contains(known, key) {
			l.unsupported(n.Get(key), "unknown keyword %q; known here: %s", key, strings.Join(known, ", "))
		}
	}
	complete := true
	for _, key := range required {
		if n.Get(key) == nil {
			l.fail(n, "%q is missing", key)
			complete = false
		}
	}
	return complete
}

// field returns parent's field key if it is there and of the given kind.
func (l *loader) field(parent *jsontree.Node, key string, kind jsontree.Kind) *jsontree.Node {
	n := parent.Get(key)
	if n != nil && n.Kind != kind {
		l.fail(n, "%q must be of type %s, found %s", key, kind, n.Kind)
		return nil
	}
	return n
}

func (l *loader) text(parent *jsontree.Node, key string) (text string) {
	if n := l.field(parent, key, jsontree.String); n != nil {
		text, _ = n.Scalar.(string)
	}
	return text
}

// count returns a field that must be a whole number above zero, or else 0.
func (l *loader) count(parent *jsontree.Node, key string) int {
	n := l.field(parent, key, jsontree.Number)
	if n == nil {
		return 0
	}
	value, _ := n.Scalar.(float64)
	if value < 1 || value > math.MaxInt32 || value != math.Trunc(value) {
		l.fail(n, "%q must be a whole number from 1 to %d", key, math.MaxInt32)
		return 0
	}
	return int(value)
}

func (l *loader) flag(parent *jsontree.Node, key string) bool {
	n := l.field(parent, key, jsontree.Boolean)
	return n != nil && n.Scalar == true
}

func (l *loader) items(parent *jsontree.Node, key string) []*jsontree.Node {
	if n := l.field(parent, key, jsontree.Array); n != nil {
		return n.Items
	}
	return nil
}

// entries iterates over an object whose keys are names chosen by the author.
func (l *loader) entries(parent *jsontree.Node, key string) iter.Seq2[string, *jsontree.Node] {
	return func(yield func(string, *jsontree.Node) bool) {
		n := l.field(parent, key, jsontree.Object)
		if n == nil {
			return
		}
		for _, name := range n.Keys {
			if !namePattern.MatchString(name) {
				l.unsupported(n.Get(name), "the name %q must be a letter followed by at most 63 letters, digits, _ or -", name)
			} else if !yield(name, n.Get(name)) {
				return
			}
		}
	}
}

func (l *loader) capability(parent *jsontree.Node, key string) string {
	name := l.text(parent, key)
	known := slices.ContainsFunc(l.spec.Capabilities, func(c Capability) bool { return c.Name == name })
	if name != "" && !known && len(l.spec.Capabilities) > 0 {
		l.fail(parent.Get(key), "%q is no capability listed in %s", name, indexFile)
	}
	return name
}

func (l *loader) switchName(parent *jsontree.Node, key string) string {
	name := l.text(parent, key)
	if name != "" && len(l.spec.Switches) > 0 && !slices.Contains(l.spec.Switches, name) {
		l.fail(parent.Get(key), "%q is no switch; %s has: %s", name, optionsFile, strings.Join(l.spec.Switches, ", "))
	}
	return name
}
