// Package hosttool makes a tool from a typed Go function.
//
//	type deployArgs struct {
//		Service string `json:"service" jsonschema:"The service to deploy."`
//		DryRun  bool   `json:"dryRun,omitempty"`
//	}
//
//	deploy, err := hosttool.New("deploy", "Deploy a service.",
//		func(ctx context.Context, args deployArgs) (tool.Result, error) { … })
//
// [New] derives a JSON Schema from the struct, which is what a model sees. Each
// call is checked against that schema, and only then decoded into the struct. A
// wrong argument is refused in the same words as by a builtin.
//
// This is a package of its own so that only its users compile the schema library.
package hosttool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/tool"
)

// New returns a tool that calls run with checked arguments. Add it to
// builtins.Config.HostTools, after setting its Hints if any apply.
//
// Args must be a struct. Each exported field is an argument, named by its json
// tag and described by its jsonschema tag. An argument is required unless its
// json tag has omitempty or omitzero, and null counts as absent. Values are
// decoded as encoding/json does, so a []byte is base64 and a [time.Duration] is
// nanoseconds. New refuses what a schema cannot describe, such as a channel, the
// json option "string", or an embedded field that is not a plain struct.
//
// For rules that a type cannot express, give Args a method
//
//	Validate() error
//
// Its error refuses the call before any permission gate is asked. That error,
// like one from run, reaches the model as [tool.ErrorResult] describes.
func New[Args any](name, description string, run func(context.Context, Args) (tool.Result, error)) (tool.Tool, error) {
	if name == "" || run == nil {
		return tool.Tool{}, fmt.Errorf("tool %q needs both a name and a function", name)
	}
	schema, err := schemaOf[Args]()
	if err != nil {
		return tool.Tool{}, fmt.Errorf("tool %q: %w", name, err)
	}
	published, err := asJSONObject(schema)
	if err != nil {
		return tool.Tool{}, fmt.Errorf("tool %q: %w", name, err)
	}
	t := typedTool[Args]{name: name, schema: schema, function: run}
	return tool.Tool{Name: name, Description: description, InputSchema: published, Check: t.check, Run: t.run}, nil
}

type typedTool[Args any] struct {
	name     string
	schema   *jsonschema.Schema
	function func(context.Context, Args) (tool.Result, error)
}

func (t typedTool[Args]) check(_ context.Context, given map[string]any) error {
	_, err := t.parse(given)
	return err
}

func (t typedTool[Args]) run(ctx context.Context, given map[string]any) tool.Result {
	args, err := t.parse(given)
	if err != nil {
		return tool.ErrorResult(t.name, err)
	}
	result, err := t.function(ctx, args)
	if err != nil {
		return tool.ErrorResult(t.name, err)
	}
	return result
}

func (t typedTool[Args]) parse(given map[string]any) (Args, error) {
	var args Args
	// A Go caller may pass values such as []string, so they go through JSON.
	data, err := json.Marshal(given)
	if err != nil {
		return args, fmt.Errorf("the arguments have no JSON form: %w", err)
	}
	var plain map[string]any
	if err := json.Unmarshal(data, &plain); err != nil {
		return args, err
	}
	if err := (checker{toolName: t.name}).checkObject(t.schema, plain, ""); err != nil {
		return args, err
	}
	if err := json.Unmarshal(data, &args); err != nil {
		return args, t.explain(err)
	}
	if validator, ok := any(&args).(interface{ Validate() error }); ok {
		return args, validator.Validate()
	}
	return args, nil
}

// explain rewords the error for a value that fits the schema but not the field,
// such as a number that is too large for an int.
func (t typedTool[Args]) explain(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return tools.WrongValue(t.name, mismatch.Field, "a value that fits "+mismatch.Type.String())
	}
	return err
}
