package tool

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
)

// Execute runs the named tool. Cancelling ctx stops the call.
func (tk *Toolkit) Execute(ctx context.Context, name string, args map[string]any) Result {
	return tk.handle(ctx, Call{Name: name, Args: args})
}

// ExecuteJSON is [Toolkit.Execute] for arguments as a model wrote them: a JSON
// object of at most 256 MiB, or nothing. Numbers reach the tool as float64,
// or as [encoding/json.Number] where a float64 would change them.
func (tk *Toolkit) ExecuteJSON(ctx context.Context, name string, args []byte) Result {
	decoded, err := decodeArguments(args)
	return tk.handle(ctx, Call{Name: name, Args: decoded, JSON: args, BadJSON: err})
}

// handle is the one place that every call passes through.
func (tk *Toolkit) handle(ctx context.Context, call Call) (result Result) {
	defer func() { result.Output = validText(result.Output) }()
	if tk.wrapped == nil {
		return tk.dispatch(ctx, call)
	}
	defer tk.recoverPanic(ctx, call, &result)
	return tk.wrapped(ctx, call)
}

// dispatch is the innermost handler: it finds the tool and runs it.
func (tk *Toolkit) dispatch(ctx context.Context, call Call) (result Result) {
	defer tk.recoverPanic(ctx, call, &result)
	i, found := tk.index[call.Name]
	if !found {
		return tk.unknownTool(call.Name)
	}
	t := tk.tools[i]
	if call.BadJSON != nil {
		return ErrorResult(t.Name, fmt.Errorf("the arguments must be one JSON object: %w", call.BadJSON))
	}
	if err := tk.admit(ctx, t, call.Args); err != nil {
		return t.refuse(err)
	}
	return t.Run(ctx, call.Args)
}

// admit returns why the tool may not run with these arguments, or nil.
func (tk *Toolkit) admit(ctx context.Context, t Tool, args map[string]any) error {
	if tk.state.isClosed() {
		return errClosed
	}
	hasGate := slices.ContainsFunc(tk.hooks, func(h Hooks) bool { return h.Permit != nil })
	if !hasGate {
		return nil // Run checks the arguments anyway
	}
	if t.Check != nil {
		if err := t.Check(ctx, args); err != nil {
			return err
		}
	}
	refusal := tk.askGates(ctx, t, args)

	// A person may have taken long to answer.
	if tk.state.isClosed() {
		return errClosed
	}
	return cmp.Or(refusal, ctx.Err())
}

// askGates returns the first refusal. Closing the toolkit ends the wait for it.
func (tk *Toolkit) askGates(ctx context.Context, t Tool, args map[string]any) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stopWatching := context.AfterFunc(tk.state.open, cancel)
	defer stopWatching()
	for _, h := range tk.hooks {
		if h.Permit == nil {
			continue
		}
		if err := h.Permit(ctx, t, args); err != nil {
			return err
		}
	}
	return nil
}

// recoverPanic must be deferred. It turns a panic into the call's result.
func (tk *Toolkit) recoverPanic(ctx context.Context, call Call, result *Result) {
	value := recover()
	if value == nil {
		return
	}
	*result = panicResult(call.Name, value)
	stack := debug.Stack()
	for _, h := range tk.hooks {
		h.reportPanic(ctx, call, value, stack)
	}
}

func (tk *Toolkit) unknownTool(name string) Result {
	available := make([]string, len(tk.tools))
	for i, t := range tk.tools {
		available[i] = t.Name
	}
	output := fmt.Sprintf("unknown tool %q; available: %s", name, strings.Join(available, ", "))
	return Result{Output: output, IsError: true}
}
