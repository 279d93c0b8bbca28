package builtins_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
)

var refuseAll = tool.Hooks{
	Permit: func(context.Context, tool.Tool, map[string]any) error { return errors.New("declined") },
}

func TestWrongArgumentsAreRefusedAlikeWithAndWithoutAGate(t *testing.T) {
	registry := shells.NewRegistry()
	defer registry.Close()
	plain := newToolkit(t, builtins.Config{Background: registry, NotebookEdit: true, Extensions: tools.AllExtensions()})
	gated := plain.With(refuseAll)
	for _, builtin := range plain.Tools() {
		wrong := map[string]any{"nonsense": 1}
		want := plain.Execute(t.Context(), builtin.Name, wrong)
		if got := gated.Execute(t.Context(), builtin.Name, wrong); !want.IsError || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTypedCallsMeetTheGate(t *testing.T) {
	gated := newToolkit(t, builtins.Config{Shell: []string{"sh", "-c"}}).With(refuseAll)
	result, err := tools.CallBash(t.Context(), gated, tools.BashArgs{Command: "true"})
	if err != nil || result.Text != "bash: declined" || *result.Metadata.Shell != "sh -c" {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestAnAnswerWithoutArgumentsReachesTheGate(t *testing.T) {
	gated := newToolkit(t, builtins.Config{}).With(refuseAll)
	ctx := tool.WithAnswer(t.Context(), tool.Answer{OK: true})
	if result := gated.Execute(ctx, tools.QuestionName, nil); result.Output != "question: declined" {
		t.Errorf("%+v", result)
	}
}
