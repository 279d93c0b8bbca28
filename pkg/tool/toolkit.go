package tool

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxArgumentBytes leaves room for the largest file that may be written, in
// heavily escaped JSON.
const maxArgumentBytes = 256 << 20

// A Toolkit is a fixed, ordered set of tools. It is safe for concurrent use.
type Toolkit struct {
	tools []Tool
	index map[string]int
}

// NewToolkit returns a toolkit of the given tools. Of two with one name, the
// later takes the place of the earlier. Every tool needs a Name and a Run; one
// without an InputSchema is given a schema that takes any object.
func NewToolkit(tools ...Tool) (*Toolkit, error) {
	tk := &Toolkit{index: make(map[string]int, len(tools))}
	for _, t := range tools {
		if t.Name == "" || t.Run == nil {
			return nil, fmt.Errorf("tool %q needs both a Name and a Run function", t.Name)
		}
		if t.InputSchema == nil {
			t.InputSchema = map[string]any{"type": "object", "properties": map[string]any{}}
		}
		if i, shadows := tk.index[t.Name]; shadows {
			tk.tools[i] = t
			continue
		}
		tk.index[t.Name] = len(tk.tools)
		tk.tools = append(tk.tools, t)
	}
	return tk, nil
}

// Tools returns the tools in order.
func (tk *Toolkit) Tools() []Tool { return slices.Clone(tk.tools) }

// Get returns the tool of that name.
func (tk *Toolkit) Get(name string) (Tool, bool) {
	i, ok := tk.index[name]
	if !ok {
		return Tool{}, false
	}
	return tk.tools[i], true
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

// Execute runs the named tool. Cancelling ctx stops the call.
func (tk *Toolkit) Execute(ctx context.Context, name string, args map[string]any) Result {
	t, ok := tk.Get(name)
	if !ok {
		names := make([]string, len(tk.tools))
		for i, t := range tk.tools {
			names[i] = t.Name
		}
		return failure("unknown tool %q; available: %s", name, strings.Join(names, ", "))
	}
	return t.Execute(ctx, args)
}

// ExecuteJSON is [Toolkit.Execute] for arguments as a model wrote them: a JSON
// object of at most 256 MiB, or nothing. Numbers reach the tool as float64,
// or as [json.Number] where a float64 would change them.
func (tk *Toolkit) ExecuteJSON(ctx context.Context, name string, args []byte) Result {
	decoded, err := decodeArguments(args)
	if _, known := tk.index[name]; err != nil && known {
		return failure("%s: the arguments must be one JSON object: %v", name, err)
	}
	return tk.Execute(ctx, name, decoded)
}

func decodeArguments(data []byte) (map[string]any, error) {
	if len(data) > maxArgumentBytes {
		return nil, fmt.Errorf("%d bytes are more than the limit of %d MiB", len(data), maxArgumentBytes>>20)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("more text follows it")
	}
	args, ok := narrowNumbers(value).(map[string]any)
	if !ok && value != nil {
		return nil, fmt.Errorf("found %.40s", bytes.TrimSpace(data))
	}
	return args, nil
}

func narrowNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		if f, err := value.Float64(); err == nil && f > -1<<53 && f < 1<<53 {
			return f
		}
	case map[string]any:
		for key, field := range value {
			value[key] = narrowNumbers(field)
		}
	case []any:
		for i, item := range value {
			value[i] = narrowNumbers(item)
		}
	}
	return value
}
