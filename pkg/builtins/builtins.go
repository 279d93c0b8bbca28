// Package builtins turns a configuration into a toolkit of the built-in tools.
//
//	bg := shells.NewRegistry()
//	defer bg.Close()
//	tk, err := builtins.New(builtins.Config{Background: bg})
//	defer tk.Close()
//	res := tk.Execute(ctx, "bash", map[string]any{"command": "make", "run_in_background": true})
//
// [New] makes a handler of each of the packages shells, files, web and dialog,
// and gives each its part of the [Config]. Generated code in package tools puts
// the argument checks in front of them. The host's own tools are added last.
//
// The tools run commands and change files with the rights of the calling
// process. They are no sandbox.
package builtins

import (
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/dialog"
	"github.com/toolparity/toolparity/pkg/files"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
	"github.com/toolparity/toolparity/pkg/web"
)

// handlers has a method for every tool of the spec.
type handlers struct {
	*shellHandler
	*fileHandler
	*webHandler
	dialog.Handler
}

// A struct cannot embed four types that are all called Handler.
type (
	shellHandler = shells.Handler
	fileHandler  = files.Handler
	webHandler   = web.Handler
)

// New returns a toolkit. It fails if bash is on and no shell can be found, or
// if the configuration is inconsistent.
//
// Closing the toolkit cancels the running calls of its builtins and waits for
// them. Without a Background registry, it also stops what its commands have left
// behind. A Background registry stays the host's to close, and its jobs go on.
func New(c Config) (*tool.Toolkit, error) {
	if c.Disabled {
		return tool.NewToolkit(c.HostTools...)
	}
	if err := c.checkExtensions(); err != nil {
		return nil, err
	}
	c = c.withDefaults()
	h, err := newHandlers(c)
	if err != nil {
		return nil, err
	}
	calls := newRunningCalls()
	var builtins []tool.Tool
	for _, t := range tools.Register(h, c.switches()) {
		if c.leavesOut(t.Name) {
			continue
		}
		t = calls.track(t)
		switch t.Name {
		case tools.BashName:
			t = withShellInMetadata(t, h.Shell())
		case tools.QuestionName:
			t = acceptingBareAnswer(t)
		}
		builtins = append(builtins, t)
	}
	tk, err := tool.NewToolkit(slices.Concat(builtins, c.HostTools)...)
	if err != nil {
		return nil, err
	}
	tk.OnClose(func() error {
		calls.cancelAndWait()
		return h.Close() // only the shell tools hold anything
	})
	return tk, nil
}

func newHandlers(c Config) (handlers, error) {
	fileTools, err := files.NewHandler(c.filesOptions())
	if err != nil {
		return handlers{}, err
	}
	shellTools, err := shells.NewHandler(c.shellsConfig())
	if err != nil {
		return handlers{}, err
	}
	return handlers{
		shellHandler: shellTools,
		fileHandler:  fileTools,
		webHandler:   &web.Handler{Client: c.HTTPClient, Search: c.WebSearch},
	}, nil
}

func (c Config) shellsConfig() shells.Config {
	on := c.switches()
	config := c.shellsOptions()
	config.Registry = c.Background
	config.AutoBackground = on.AutoBackground
	config.Plain = on.Plain
	if len(config.Shell) == 0 && !c.offersBuiltinBash() {
		// Only the default shell is looked for at the start. This one is never
		// run, so it need not exist.
		config.Shell = []string{"sh", "-c"}
	}
	return config
}

func (c Config) offersBuiltinBash() bool {
	isReplaced := slices.ContainsFunc(c.HostTools, func(t tool.Tool) bool { return t.Name == tools.BashName })
	return !isReplaced && !c.leavesOut(tools.BashName)
}

func (c Config) leavesOut(name string) bool {
	keep, listed := c.Tools[name]
	return listed && !keep
}

func (c Config) checkExtensions() error {
	for _, extension := range c.Extensions {
		if !slices.Contains(tools.AllExtensions(), extension) {
			return fmt.Errorf("unknown extension %q; known: %v", extension, tools.AllExtensions())
		}
		if extension != tools.ExtensionPlain && c.Background == nil {
			return fmt.Errorf("the extension %q needs a registry of background shells", extension)
		}
	}
	return nil
}
