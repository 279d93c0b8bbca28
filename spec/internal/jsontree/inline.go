package jsontree

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// maxNodes bounds a document after inlining, where a few lines of references
// can stand for billions of values.
const maxNodes = 100_000

type inliner struct {
	documents map[string]*Node
	following []*Node
	nodes     int
}

// Inline returns a copy of root with every $ref replaced by its target, which
// must lie in documents. Keywords beside a $ref override the target's.
func Inline(root *Node, documents map[string]*Node) (*Node, *Error) {
	return (&inliner{documents: documents}).copy(root, 0)
}

func (in *inliner) copy(n *Node, depth int) (*Node, *Error) {
	if in.nodes++; in.nodes > maxNodes || depth > 2*MaxDepth {
		return nil, &Error{n.File, n.Line, fmt.Sprintf("too large: with every $ref expanded, more than %d values or %d levels", maxNodes, 2*MaxDepth)}
	}
	out := &Node{File: n.File, Line: n.Line, Pointer: n.Pointer, Kind: n.Kind, Scalar: n.Scalar}
	if n.Kind == Object {
		out.Fields = make(map[string]*Node, len(n.Keys))
	}
	ref := n.Get("$ref")
	if ref != nil && ref.Kind == String {
		target, err := in.follow(ref, depth)
		if err != nil {
			return nil, err
		}
		out.Keys, out.Fields, out.Definition = target.Keys, target.Fields, path.Base(target.Pointer)
	}
	for _, key := range n.Keys {
		if n.Fields[key] == ref && ref.Kind == String {
			continue
		}
		field, err := in.copy(n.Fields[key], depth+1)
		if err != nil {
			return nil, err
		}
		if out.Fields[key] == nil {
			out.Keys = append(out.Keys, key)
		}
		out.Fields[key] = field
	}
	for _, item := range n.Items {
		item, err := in.copy(item, depth+1)
		if err != nil {
			return nil, err
		}
		out.Items = append(out.Items, item)
	}
	return out, nil
}

func (in *inliner) follow(ref *Node, depth int) (*Node, *Error) {
	text, _ := ref.Scalar.(string)
	fail := func(why string) (*Node, *Error) {
		return nil, &Error{ref.File, ref.Line, fmt.Sprintf("$ref %q %s", text, why)}
	}
	file, pointer, _ := strings.Cut(text, "#")
	document := in.documents[ref.File]
	if file != "" {
		document = in.documents[path.Join(path.Dir(ref.File), file)]
	}
	if document == nil {
		return fail("names no file of this spec; nothing is fetched from elsewhere")
	}
	target, found := document.At(pointer)
	if !found || target.Kind != Object {
		return fail("points at no schema")
	}
	if slices.Contains(in.following, ref) {
		return fail("is cyclic")
	}
	in.following = append(in.following, ref)
	defer func() { in.following = in.following[:len(in.following)-1] }()
	return in.copy(target, depth+1)
}
