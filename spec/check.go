package spec

import "fmt"

// CheckResult reports how a result of the named tool breaks the spec, or nil.
// Metadata holds values as encoding/json decodes them.
func (s *Spec) CheckResult(tool, output string, isError bool, metadata map[string]any) error {
	t := s.Tool(tool)
	if t == nil {
		return fmt.Errorf("the spec has no tool %q", tool)
	}
	if s.Recognize(t, output, isError).Message == nil {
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
