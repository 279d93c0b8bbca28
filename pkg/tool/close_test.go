package tool_test

import (
	"context"
	"errors"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func TestCloseCleansUpOnceAndRefusesCalls(t *testing.T) {
	var events eventLog
	errStuck := errors.New("stuck")
	cleanup := func(name string, err error) func() error {
		return func() error {
			events.add("%s", name)
			return err
		}
	}
	tk := greeter(t, &events)
	takenOut, _ := tk.Get("greet")
	tk.OnClose(cleanup("first", nil))
	tk.OnClose(cleanup("second", errStuck))

	for _, closing := range []*tool.Toolkit{tk.With(tool.Hooks{}), tk} {
		if err := closing.Close(); !errors.Is(err, errStuck) {
			t.Errorf("Close returned %v", err)
		}
	}
	events.expect(t, "first", "second")

	for _, result := range []tool.Result{tk.Execute(t.Context(), "greet", who("you")), takenOut.Run(t.Context(), who("you"))} {
		if !result.IsError || result.Output != "greet: the toolkit is closed" {
			t.Errorf("%+v", result)
		}
	}
	tk.OnClose(cleanup("late", nil))
	events.expect(t, "late")
}

func TestAPanicInOneCleanupDoesNotStopTheOthers(t *testing.T) {
	var events eventLog
	tk := greeter(t, &events)
	tk.OnClose(func() error { panic("oops") })
	tk.OnClose(func() error {
		events.add("second")
		return nil
	})
	func() {
		defer func() { events.add("%v", recover()) }()
		tk.Close()
	}()
	tk.Close()
	events.expect(t, "second", "oops")
}

func TestACallThatEndsWhileTheUserIsAskedDoesNotRun(t *testing.T) {
	for want, end := range map[string]func(*tool.Toolkit, context.CancelFunc){
		"greet: the toolkit is closed": func(tk *tool.Toolkit, _ context.CancelFunc) { tk.Close() },
		"greet: context canceled":      func(_ *tool.Toolkit, cancel context.CancelFunc) { cancel() },
	} {
		var events eventLog
		tk := greeter(t, &events)
		ctx, cancel := context.WithCancel(t.Context())
		permitTooLate := func(ctx context.Context, _ tool.Tool, _ map[string]any) error {
			end(tk, cancel)
			<-ctx.Done()
			return nil
		}
		if result := tk.With(tool.Hooks{Permit: permitTooLate}).Execute(ctx, "greet", who("you")); result.Output != want {
			t.Errorf("got %+v, want %s", result, want)
		}
		events.expect(t)
	}
}

func TestTheZeroToolkitIsEmpty(t *testing.T) {
	var tk tool.Toolkit
	if result := tk.Execute(t.Context(), "greet", nil); result.Output != `unknown tool "greet"; available: ` {
		t.Errorf("%+v", result)
	}
}
