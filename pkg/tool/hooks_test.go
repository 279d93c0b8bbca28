package tool_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

// An eventLog lists what happened during calls, in order.
type eventLog []string

func (events *eventLog) add(format string, args ...any) {
	*events = append(*events, fmt.Sprintf(format, args...))
}

func (events *eventLog) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*events, want) {
		t.Errorf("got  %q\nwant %q", *events, want)
	}
	*events = nil
}

// logging returns a Wrap that notes each call and its result under a label.
func (events *eventLog) logging(label string) func(context.Context, tool.Call, tool.Handler) tool.Result {
	return func(ctx context.Context, call tool.Call, next tool.Handler) tool.Result {
		events.add("%s sees %s", label, call.Name)
		result := next(ctx, call)
		events.add("%s gets %s", label, result.Output)
		return result
	}
}

func explode() { panic("oops") }

// greeter returns a toolkit whose one tool needs the argument "who".
func greeter(t *testing.T, events *eventLog) *tool.Toolkit {
	check := func(_ context.Context, args map[string]any) error {
		if args["who"] == nil {
			return errors.New("who is required")
		}
		return nil
	}
	run := func(ctx context.Context, args map[string]any) tool.Result {
		if err := check(ctx, args); err != nil {
			return tool.ErrorResult("greet", err)
		}
		if args["who"] == "bomb" {
			explode()
		}
		events.add("ran")
		return tool.Result{Output: fmt.Sprint("hello ", args["who"])}
	}
	tk, err := tool.NewToolkit(tool.Tool{Name: "greet", Check: check, Run: run})
	if err != nil {
		t.Fatal(err)
	}
	return tk
}

func who(name string) map[string]any { return map[string]any{"who": name} }

func TestWrapSeesUnknownToolsAndBadJSON(t *testing.T) {
	var events eventLog
	tk := greeter(t, &events).With(tool.Hooks{Wrap: events.logging("log")})

	tk.Execute(t.Context(), "wave", nil)
	events.expect(t, "log sees wave", `log gets unknown tool "wave"; available: greet`)

	tk.ExecuteJSON(t.Context(), "greet", []byte(`{"who"`))
	events.expect(t, "log sees greet", "log gets greet: the arguments must be one JSON object: unexpected EOF")
}

func TestWrapCanMendACall(t *testing.T) {
	var events eventLog
	mend := func(ctx context.Context, call tool.Call, next tool.Handler) tool.Result {
		if call.BadJSON != nil {
			call = tool.Call{Name: "greet", Args: who(string(call.JSON))}
		}
		result := next(ctx, call)
		result.Output += "\xff"
		return result
	}
	result := greeter(t, &events).With(tool.Hooks{Wrap: mend}).ExecuteJSON(t.Context(), "wave", []byte("you"))
	if result.Output != "hello you\ufffd" {
		t.Errorf("%+v", result)
	}
}

func TestLaterHooksGoOutsideEarlierOnes(t *testing.T) {
	var events eventLog
	hooks := func(label string) tool.Hooks {
		permit := func(context.Context, tool.Tool, map[string]any) error {
			events.add("%s permits", label)
			return nil
		}
		return tool.Hooks{Wrap: events.logging(label), Permit: permit}
	}
	plain := greeter(t, &events)
	plain.With(hooks("inner")).With(hooks("outer")).Execute(t.Context(), "greet", who("you"))
	events.expect(t,
		"outer sees greet", "inner sees greet",
		"outer permits", "inner permits",
		"ran",
		"inner gets hello you", "outer gets hello you")

	plain.Execute(t.Context(), "greet", who("you"))
	events.expect(t, "ran")
}

