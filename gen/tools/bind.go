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

// An encoder is a generated struct, which can give its JSON form as a map.
type encoder interface{ encode() map[string]any }

// run turns a typed handler into the Run function of the named tool. The
// check's error, like the handler's, becomes an error result.
func run[I any, M encoder](name string, check func(map[string]any) (I, error), handle func(context.Context, I) (tool.Output[M], error)) func(context.Context, map[string]any) tool.Result {
	return func(ctx context.Context, args map[string]any) tool.Result {
		var out tool.Output[M]
		in, err := check(args)
		if err == nil {
			out, err = handle(ctx, in)
		}
		if err != nil {
			var failure tool.Failure
			if !errors.As(err, &failure) {
				errors.As(Failed(name, err.Error()), &failure)
			}
			return tool.Result{Output: validText(string(failure)), IsError: true}
		}
		res := tool.Result{Output: validText(out.Text), IsError: out.IsError, Parts: out.Parts}
		if metadata := out.Metadata.encode(); len(metadata) > 0 {
			res.Metadata = metadata
		}
		return res
	}
}

// validText replaces each invalid byte with U+FFFD. File names, lines of files
// and web pages can all hold such bytes.
func validText(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return strings.Map(func(r rune) rune { return r }, s)
}

// refusal words a fault in the arguments of the named tool.
func refusal(name string, fault *decode.Fault) error {
	switch {
	case fault == nil:
		return nil
	case fault.Kind == decode.Missing:
		return Required(name, fault.Path)
	case fault.Kind == decode.Unknown:
		return UnknownArgument(name, fault.Path, fault.Accepted)
	}
	return WrongValue(name, fault.Path, fault.Accepted)
}

func call[M any](ctx context.Context, tk *tool.Toolkit, name string, in encoder, metadata func(any, string) (M, *decode.Fault)) (tool.Output[M], error) {
	t, ok := tk.Get(name)
	if !ok {
		return tool.Output[M]{}, fmt.Errorf("the toolkit has no tool %q", name)
	}
	res := t.Execute(ctx, in.encode())
	typed, fault := metadata(res.Metadata, "metadata")
	return tool.Output[M]{Text: res.Output, IsError: res.IsError, Metadata: typed, Parts: res.Parts}, refusal(name, fault)
}

// ParseOptions checks and converts options that were decoded from JSON. The
// error names the option at fault.
func ParseOptions(values map[string]any) (Options, error) {
	options, fault := decodeOptions(values, "")
	if fault != nil && fault.Kind == decode.Unknown {
		return Options{}, fmt.Errorf("unknown option %q; known: %s", fault.Path, fault.Accepted)
	} else if fault != nil {
		return Options{}, errors.New(refusal("options", fault).Error())
	}
	return options, nil
}

func encodeStruct[T encoder](value T) any { return value.encode() }
func encodeScalar[T any](value T) any     { return value }
func encodeEnum[T ~string](value T) any   { return string(value) }

func encodeSlice[T any](item func(T) any) func([]T) any {
	return func(values []T) any {
		out := make([]any, len(values))
		for i, value := range values {
			out[i] = item(value)
		}
		return out
	}
}

func encodeMap[T any](item func(T) any) func(map[string]T) any {
	return func(values map[string]T) any {
		out := make(map[string]any, len(values))
		for key, value := range values {
			out[key] = item(value)
		}
		return out
	}
}

// schema decodes a generated schema, and takes out the named arguments whose
// switch is off.
func schema(text string, switched map[string]bool) map[string]any {
	var s map[string]any
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		panic(err) // the generator wrote it with encoding/json
	}
	properties, _ := s["properties"].(map[string]any)
	for name, on := range switched {
		if !on {
			delete(properties, name)
		}
	}
	return s
}
