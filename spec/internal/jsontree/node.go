// Package jsontree parses JSON into a tree that keeps what encoding/json
// forgets: the order of keys and the line of every value.
//
// [Parse] builds the tree of one file from encoding/json's stream of tokens.
// [Inline] then copies it with each $ref replaced by its target. A copied value
// keeps its own file and line, so a fault is reported where it was written.
package jsontree

import (
	"fmt"
	"strconv"
	"strings"
)

// A Node is one JSON value and the place where it stands.
type Node struct {
	File    string
	Line    int
	Pointer string

	Kind   Kind
	Scalar any      // nil, bool, float64 or string
	Keys   []string // of an object, in the order written
	Fields map[string]*Node
	Items  []*Node

	// Definition is the last segment of the $ref that this node replaced.
	Definition string
}

// Kind is a JSON type, named as in JSON Schema.
type Kind string

// The JSON types.
const (
	Null    Kind = "null"
	Boolean Kind = "boolean"
	Number  Kind = "number"
	String  Kind = "string"
	Array   Kind = "array"
	Object  Kind = "object"
)

// An Error is a fault at a line of a file.
type Error struct {
	File string
	Line int
	Text string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Text) }

func errorAt(n *Node, format string, args ...any) *Error {
	return &Error{File: n.File, Line: n.Line, Text: fmt.Sprintf(format, args...)}
}

// Get returns the field key of an object, or nil. A nil node has no fields.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	return n.Fields[key]
}

// Value returns the node as encoding/json would decode it into an interface.
func (n *Node) Value() any {
	switch n.Kind {
	case Object:
		fields := make(map[string]any, len(n.Keys))
		for key, field := range n.Fields {
			fields[key] = field.Value()
		}
		return fields
	case Array:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Value()
		}
		return items
	default:
		return n.Scalar
	}
}

var (
	escapePointer   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")
)

// At follows a JSON pointer. It returns the deepest node on the way, and
// whether that is the one pointed at.
func (n *Node) At(pointer string) (*Node, bool) {
	for _, segment := range strings.Split(pointer, "/")[1:] {
		next := n.child(segment)
		if next == nil {
			return n, false
		}
		n = next
	}
	isWellFormed := pointer == "" || pointer[0] == '/'
	return n, isWellFormed
}

// child returns the field or item that one segment of a pointer names, or nil.
func (n *Node) child(segment string) *Node {
	if n.Kind != Array {
		return n.Get(unescapePointer.Replace(segment))
	}
	i, err := strconv.Atoi(segment)
	if err != nil || i < 0 || i >= len(n.Items) {
		return nil
	}
	return n.Items[i]
}
