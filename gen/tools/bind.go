package tools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
)

// A parser checks a call's arguments, and turns them into the tool's struct.
type parser[Args any] = func(args map[string]any) (Args, error)

// checkFunc makes a tool's Check function.
func checkFunc[Args any](parse parser[Args]) func(context.Context, map[string]any) error {
	return func(_ context.Context, args map[string]any) error {
		_, err := parse(args)
		return err
	}
}

// runFunc makes the Run function of the named tool from its typed handler.
func runFunc[Args any, Metadata encoder](
	name string,
	parse parser[Args],
	handle func(context.Context, Args) (tool.Output[Metadata], error),
) func(context.Context, map[string]any) tool.Result {
	return func(ctx context.Context, args map[string]any) tool.Result {
		in, err := parse(args)
		if err != nil {
			return errorResult(name, err)
		}
		out, err := handle(ctx, in)
		if err != nil {
			return errorResult(name, err)
		}
		result := tool.Result{Output: validText(out.Text), IsError: out.IsError, Parts: out.Parts}
		if metadata := out.Metadata.encode(); len(metadata) > 0 {
			result.Metadata = metadata
		}
		return result
	}
}

// errorResult puts an error that is none of the spec's messages into the one
// for any other failure.
func errorResult(name string, err error) tool.Result {
	if _, isMessage := errors.AsType[tool.Failure](err); !isMessage {
		err = Failed(name, err.Error())
	}
	result := tool.ErrorResult(name, err)
	result.Output = validText(result.Output)
	return result
}

// validText replaces each invalid byte with U+FFFD. File names, lines of files
// and web pages can all hold such bytes.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune { return r }, text) // it reads an invalid byte as U+FFFD
}

// refusal returns the spec's message for a fault in the arguments of the named
// tool, or nil if there is no fault.
func refusal(name string, fault *decode.Fault) error {
	if fault == nil {
		return nil
	}
	switch fault.Kind {
	case decode.Missing:
		return Required(name, fault.Path)
	case decode.Unknown:
		return UnknownArgument(name, fault.Path, fault.Accepted)
	}
	return WrongValue(name, fault.Path, fault.Accepted)
}

// call runs the named tool with typed arguments, and types its metadata.
func call[Metadata any](
	ctx context.Context,
	tk *tool.Toolkit,
	name string,
	in encoder,
	decodeMetadata decode.Func[Metadata],
) (tool.Output[Metadata], error) {
	result := tk.Execute(ctx, name, in.encode()) // even if the tool is missing, for the hooks to see
	if result.IsError {
		if _, found := tk.Get(name); !found {
			return tool.Output[Metadata]{}, fmt.Errorf("the toolkit has no tool %q", name)
		}
	}
	metadata, fault := decodeMetadata(result.Metadata, "metadata")
	out := tool.Output[Metadata]{Text: result.Output, IsError: result.IsError, Metadata: metadata, Parts: result.Parts}
	return out, refusal(name, fault)
}

// inputSchema decodes a generated schema, and takes out each argument that isOn
// maps to false.
func inputSchema(text string, isOn map[string]bool) map[string]any {
	var schema map[string]any
	if err := json.Unmarshal([]byte(text), &schema); err != nil {
		panic(err) // the generator wrote it with encoding/json
	}
	properties, _ := schema["properties"].(map[string]any)
	for argument, on := range isOn {
		if !on {
			delete(properties, argument)
		}
	}
	return schema
}
