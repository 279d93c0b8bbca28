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

// validate returns one error for all that is wrong with value, which it calls what.
func validate(schema *jsonschema.Schema, value any, what string) error {
	var faults []string
	for _, cause := range rootCauses(schema.Validate(value)) {
		faults = append(faults, what+cause.InstanceLocation+": "+cause.Message)
	}
	if faults == nil {
		return nil
	}
	return errors.New(strings.Join(faults, "; "))
}

// rootCauses returns the ends of err's tree of causes. It sorts them, because
// the validator gives them in random order.
func rootCauses(err error) []*jsonschema.ValidationError {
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
		all = append(all, rootCauses(cause)...)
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

// checkMetaSchema checks that n is valid JSON Schema.
func (l *loader) checkMetaSchema(n *jsontree.Node) {
	causes := rootCauses(metaSchema().Validate(n.Value()))
	onePerPlace := slices.CompactFunc(causes, func(a, b *jsonschema.ValidationError) bool {
		return a.InstanceLocation == b.InstanceLocation
	})
	for _, cause := range onePerPlace {
		place, _ := n.At(cause.InstanceLocation)
		l.fail(place, "not valid JSON Schema: %s", cause.Message)
	}
	if len(onePerPlace) > 0 {
		return
	}
	if _, err := compile(n.Value()); err != nil {
		l.fail(n, "not valid JSON Schema: %v", errors.Unwrap(err))
	}
}

// checkInstance checks that a default or an example fits its schema.
func (l *loader) checkInstance(schema, value *jsontree.Node, what string) {
	compiled, err := compile(schema.Value())
	if err != nil {
		return // checkMetaSchema reports it
	}
	if err := validate(compiled, value.Value(), what); err != nil {
		l.fail(value, "the %s does not fit its schema: %v", what, err)
	}
}
