// Code generated from spec/ by "make generate". DO NOT EDIT.

package shells

import "time"

// Config configures a [Handler]. The zero value runs foreground commands with
// sh -c in the working directory.
type Config struct {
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

	// Registry keeps the background jobs. The host owns it and closes it. Without
	// one, the handler has a private registry.
	Registry *Registry

	// AutoBackground turns a command that reaches its timeout into a background
	// job.
	AutoBackground bool

	// Plain removes escape sequences and redrawn lines from the output.
	Plain bool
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
