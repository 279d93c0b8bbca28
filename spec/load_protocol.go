package spec

import (
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var protocolKeywords = []string{
	"$schema", "$defs", "$comment", "title", "description", "examples", "default", "type", "enum", "const",
	"properties", "required", "additionalProperties", "items", "minimum", "maximum", "minLength", "pattern", "oneOf", "anyOf",
}

func (l *loader) readProtocol(root *jsontree.Node) {
	if root == nil {
		return
	}
	l.checkMetaSchema(root)
	l.checkProtocolSchema(root)
	l.spec.protocol = map[string]*jsonschema.Schema{}
	for name, n := range l.entries(root, "$defs") {
		l.spec.protocol[name], _ = compile(n.Value()) // checkMetaSchema has reported any fault
	}
}

// checkProtocolSchema finds misspelt keywords, which the meta-schema lets pass.
func (l *loader) checkProtocolSchema(n *jsontree.Node) {
	if n == nil || n.Kind != jsontree.Object {
		return
	}
	if n.Definition != "" {
		return // it came through a $ref, and is checked where it is defined
	}
	l.checkObject(n, nil, protocolKeywords...)
	for _, example := range l.items(n, "examples") {
		l.checkInstance(n, example, "example")
	}
	children := slices.Concat(l.items(n, "oneOf"), l.items(n, "anyOf"))
	children = append(children, n.Get("items"), n.Get("additionalProperties"))
	for _, key := range []string{"$defs", "properties"} {
		for _, child := range l.entries(n, key) {
			children = append(children, child)
		}
	}
	for _, child := range children {
		l.checkProtocolSchema(child)
	}
}
