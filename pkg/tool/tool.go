// Package tool defines what a tool is, and the [Toolkit] that holds a set of
// them and runs a model's calls.
//
// Every call takes the same path through a toolkit:
//
//  1. The host's [Hooks].Wrap functions see the call, even if it names no tool
//     or its arguments are no JSON.
//  2. The tool is looked up.
//  3. If the host has a [Hooks].Permit function, the arguments are checked, and
//     then the host is asked.
//  4. The tool runs.
//
// A failure at any step is a [Result] with IsError set, meant for the model to
// read. It is never a Go error or a panic.
package tool

import (
	"context"
	"maps"
	"strings"
)

// SourceBuiltin is the Source of the tools that this module provides.
const SourceBuiltin = "builtin"

// A Tool is something that a model can call.
type Tool struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	InputSchema map[string]any `json:"inputSchema"` // JSON Schema of the arguments; do not modify
	Source      string         `json:"source"`
	Hints       Hints          `json:"hints"`

	// Shell is the interpreter and its arguments, for a tool that runs commands.
	// Models do not see it. Hosts find it in each result, as Metadata["shell"].
	Shell []string `json:"-"`

	// Run does the work. It must be safe for concurrent use, and check its own
	// arguments. Call it through [Tool.Execute].
	Run func(ctx context.Context, args map[string]any) Result `json:"-"`

	// Check, if set, returns the error with which Run would refuse the arguments,
	// and has no other effect. A toolkit calls it only before it asks
	// [Hooks].Permit, so that nobody has to approve a call that cannot work.
	Check func(ctx context.Context, args map[string]any) error `json:"-"`
}

// Hints tell a host what a tool may do, so that it can decide when to ask for
// permission. Nothing enforces them, and models do not see them.
type Hints struct {
	ReadOnly    bool `json:"readOnly"`    // changes nothing outside the conversation
	Destructive bool `json:"destructive"` // may overwrite, delete or stop something
	OpenWorld   bool `json:"openWorld"`   // may reach beyond this machine
}

// Execute runs the tool. A panic becomes an error result, and each invalid
// byte of the output becomes U+FFFD.
func (t Tool) Execute(ctx context.Context, args map[string]any) (result Result) {
	defer func() {
		if value := recover(); value != nil {
			result = panicResult(t.Name, value)
		}
		result.Output = validText(result.Output)
	}()
	return t.Run(ctx, args)
}

// WithArgumentDescription returns t with another description of one argument.
// The schema of t is not changed. If it has no such argument, t comes back as
// it is.
func (t Tool) WithArgumentDescription(argument, description string) Tool {
	properties, _ := t.InputSchema["properties"].(map[string]any)
	property, found := properties[argument].(map[string]any)
	if !found {
		return t
	}
	property = copyWith(property, "description", description)
	properties = copyWith(properties, argument, property)
	t.InputSchema = copyWith(t.InputSchema, "properties", properties)
	return t
}

func copyWith(object map[string]any, key string, value any) map[string]any {
	object = maps.Clone(object)
	object[key] = value
	return object
}

// refuse returns the result of a call that was turned down before Run.
func (t Tool) refuse(err error) Result {
	result := ErrorResult(t.Name, err)
	if t.Shell != nil {
		result.Metadata = map[string]any{"shell": strings.Join(t.Shell, " ")}
	}
	return result
}