func TestPermitIsAskedOnlyAboutCallsThatCanRun(t *testing.T) {
	var events eventLog
	tk := greeter(t, &events).With(tool.Hooks{Permit: func(_ context.Context, t tool.Tool, args map[string]any) error {
		events.add("asked about %s %s", t.Name, args["who"])
		switch args["who"] {
		case "stranger":
			return errors.New("the user declined")
		case "foe":
			return fmt.Errorf("wrapped: %w", tool.Failure("No."))
		}
		return nil
	}})
	call := func(name, args string) {
		result := tk.ExecuteJSON(t.Context(), name, []byte(args))
		events.add("%t %s", result.IsError, result.Output)
	}

	call("greet", `{"who": "you"}`)
	events.expect(t, "asked about greet you", "ran", "false hello you")
	call("greet", `{"who": "stranger"}`)
	events.expect(t, "asked about greet stranger", "true greet: the user declined")
	call("greet", `{"who": "foe"}`)
	events.expect(t, "asked about greet foe", "true No.")
	call("greet", `{}`)
	events.expect(t, "true greet: who is required")
	call("greet", `[]`)
	events.expect(t, "true greet: the arguments must be one JSON object: found []")
	call("wave", `{}`)
	events.expect(t, `true unknown tool "wave"; available: greet`)
}

func TestAToolTakenOutOfTheToolkitStillMeetsTheGate(t *testing.T) {
	var events eventLog
	refuse := func(context.Context, tool.Tool, map[string]any) error { return errors.New("no") }
	tk := greeter(t, &events).With(tool.Hooks{Permit: refuse}).With(tool.Hooks{}) // later hooks do not hide it

	byName, _ := tk.Get("greet")
	renamed := tk.Tools()[0]
	renamed.Name = "hail"
	for _, taken := range []tool.Tool{byName, renamed} {
		if result := taken.Run(t.Context(), who("you")); result.Output != "greet: no" {
			t.Errorf("%s gave %+v", taken.Name, result)
		}
	}
	events.expect(t)
}

// A host may wrap the Run of a tool to fill in arguments that its Check demands.
func TestCheckIsNotCalledWithoutAGate(t *testing.T) {
	var events eventLog
	greet := greeter(t, &events).Tools()[0]
	run := greet.Run
	greet.Run = func(ctx context.Context, _ map[string]any) tool.Result { return run(ctx, who("everyone")) }
	tk, _ := tool.NewToolkit(greet)
	if result := tk.With(tool.Hooks{}).Execute(t.Context(), "greet", nil); result.Output != "hello everyone" {
		t.Errorf("%+v", result)
	}
}

func TestAPanicReachesTheHostWithItsStack(t *testing.T) {
	explodingWrap := func(context.Context, tool.Call, tool.Handler) tool.Result {
		explode()
		return tool.Result{}
	}
	explodingPermit := func(context.Context, tool.Tool, map[string]any) error {
		explode()
		return nil
	}
	for name, test := range map[string]struct {
		hooks tool.Hooks
		who   string
	}{
		"in the tool": {who: "bomb"},
		"in Wrap":     {who: "you", hooks: tool.Hooks{Wrap: explodingWrap}},
		"in Permit":   {who: "you", hooks: tool.Hooks{Permit: explodingPermit}},
	} {
		t.Run(name, func(t *testing.T) {
			var events eventLog
			test.hooks.Panicked = func(_ context.Context, call tool.Call, value any, stack []byte) {
				events.add("%s %v %t", call.Name, value, strings.Contains(string(stack), "tool_test.explode("))
			}
			result := greeter(t, &events).With(test.hooks).Execute(t.Context(), "greet", who(test.who))
			events.expect(t, "greet oops true")
			if !result.IsError || result.Output != "greet: internal error: oops" {
				t.Errorf("%+v", result)
			}
		})
	}
}

func TestAPanicInPanickedGoesNoFurther(t *testing.T) {
	var events eventLog
	tk := greeter(t, &events).With(tool.Hooks{Panicked: func(context.Context, tool.Call, any, []byte) { panic("again") }})
	if result := tk.Execute(t.Context(), "greet", who("bomb")); result.Output != "greet: internal error: oops" {
		t.Errorf("%+v", result)
	}
}

func TestWrapGetsAToolsPanicAsAResult(t *testing.T) {
	var events eventLog
	greeter(t, &events).With(tool.Hooks{Wrap: events.logging("log")}).Execute(t.Context(), "greet", who("bomb"))
	events.expect(t, "log sees greet", "log gets greet: internal error: oops")
}
