package tools

import (
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/gen/tools/internal/decode"
)

// ParseOptions checks and converts options that were decoded from JSON. The
// error names the option at fault.
func ParseOptions(values map[string]any) (Options, error) {
	options, fault := decodeOptions(values, "")
	if fault == nil {
		return options, nil
	}
	if fault.Kind == decode.Unknown {
		return Options{}, fmt.Errorf("unknown option %q; known: %s", fault.Path, fault.Accepted)
	}
	// Only the text is wanted: a tool.Failure would pass for the result of a call.
	return Options{}, errors.New(refusal("options", fault).Error())
}
