package jsontree

import (
	"path"
	"slices"
	"strings"
)

// These bound a document after inlining, where a few lines of references can
// stand for billions of values.
const (
	maxInlinedNodes = 100_000
	maxInlinedDepth = 2 * maxDepth
)

type inliner struct {
	documents map[string]*Node
	following []*Node // the references that lead to the node being copied
	copied    int
}

// Inline returns a copy of root with every $ref replaced by its target, which
// must lie in documents. Keywords beside a $ref override the target's.
func Inline(root *Node, documents map[string]*Node) (*Node, *Error) {
	in := &inliner{documents: documents}
	return in.copy(root, 0)
}

func (in *inliner) copy(n *Node, depth int) (*Node, *Error) {
	in.copied++
	if in.copied > maxInlinedNodes || depth > maxInlinedDepth {
		return nil, errorAt(n, "too large: with every $ref expanded, more than %d values or %d levels", maxInlinedNodes, maxInlinedDepth)
	}
	out := &Node{File: n.File, Line: n.Line, Pointer: n.Pointer, Kind: n.Kind, Scalar: n.Scalar}
	if n.Kind == Object {
		if err := in.copyFields(out, n, depth); err != nil {
			return nil, err
		}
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

// copyFields gives out the fields of n's target, if n has a $ref, and then n's own.
func (in *inliner) copyFields(out, n *Node, depth int) *Error {
	out.Fields = make(map[string]*Node, len(n.Keys))
	ref := n.Get("$ref")
	hasRef := ref != nil && ref.Kind == String
	if hasRef {
		target, err := in.follow(ref, depth)
		if err != nil {
			return err
		}
		out.Keys = target.Keys
		out.Fields = target.Fields
		out.Definition = path.Base(target.Pointer)
	}
	for _, key := range n.Keys {
		if hasRef && key == "$ref" {
			continue
		}
		field, err := in.copy(n.Fields[key], depth+1)
		if err != nil {
			return err
		}
		if out.Fields[key] == nil {
			out.Keys = append(out.Keys, key)
		}
		out.Fields[key] = field
	}
	return nil
}

// follow returns a copy of what ref points at.
func (in *inliner) follow(ref *Node, depth int) (*Node, *Error) {
	text, _ := ref.Scalar.(string)
	file, pointer, _ := strings.Cut(text, "#")
	document := in.documents[ref.File]
	if file != "" {
		document = in.documents[path.Join(path.Dir(ref.File), file)]
	}
	if document == nil {
		return nil, errorAt(ref, "$ref %q names no file of this spec; nothing is fetched from elsewhere", text)
	}
	target, found := document.At(pointer)
	if !found || target.Kind != Object {
		return nil, errorAt(ref, "$ref %q points at no schema", text)
	}
	if slices.Contains(in.following, ref) {
		return nil, errorAt(ref, "$ref %q is cyclic", text)
	}
	in.following = append(in.following, ref)
	defer func() { in.following = in.following[:len(in.following)-1] }()
	return in.copy(target, depth+1)
}
