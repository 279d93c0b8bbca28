package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

// CheckResult reports how a result of the named tool breaks the spec, or nil.
// Metadata holds values as encoding/json decodes them.
func (s *Spec) CheckResult(tool, output string, isError bool, metadata map[string]any) error {
	t := s.Tool(tool)
	if t == nil {
		return fmt.Errorf("the spec has no tool %q", tool)
	}
	if s.Classify(t, output, isError) == nil {
		return fmt.Errorf("no message of %s with isError %t fits the output %.200q", tool, isError, output)
	}
	if metadata == nil {
		metadata = map[string]any{}
	}
	return validate(t.metadata, metadata, "metadata")
}

// CheckProtocol reports how value breaks a definition of the driver protocol,
// such as "helloResult", or nil.
func (s *Spec) CheckProtocol(definition string, value any) error {
	schema := s.protocol[definition]
	if schema == nil {
		return fmt.Errorf("%s defines no %s", protocolFile, definition)
	}
	return validate(schema, value, definition)
}

func validate(schema *jsonschema.Schema, value any, what string) error {
	var faults []string
	for _, leaf := range leaves(schema.Validate(value)) {
		faults = append(faults, what+leaf.InstanceLocation+": "+leaf.Message)
	}
	if faults == nil {
		return nil
	}
	return errors.New(strings.Join(faults, "; "))
}

// leaves flattens and sorts the causes of err, which come in random order.
func leaves(err error) []*jsonschema.ValidationError {
	if err == nil {
		return nil
	}
	var invalid *jsonschema.ValidationError
	if !errors.As(err, &invalid) {
		return []*jsonschema.ValidationError{{Message: err.Error()}}
	}
	if len(invalid.Causes) == 0 {
		return []*jsonschema.ValidationError{invalid}
	}
	var all []*jsonschema.ValidationError
	for _, cause := range invalid.Causes {
		all = append(all, leaves(cause)...)
	}
	slices.SortFunc(all, func(a, b *jsonschema.ValidationError) int {
		return strings.Compare(a.InstanceLocation+" "+a.Message, b.InstanceLocation+" "+b.Message)
	})
	return all
}

func newCompiler() *jsonschema.Compiler {
	c := jsonschema.NewCompiler()
	c.Draft = jsonschema.Draft2020
	c.LoadURL = func(url string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("%s is not part of this spec; nothing is fetched", url)
	}
	return c
}

func compile(schema any) (*jsonschema.Schema, error) {
	const url = "spec:///schema.json"
	data, err := json.Marshal(schema)
	if err != nil {
		return nil, err
	}
	c := newCompiler()
	if err := c.AddResource(url, bytes.NewReader(data)); err != nil {
		return nil, err
	}
	return c.Compile(url)
}

// The library carries the meta-schema under this name.
var metaSchema = sync.OnceValue(func() *jsonschema.Schema {
	return newCompiler().MustCompile("https://json-schema.org/draft/2020-12/schema")
})

func (l *loader) checkMetaSchema(n *jsontree.Node) {
	faults := leaves(metaSchema().Validate(n.Value()))
	for i, leaf := range faults {
		if i == 0 || faults[i-1].InstanceLocation != leaf.InstanceLocation {
			at, _ := n.At(leaf.InstanceLocation)
			l.fail(at, "not valid JSON Schema: %s", leaf.Message)
		}
	}
	if _, err := compile(n.Value()); err != nil && faults == nil {
		l.fail(n, "not valid JSON Schema: %v", errors.Unwrap(err))
	}
}

func (l *loader) checkInstance(schema, value *jsontree.Node, what string) {
	compiled, err := compile(schema.Value())
	if err != nil {
		return // checkMetaSchema reports it
	}
	if err := validate(compiled, value.Value(), what); err != nil {
		l.fail(value, "the %s does not fit its schema: %v", what, err)
	}
}

var protocolKeywords = []string{
	"$schema", "$defs", "$comment", "title", "description", "examples", "default", "type", "enum", "const",
	"properties", "required", "additionalProperties", "items", "minimum", "maximum", "minLength", "pattern", "oneOf", "anyOf",
}

func (l *loader) protocol(root *jsontree.Node) {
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
	if n == nil || n.Kind != jsontree.Object || n.Definition != "" {
		return
	}
	l.object(n, nil, protocolKeywords...)
	for _, example := range l.items(n, "examples") {
		l.checkInstance(n, example, "example")
	}
	children := slices.Concat(l.items(n, "oneOf"), l.items(n, "anyOf"), []*jsontree.Node{n.Get("items"), n.Get("additionalProperties")})
	for _, key := range []string{"$defs", "properties"} {
		for _, child := range l.entries(n, key) {
			children = append(children, child)
		}
	}
	for _, child := range children {
		l.checkProtocolSchema(child)
	}
}
