// Package builtins turns a configuration into a toolkit of the built-in tools.
//
//	bg := shells.NewRegistry()
//	defer bg.Close()
//	tk, err := builtins.New(builtins.Config{Background: bg})
//	res := tk.Execute(ctx, "bash", map[string]any{"command": "make", "run_in_background": true})
//
// The tools run commands and change files with the rights of the calling
// process. They are no sandbox.
package builtins

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/dialog"
	"github.com/toolparity/toolparity/pkg/files"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
	"github.com/toolparity/toolparity/pkg/web"
)

// Config says which tools a toolkit has and how they behave. The zero value
// gives the default tools, working in the current directory.
type Config struct {
	// Disabled leaves out every builtin.
	Disabled bool

	// Tools leaves out the builtins that it maps to false. It switches nothing
	// on, and unknown names are ignored.
	Tools map[string]bool

	// HostTools are the host's own. One with a builtin's name takes its place;
	// the others follow the builtins. Disabled and Tools do not apply to them.
	HostTools []tool.Tool

	// BaseDir is what relative paths mean, and where commands run. The default
	// is the working directory at the time of New.
	BaseDir string

	// ConfineToBaseDir refuses paths that resolve outside BaseDir, a command's
	// workdir included. It does not restrict what a command does.
	ConfineToBaseDir bool

	// Background adds run_in_background, bash_output and kill_shell. The host
	// owns the registry and closes it. Toolkits may share one.
	Background *shells.Registry

	// Shell is the interpreter and its arguments, to which the command is
	// appended. The default is sh -c.
	Shell []string

	// Env is the commands' whole environment, as NAME=value. Nil means the
	// host's; to add to that, append to os.Environ().
	Env []string

	// KillGrace is the time between SIGTERM and SIGKILL. Zero or less means 2 s.
	KillGrace time.Duration

	// KeepEscapees makes a stop reach only the job's process group, so that a
	// build daemon which left the group outlives the job and the host.
	KeepEscapees bool

	// MaxOutputBytes bounds each command's unread output: its first quarter and
	// the latest rest are kept. Zero or less means 1 MiB.
	MaxOutputBytes int

	// MaxJobs bounds the background jobs that run at once in the registry. Zero
	// or less means 1024.
	MaxJobs int

	// NotebookEdit adds notebook_edit.
	NotebookEdit bool

	// WebSearch adds websearch. No provider comes with this module.
	WebSearch web.SearchFunc

	// HTTPClient makes webfetch's requests. The default reaches any address that
	// this machine can, so a host that must restrict them does it here.
	HTTPClient *http.Client

	// Extensions switches on additions to the shell tools. All but
	// [tools.ExtensionPlain] need Background.
	Extensions []tools.Extension
}

// handlers stops the build when the spec has a tool that nothing implements.
type handlers struct {
	*shellHandler
	*fileHandler
	*webHandler
	dialog.Handler
}

type (
	shellHandler = shells.Handler
	fileHandler  = files.Handler
	webHandler   = web.Handler
)

// New returns a toolkit. It fails if bash is on and no shell can be found, or
// if the configuration is inconsistent.
func New(c Config) (*tool.Toolkit, error) {
	if c.Disabled {
		return tool.NewToolkit(c.HostTools...)
	}
	on, err := c.switches()
	if err != nil {
		return nil, err
	}
	h := handlers{webHandler: &web.Handler{Client: c.HTTPClient, Search: c.WebSearch}}
	if h.fileHandler, err = files.NewHandler(files.Config{BaseDir: c.BaseDir, ConfineToBaseDir: c.ConfineToBaseDir}); err != nil {
		return nil, err
	}
	if h.shellHandler, err = shells.NewHandler(c.shellConfig(on)); err != nil {
		return nil, err
	}
	builtin := slices.DeleteFunc(tools.Register(h, on), func(t tool.Tool) bool { return c.drops(t.Name) })
	for i, t := range builtin {
		switch t.Name {
		case tools.BashName:
			builtin[i] = namingShell(t, h.Shell())
		case tools.QuestionName:
			builtin[i] = answerableWithoutQuestions(t)
		}
	}
	return tool.NewToolkit(append(builtin, c.HostTools...)...)
}

func (c Config) drops(name string) bool {
	keep, listed := c.Tools[name]
	return listed && !keep
}

func (c Config) switches() (tools.Switches, error) {
	on := tools.Switches{Background: c.Background != nil, WebSearch: c.WebSearch != nil, NotebookEdit: c.NotebookEdit}
	for _, extension := range c.Extensions {
		if !slices.Contains(tools.AllExtensions(), extension) {
			return on, fmt.Errorf("unknown extension %q; known: %v", extension, tools.AllExtensions())
		}
		if extension != tools.ExtensionPlain && c.Background == nil {
			return on, fmt.Errorf("the extension %q needs a registry of background shells", extension)
		}
		on.Set(string(extension))
	}
	return on, nil
}

func (c Config) shellConfig(on tools.Switches) shells.Config {
	shadowed := slices.ContainsFunc(c.HostTools, func(t tool.Tool) bool { return t.Name == tools.BashName })
	if len(c.Shell) == 0 && (c.drops(tools.BashName) || shadowed) {
		c.Shell = []string{"sh", "-c"} // never run, so it need not exist
	}
	return shells.Config{
		Registry:         c.Background,
		Shell:            c.Shell,
		Env:              c.Env,
		BaseDir:          c.BaseDir,
		ConfineToBaseDir: c.ConfineToBaseDir,
		KillGrace:        c.KillGrace,
		MaxOutputBytes:   c.MaxOutputBytes,
		MaxJobs:          c.MaxJobs,
		KeepEscapees:     c.KeepEscapees,
		AutoBackground:   on.AutoBackground,
		Plain:            on.Plain,
	}
}
