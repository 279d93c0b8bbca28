package tool

import (
	"context"
	"fmt"
	"slices"
)

// A Toolkit is a fixed, ordered set of tools. Make one with [NewToolkit]. It is
// safe for concurrent use.
type Toolkit struct {
	tools []Tool
	index map[string]int // from a name to its place in tools

	hooks   []Hooks // the outermost first
	wrapped Handler // dispatch inside every Wrap; nil without hooks

	// state is shared with the toolkits that [Toolkit.With] makes of this one.
	state *state
}

// NewToolkit returns a toolkit of the given tools. Of two with one name, the
// later takes the place of the earlier. Every tool needs a Name and a Run; one
// without an InputSchema is given a schema that takes any object.
func NewToolkit(tools ...Tool) (*Toolkit, error) {
	tk := &Toolkit{index: make(map[string]int, len(tools)), state: newState()}
	for _, t := range tools {
		if t.Name == "" || t.Run == nil {
			return nil, fmt.Errorf("tool %q needs both a Name and a Run function", t.Name)
		}
		if t.InputSchema == nil {
			t.InputSchema = map[string]any{"type": "object", "properties": map[string]any{}}
		}
		if i, nameIsTaken := tk.index[t.Name]; nameIsTaken {
			tk.tools[i] = t
			continue
		}
		tk.index[t.Name] = len(tk.tools)
		tk.tools = append(tk.tools, t)
	}
	return tk, nil
}

// Tools returns the tools in order. Calls of them pass through the toolkit's
// hooks, and are refused once it is closed.
func (tk *Toolkit) Tools() []Tool {
	tools := slices.Clone(tk.tools)
	for i, t := range tools {
		tools[i] = tk.tiedToToolkit(t)
	}
	return tools
}

// Get returns the tool of that name. Calls of it pass through the toolkit's
// hooks, and are refused once it is closed.
func (tk *Toolkit) Get(name string) (Tool, bool) {
	i, found := tk.index[name]
	if !found {
		return Tool{}, false
	}
	return tk.tiedToToolkit(tk.tools[i]), true
}

// tiedToToolkit makes sure that taking a tool out of the toolkit is no way around
// its permission gate, or around Close.
func (tk *Toolkit) tiedToToolkit(t Tool) Tool {
	tied := t
	tied.Run = func(ctx context.Context, args map[string]any) Result {
		if len(tk.hooks) > 0 || tk.state.isClosed() {
			return tk.Execute(ctx, t.Name, args)
		}
		return t.Run(ctx, args) // directly, since a caller of Run may want to see its panic
	}
	return tied
}

// Shell returns the interpreter and its arguments with which the toolkit runs
// commands, or nil if none of its tools names one.
func (tk *Toolkit) Shell() []string {
	for _, t := range tk.tools {
		if t.Shell != nil {
			return slices.Clone(t.Shell)
		}
	}
	return nil
}
