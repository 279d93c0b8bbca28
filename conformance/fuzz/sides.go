package fuzz

import (
	"errors"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
)

// A side is one of the two ports.
type side struct {
	name         string
	pool         *port.Pool
	capabilities []string // set by admit
}

func (s *side) has(capability string) bool { return slices.Contains(s.capabilities, capability) }

// bothHave is also true for "", which the spec gives for what needs no capability.
func (f *fuzzer) bothHave(capability string) bool {
	if capability == "" {
		return true
	}
	return f.a.has(capability) && f.b.has(capability)
}

func (f *fuzzer) eitherHas(capability string) bool {
	return f.a.has(capability) || f.b.has(capability)
}

func (f *fuzzer) admitBoth() error {
	for _, s := range []*side{f.a, f.b} {
		if err := f.admit(s); err != nil {
			return fmt.Errorf("port %s: %w", s.name, err)
		}
	}
	return nil
}

// admit notes a port's capabilities, and makes sure that it works in the folder
// it is given. Any other port would write wherever it was started.
func (f *fuzzer) admit(s *side) error {
	hello, err := runner.Handshake(f.ctx, s.pool)
	if err != nil {
		return err
	}
	s.capabilities = hello.Capabilities
	if !s.has("baseDir") {
		return errors.New("it lacks the capability baseDir, which keeps generated calls in a scratch folder")
	}

	const marker = "toolparity-marker"
	looksAtMarker := []call{
		{tool: "bash", arguments: map[string]any{"command": "cat " + marker}},
		{tool: "read", arguments: map[string]any{"path": marker}},
	}
	for _, look := range looksAtMarker {
		if !s.has(look.tool) {
			continue
		}
		outcomes, err := f.execute(s, program{files: map[string]string{marker: ""}, calls: []call{look}})
		if err != nil {
			return err
		}
		if o := outcomes[0]; o.isError || o.driverFailed() {
			return fmt.Errorf("%s does not find a file in baseDir: %s%s", look.tool, o.driverFault, o.rawOutput)
		}
	}
	return nil
}
