package tool

import (
	"context"
	"slices"
)

// A Call is one request to a toolkit.
type Call struct {
	Name string // of the tool, which may not exist
	Args map[string]any

	// JSON holds the arguments as they were given to [Toolkit.ExecuteJSON].
	// The tool gets Args, not these.
	JSON []byte

	// BadJSON says why JSON could not be decoded. While it is set, the call
	// ends in an error result.
	BadJSON error
}

// A Handler answers a call.
type Handler func(ctx context.Context, call Call) Result

// Hooks let a host take part in every call of a toolkit. Each is optional, and
// must be safe for concurrent use.
type Hooks struct {
	// Wrap gets every call, and hands it on by calling next. It may change the
	// call or the result, or answer by itself. A tool's panic reaches it as an
	// error result.
	Wrap func(ctx context.Context, call Call, next Handler) Result

	// Permit is the permission gate. It is asked last, once the tool is found and
	// its Check has accepted the arguments, and may block to ask a person. An
	// error refuses the call, and the model reads it; see [ErrorResult]. Its
	// context ends when the call is cancelled or the toolkit is closed.
	Permit func(ctx context.Context, t Tool, args map[string]any) error

	// Panicked is told of a panic in a tool, in Wrap or in Permit. The
	// model gets an error result with the value, but never the stack.
	Panicked func(ctx context.Context, call Call, value any, stack []byte)
}

// With returns a toolkit of the same tools, whose calls pass through hooks. It
// does not change tk, so each conversation can have hooks of its own.
//
// The hooks that tk has already still apply, after the new ones. Both toolkits
// share their state, so closing either closes both.
func (tk *Toolkit) With(hooks Hooks) *Toolkit {
	hooked := *tk
	hooked.hooks = slices.Concat([]Hooks{hooks}, tk.hooks)
	hooked.wrapped = hooked.dispatch
	for _, h := range slices.Backward(hooked.hooks) {
		hooked.wrapped = h.around(hooked.wrapped)
	}
	return &hooked
}

func (h Hooks) reportPanic(ctx context.Context, call Call, value any, stack []byte) {
	if h.Panicked == nil {
		return
	}
	defer func() { _ = recover() }() // of a second panic, there is nobody left to tell
	h.Panicked(ctx, call, value, stack)
}

func (h Hooks) around(next Handler) Handler {
	if h.Wrap == nil {
		return next
	}
	return func(ctx context.Context, call Call) Result { return h.Wrap(ctx, call, next) }
}
