package shells

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

// A Handler implements bash and the tools for background jobs.
type Handler struct {
	config    Config
	registry  *Registry
	workspace workspace.Workspace
	shellPath string // of the default shell; one that is configured is looked up when used
}

// NewHandler returns a handler. It fails if no Shell is given and sh cannot be
// found, or if Env is malformed.
func NewHandler(c Config) (*Handler, error) {
	h := &Handler{registry: c.Registry}
	if h.registry == nil {
		h.registry = newRegistry(true)
	}
	var err error
	if h.workspace, err = workspace.New(c.BaseDir, c.ConfineToBaseDir); err != nil {
		return nil, err
	}
	if c.Env, err = normalizeEnv(c.Env); err != nil {
		return nil, err
	}
	if c.Shell = slices.Clone(c.Shell); len(c.Shell) == 0 {
		c.Shell = []string{"sh", "-c"}
		if h.shellPath, err = findShell("sh", "/bin/sh"); err != nil && proc.Supported {
			return nil, err
		}
	}
	var defaults tools.Options
	c.KillGrace = cmp.Or(max(c.KillGrace, 0), time.Duration(defaults.KillGraceMsOrDefault())*time.Millisecond)
	c.MaxOutputBytes = cmp.Or(max(c.MaxOutputBytes, 0), defaults.MaxOutputBytesOrDefault())
	c.MaxJobs = cmp.Or(max(c.MaxJobs, 0), defaults.MaxJobsOrDefault())
	h.config = c
	return h, nil
}

// Close stops the handler's running commands and whatever its commands left
// behind, and refuses new ones. If the host gave a registry in [Config], that
// registry owns the commands, and Close does nothing. The error is always nil.
func (h *Handler) Close() error {
	if h.config.Registry != nil {
		return nil
	}
	return h.registry.Close()
}

// Shell returns the interpreter and its arguments, to which commands are appended.
func (h *Handler) Shell() []string { return slices.Clone(h.config.Shell) }

func findShell(candidates ...string) (string, error) {
	for _, name := range candidates {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("no shell found (tried %s); set the shell option or turn bash off", strings.Join(candidates, ", "))
}

// normalizeEnv keeps the last value of each variable. It adds the markers of
// any hosts that this one runs under, so that their stops reach our jobs too.
func normalizeEnv(env []string) ([]string, error) {
	if env == nil {
		return nil, nil
	}
	outer := slices.DeleteFunc(os.Environ(), func(v string) bool { return !strings.HasPrefix(v, proc.MarkerPrefix) })
	normal, seen := []string{}, map[string]bool{}
	for _, variable := range slices.Backward(slices.Concat(env, outer)) {
		name, _, ok := strings.Cut(variable, "=")
		if !ok || strings.ContainsRune(variable, 0) {
			return nil, fmt.Errorf("env: each variable must be NAME=value without a NUL, and %q is not", name)
		}
		if !seen[name] {
			seen[name] = true
			normal = append(normal, variable)
		}
	}
	slices.Reverse(normal)
	return normal, nil
}

// environment returns the variables for a command that runs in dir.
func (h *Handler) environment(dir string) []string {
	env := slices.Clone(h.config.Env)
	if env == nil {
		env = os.Environ()
	}
	env = slices.DeleteFunc(env, func(v string) bool { return strings.HasPrefix(v, "PWD=") })
	return append(env, "PWD="+dir)
}
