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
	tk.OnClose(cleanup("first", nil))
	tk.OnClose(cleanup("second", errStuck))

	for _, closing := range []*tool.Toolkit{tk.With(tool.Hooks{}), tk} {
		if err := closing.Close(); !errors.Is(err, errStuck) {
			t.Errorf("Close returned %v", err)
		}
	}
	events.expect(t, "second", "first")

	if result := tk.Execute(t.Context(), "greet", who("you")); !result.IsError || result.Output != "greet: the toolkit is closed" {
		t.Errorf("%+v", result)
	}
	tk.OnClose(cleanup("late", nil))
	events.expect(t, "late")
}

func TestACallThatIsPermittedAfterCloseDoesNotRun(t *testing.T) {
	var events eventLog
	tk := greeter(t, &events)
	closeWhileAsking := func(context.Context, tool.Tool, map[string]any) error { return tk.Close() }
	result := tk.With(tool.Hooks{Permit: closeWhileAsking}).Execute(t.Context(), "greet", who("you"))
	if result.Output != "greet: the toolkit is closed" {
		t.Errorf("%+v", result)
	}
	events.expect(t)
}

func TestTheZeroToolkitIsEmpty(t *testing.T) {
	var tk tool.Toolkit
	if result := tk.Execute(t.Context(), "greet", nil); result.Output != `unknown tool "greet"; available: ` {
		t.Errorf("%+v", result)
	}
	if err := tk.Close(); err != nil {
		t.Error(err)
	}
}
