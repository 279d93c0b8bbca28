// Code generated from spec/ by "make generate". DO NOT EDIT.

package builtins

import (
	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
	"github.com/toolparity/toolparity/pkg/web"
	"net/http"
	"time"
)

// Config says which tools a toolkit has and how they behave. The zero value
// gives the default tools, working in the current directory.
type Config struct {
	// Leave out every builtin, whatever the other options say.
	Disabled bool

	// Leave out the builtins whose names are mapped to false. This switches
	// nothing on, and unknown names are ignored.
	Tools map[string]bool

	// The interpreter and its arguments, to which the command is appended. The
	// default is sh -c.
	Shell []string

	// The base folder: relative paths start there, and commands run there. The
	// default is the working directory at the time when the toolkit is made.
	BaseDir string

	// Refuse paths that lead outside the base folder, a command's workdir
	// included. This does not restrict what a command does.
	ConfineToBaseDir bool

	// How long a stop waits between SIGTERM and SIGKILL. Zero or less means the
	// default. Left unset, it is 2s.
	KillGrace time.Duration

	// Background adds run_in_background, bash_output and kill_shell. The host
	// owns the registry and closes it. Toolkits may share one.
	Background *shells.Registry

	// WebSearch adds websearch. No provider comes with this module.
	WebSearch web.SearchFunc

	// Add notebook_edit.
	NotebookEdit bool

	// The most unread output that is kept for one command. A quarter of it is
	// from the start, and the rest from the end. Zero or less means the default.
	// Left unset, it is 1048576.
	MaxOutputBytes int

	// The most background jobs that run at once in a registry. Zero or less means
	// the default. Left unset, it is 1024.
	MaxJobs int

	// Env is the commands' whole environment, as NAME=value. Nil means the
	// host's; to add to that, append to os.Environ().
	Env []string

	// Stop only a job's process group, so that daemons survive. A process that
	// has left the group then outlives the job and the host.
	KeepEscapees bool

	// The extensions to switch on. All but plain need background shells.
	Extensions []tools.Extension

	// HostTools are the host's own tools. One with a builtin's name takes its
	// place; the others follow the builtins. Disabled and Tools do not apply to
	// them.
	HostTools []tool.Tool

	// HTTPClient makes webfetch's requests. The default reaches any address that
	// this machine can, so a host that must restrict them does it here.
	HTTPClient *http.Client
}

// plainOptions converts the options that mean the same in JSON and in Go.
func plainOptions(o tools.Options) Config {
	return Config{
		BaseDir:          args.Value(o.BaseDir),
		ConfineToBaseDir: args.Value(o.ConfineToBaseDir),
		Disabled:         args.Value(o.Disabled),
		Extensions:       o.Extensions,
		KeepEscapees:     args.Value(o.KeepEscapees),
		KillGrace:        args.Duration(args.Value(o.KillGraceMs), time.Millisecond),
		MaxJobs:          args.Value(o.MaxJobs),
		MaxOutputBytes:   args.Value(o.MaxOutputBytes),
		NotebookEdit:     args.Value(o.NotebookEdit),
		Shell:            o.Shell,
		Tools:            o.Tools,
	}
}

// withDefaults returns c with the spec's default for each option that is not
// set.
func (c Config) withDefaults() Config {
	if c.KillGrace <= 0 {
		c.KillGrace = 2000 * time.Millisecond
	}
	if c.MaxOutputBytes <= 0 {
		c.MaxOutputBytes = 1048576
	}
	if c.MaxJobs <= 0 {
		c.MaxJobs = 1024
	}
	return c
}

// switches returns the opt-in tools and arguments that c asks for.
func (c Config) switches() tools.Switches {
	var on tools.Switches
	on.Background = c.Background != nil
	on.WebSearch = c.WebSearch != nil
	on.NotebookEdit = c.NotebookEdit
	for _, name := range c.Extensions {
		on.Set(string(name))
	}
	return on
}

// filesOptions returns the options that package files uses.
func (c Config) filesOptions() files.Config {
	return files.Config{
		BaseDir:          c.BaseDir,
		ConfineToBaseDir: c.ConfineToBaseDir,
	}
}

// shellsOptions returns the options that package shells uses.
func (c Config) shellsOptions() shells.Config {
	return shells.Config{
		BaseDir:          c.BaseDir,
		ConfineToBaseDir: c.ConfineToBaseDir,
		Env:              c.Env,
		KeepEscapees:     c.KeepEscapees,
		KillGrace:        c.KillGrace,
		MaxJobs:          c.MaxJobs,
		MaxOutputBytes:   c.MaxOutputBytes,
		Shell:            c.Shell,
	}
}
