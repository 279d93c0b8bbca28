// Package goport puts this module's own tools behind the driver protocol. It
// is what "toolparity driver" serves, and a model for other ports in Go.
//
// Package driver speaks the protocol. All that a port adds is its capabilities,
// and a function that turns the options of an "open" request into a toolkit.
package goport

import (
	"context"
	"maps"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
	"github.com/toolparity/toolparity/spec"
)

// New returns the port. It declares all that the embedded spec knows, except
// the allowance for ports that cannot tell a signal from an exit code.
func New(version string) (driver.Port, error) {
	s, err := spec.Load(spec.FS())
	if err != nil {
		return driver.Port{}, err
	}
	port := driver.Port{Name: "toolparity-go", Version: version, Open: open}
	for _, c := range s.Capabilities {
		if !c.Allowance {
			port.Capabilities = append(port.Capabilities, c.Name)
		}
	}
	return port, nil
}

func open(values map[string]any) (*driver.Session, error) {
	own := hostTools(values["hostTools"])
	values = maps.Clone(values)
	delete(values, "hostTools") // the protocol's, and no option of a toolkit
	options, err := tools.ParseOptions(values)
	if err != nil {
		return nil, err
	}
	config := builtins.FromOptions(options)
	config.HostTools = own
	toolkit, err := builtins.New(config)
	if err != nil {
		return nil, err
	}
	session := &driver.Session{Toolkit: toolkit}
	if config.Background != nil {
		session.Registry = registry{config.Background}
	}
	return session, nil
}

// hostTools makes the tools that a scenario describes, each with a fixed output.
func hostTools(described any) (own []tool.Tool) {
	items, _ := described.([]any)
	for _, item := range items {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		output, _ := fields["output"].(string)
		run := func(context.Context, map[string]any) tool.Result { return tool.Result{Output: output} }
		own = append(own, tool.Tool{Name: name, Description: "A tool of the host.", Run: run})
	}
	return own
}

// registry gives the library's list of jobs the types of the protocol.
type registry struct{ *shells.Registry }

func (r registry) List() (list []driver.Shell) {
	for _, info := range r.Registry.List() {
		list = append(list, driver.Shell(info))
	}
	return list
}
