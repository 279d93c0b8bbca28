package spec

import (
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var namePattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,63}$`)

// A loader reads fields out of JSON trees and collects what is wrong, so that
// one run reports everything. A method that reads a field of the wrong type notes
// a problem, and returns the zero value.
type loader struct {
	spec     *Spec
	problems Problems
}

func position(n *jsontree.Node) Pos { return Pos{File: n.File, Line: n.Line, Pointer: n.Pointer} }

func (l *loader) fail(n *jsontree.Node, format string, args ...any) {
	l.failAt(position(n), format, args...)
}

func (l *loader) failAt(pos Pos, format string, args ...any) {
	l.problems = append(l.problems, Problem{Pos: pos, Text: fmt.Sprintf(format, args...)})
}

// unsupported reports something that a later version of the format might allow.
func (l *loader) unsupported(n *jsontree.Node, format string, args ...any) {
	l.problems = append(l.problems, Problem{Pos: position(n), Text: fmt.Sprintf(format, args...), Unsupported: true})
}

// checkObject notes a problem for each key of n that is missing or unknown. It
// reports whether n can be read all the same: an unknown key does not stop that.
func (l *loader) checkObject(n *jsontree.Node, required []string, optional ...string) bool {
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

// text returns a string field, or "" if there is none.
func (l *loader) text(parent *jsontree.Node, key string) string {
	n := l.field(parent, key, jsontree.String)
	if n == nil {
		return ""
	}
	text, _ := n.Scalar.(string)
	return text
}

// number returns a number field, or nil if there is none.
func (l *loader) number(parent *jsontree.Node, key string) *float64 {
	n := l.field(parent, key, jsontree.Number)
	if n == nil {
		return nil
	}
	value, _ := n.Scalar.(float64)
	return &value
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

// boolean returns a boolean field, or false if there is none.
func (l *loader) boolean(parent *jsontree.Node, key string) bool {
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
				l.unsupportedName(n.Get(name), name)
				continue
			}
			if !yield(name, n.Get(name)) {
				return
			}
		}
	}
}

func (l *loader) unsupportedName(n *jsontree.Node, name string) {
	l.unsupported(n, "the name %q must be a letter followed by at most 63 letters, digits, _ or -", name)
}

// capabilityName returns a field that must name a capability.
func (l *loader) capabilityName(parent *jsontree.Node, key string) string {
	name := l.text(parent, key)
	if name == "" || len(l.spec.Capabilities) == 0 { // a broken index is reported once, not at each use
		return name
	}
	if _, known := l.spec.Capability(name); !known {
		l.fail(parent.Get(key), "%q is no capability listed in %s", name, indexFile)
	}
	return name
}

// switchName returns a field that must name a switch.
func (l *loader) switchName(parent *jsontree.Node, key string) string {
	name := l.text(parent, key)
	if name == "" || len(l.spec.Switches) == 0 { // broken options are reported once, not at each use
		return name
	}
	if !slices.Contains(l.spec.Switches, name) {
		l.fail(parent.Get(key), "%q is no switch; %s has: %s", name, optionsFile, strings.Join(l.spec.Switches, ", "))
	}
	return name
}
