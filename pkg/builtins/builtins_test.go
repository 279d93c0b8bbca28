package builtins_test

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/tool"
)

func newToolkit(t *testing.T, config builtins.Config) *tool.Toolkit {
	t.Helper()
	tk, err := builtins.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tk.Close() })
	return tk
}

func TestHostToolsReplaceOrFollowTheBuiltins(t *testing.T) {
	mine := func(context.Context, map[string]any) tool.Result { return tool.Result{Output: "mine"} }
	config := builtins.Config{HostTools: []tool.Tool{{Name: "deploy", Run: mine}, {Name: "read", Run: mine}}}

	tk := newToolkit(t, config)
	if all := tk.Tools(); len(all) != 11 || all[1].Name != "read" || all[10].Name != "deploy" {
		t.Errorf("%+v", all)
	}
	if result := tk.Execute(t.Context(), "read", nil); result.Output != "mine" {
		t.Errorf("read gave %+v", result)
	}

	config.Disabled = true
	if all := newToolkit(t, config).Tools(); len(all) != 2 {
		t.Errorf("without builtins: %+v", all)
	}
}

func TestATypedCallOfAMissingToolIsAnError(t *testing.T) {
	tk := newToolkit(t, builtins.Config{Disabled: true})
	if _, err := tools.CallBash(t.Context(), tk, tools.BashArgs{Command: "true"}); err == nil {
		t.Error("it gave no error")
	}
}

func TestBadConfigurationNamesItself(t *testing.T) {
	for want, config := range map[string]builtins.Config{
		`unknown extension "background"`: {Extensions: []tools.Extension{"background"}},
		`"list" needs a registry`:        {Extensions: []tools.Extension{tools.ExtensionList}},
		`"x" needs both`:                 {HostTools: []tool.Tool{{Name: "x"}}},
	} {
		if _, err := builtins.New(config); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSearchCommand(t *testing.T) {
	command := []string{"sh", "-c", `[ "$0" = fail ] && echo why >&2 && exit 1; printf '[{"title": "%s", "url": "%s"}]' "$0" "$1"`}
	tk, _ := builtins.New(builtins.FromOptions(tools.Options{WebSearch: &tools.OptionsWebSearch{Command: command}}))
	for query, want := range map[string]string{"a $b": "1. a $b\n   5", "fail": "websearch: sh: exit status 1: why"} {
		if got := tk.Execute(t.Context(), "websearch", map[string]any{"query": query}).Output; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestImportRules(t *testing.T) {
	for pkg, forbidden := range map[string]string{
		"pkg/builtins": `godog|jennifer|cobra|modelcontextprotocol|jsonschema|toolparity/(spec|conformance)`,
		"pkg/tool":     `github.com/toolparity/toolparity/gen|golang.org`,
		"gen":          `toolparity/gen/tools`,
		"gen/generate": `toolparity/gen/tools|toolparity/conformance`,
		"conformance":  `toolparity/pkg/(builtins|shells|files|web|dialog)|toolparity/gen`,
	} {
		deps, err := exec.Command("go", "list", "-deps", "github.com/toolparity/toolparity/"+pkg).Output()
		if found := regexp.MustCompile(forbidden).Find(deps); err != nil || found != nil {
			t.Errorf("%s imports %s (%v)", pkg, found, err)
		}
	}
}

func TestAHostReadsTheShell(t *testing.T) {
	shellOf := func(config builtins.Config) string {
		tk := newToolkit(t, config)
		if shell := tk.Shell(); shell != nil {
			shell[0] = "changed by the host"
		}
		return strings.Join(tk.Shell(), " ")
	}
	if got := shellOf(builtins.Config{Shell: []string{"bash", "-lc"}}); got != "bash -lc" {
		t.Errorf("a configured shell reads as %q", got)
	}
	if got := shellOf(builtins.Config{Disabled: true}); got != "" {
		t.Errorf("a toolkit without bash has the shell %q", got)
	}
}
