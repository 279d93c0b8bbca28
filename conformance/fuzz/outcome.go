package fuzz

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// The names of some messages of the spec, and a name for an output that is none.
const (
	failedMessage          = "failed"
	notFoundMessage        = "notFound"
	wrongValueMessage      = "wrongValue"
	unknownArgumentMessage = "unknownArgument"
	noMessage              = "none of the spec"
)

// An outcome is what a call gave and left behind.
type outcome struct {
	steps       []string // that made the call
	driverFault string   // how the driver failed; if it did, the fields below are empty

	isError   bool
	rawOutput string

	// What the contract pins. Where it lets ports differ, the output has a
	// wildcard, and the metadata lacks the field.
	message  string // the name of the spec's message that the output is
	output   string
	metadata map[string]any

	// The folder afterwards.
	entries  []string
	contents map[string]string // by entry
}

func (o outcome) driverFailed() bool { return o.driverFault != "" }

// keepWhatIsPinned sets the message, output and metadata of an outcome.
func (f *fuzzer) keepWhatIsPinned(o *outcome, t *spec.Tool, metadata map[string]any) {
	o.metadata = f.pinnedMetadata(t, metadata)
	o.message = noMessage
	o.output = o.rawOutput
	if r := f.spec.Recognize(t, o.rawOutput, o.isError); r.Message != nil {
		notices := o.rawOutput[len(r.Text):]
		o.message = r.Message.Name
		o.output = withWildcards(r.Message, r.Text) + notices
	}

	switch {
	case f.pinsOnlyPrefix(t, o.message):
		o.message = failedMessage
		o.output = t.Name + ": {{*}}"
	case t.Name == "bash_output" && f.eitherHas("ambiguousSignalExit"):
		o.hideCodeOfSignal()
	case t.Name == "notebook_edit":
		delete(o.metadata, "files") // its line counts depend on the order of a new cell's keys
	}

	if o.message == failedMessage {
		o.metadata = nil
	}
	// A port may give the shell with or without its folder.
	if shell, ok := o.metadata["shell"].(string); ok && strings.HasSuffix(shell, "sh -c") {
		o.metadata["shell"] = "{{*}}sh -c"
	}
}

// pinsOnlyPrefix reports whether a port may choose all of an error's words but
// for the tool's name before them.
func (f *fuzzer) pinsOnlyPrefix(t *spec.Tool, message string) bool {
	if message == wrongValueMessage || message == unknownArgumentMessage {
		return true
	}
	// Only the strict tier pins this one.
	return f.CoreOnly && t.Name == "apply_patch" && message == notFoundMessage
}

// hideCodeOfSignal takes out an exit code that may stand for a signal, since
// one of the ports cannot tell the two apart.
func (o *outcome) hideCodeOfSignal() {
	const (
		killedBySignal  = -1
		firstSignalCode = 129
		lastSignalCode  = 159
	)
	code, _ := o.metadata["exitCode"].(float64)
	looksLikeSignal := code >= firstSignalCode && code <= lastSignalCode
	if code == killedBySignal || looksLikeSignal {
		o.output = strings.TrimSuffix(o.output, fmt.Sprint(code, "]")) + "{{number}}]"
		delete(o.metadata, "exitCode")
	}
}

// withWildcards replaces the parts of a message that the spec leaves to the port.
func withWildcards(m *spec.Message, output string) string {
	offsets := m.Find(output)[2:] // the first pair is the whole message
	var text strings.Builder
	for i, segment := range m.Segments {
		if slices.Contains(m.Params, spec.Param{Name: segment.Param, Type: "opaque"}) {
			text.WriteString("{{*}}")
			continue
		}
		start := offsets[2*i]
		end := offsets[2*i+1]
		text.WriteString(output[start:end])
	}
	return text.String()
}

func (f *fuzzer) pinnedMetadata(t *spec.Tool, metadata map[string]any) map[string]any {
	pinned := f.pinnedFields(t.Metadata, metadata)
	if f.CoreOnly {
		maps.DeleteFunc(pinned, func(field string, _ any) bool { return !f.coreChecks(t, field) })
	}
	return pinned
}

// coreChecks reports whether a core scenario expects a field of a tool's metadata.
func (f *fuzzer) coreChecks(t *spec.Tool, field string) bool {
	return slices.ContainsFunc(f.suite.Checking(t.Name, field), func(sc *suite.Scenario) bool {
		return sc.Tier == spec.Core
	})
}

// pinnedFields keeps of an object what the spec pins and both ports claim to give.
func (f *fuzzer) pinnedFields(s *spec.Schema, fields map[string]any) map[string]any {
	pinned := map[string]any{}
	for _, p := range s.Properties {
		isPinned := !p.Opaque && f.bothHave(p.Needs)
		if isPinned && fields[p.Name] != nil {
			pinned[p.Name] = f.pinnedPart(p.Schema, fields[p.Name])
		}
	}
	return pinned
}

func (f *fuzzer) pinnedPart(s *spec.Schema, value any) any {
	switch value := value.(type) {
	case map[string]any:
		return f.pinnedFields(s, value)
	case []any:
		if s.Items == nil {
			return value
		}
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = f.pinnedPart(s.Items, item)
		}
		return items
	default:
		return value
	}
}
