package shells

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/internal/launcher"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A Handler implements bash and the tools for background jobs.
type Handler struct {
	config    Config    // with the defaults filled in
	registry  *Registry // the host's, or else a private one for foreground commands
	workspace workspace.Workspace
	env       launcher.Environment

	// defaultShellPath is empty if a shell is configured. That one is looked up
	// for each command.
	defaultShellPath string

	// copyOutput, if not nil, is asked before each start for a second reader of
	// the command's output, and may answer nil. ctx is that of the bash call.
	// [launcher.Command] says what the writer gets, and what it must not do.
	copyOutput func(ctx context.Context) io.Writer
}

// NewHandler returns a handler. It fails if no Shell is given and sh cannot be
// found, or if Env is malformed.
func NewHandler(c Config) (*Handler, error) {
	space, err := workspace.New(c.BaseDir, c.ConfineToBaseDir)
	if err != nil {
		return nil, err
	}
	env, err := launcher.NewEnvironment(c.Env)
	if err != nil {
		return nil, err
	}
	h := &Handler{config: c.withDefaults(), registry: c.Registry, workspace: space, env: env}
	if h.registry == nil {
		h.registry = newRegistry(launcher.NewUnownedSupervisor())
	}
	if len(c.Shell) > 0 {
		h.config.Shell = slices.Clone(c.Shell)
		return h, nil
	}

	h.config.Shell = []string{"sh", "-c"}
	// Where no command can run, the other tools must work without a shell.
	if launcher.Supported {
		h.defaultShellPath, err = findShell("sh", "/bin/sh")
		if err != nil {
			return nil, err
		}
	}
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

// shellPath returns the file to run for a command.
func (h *Handler) shellPath() (string, error) {
	if h.defaultShellPath != "" {
		return h.defaultShellPath, nil
	}
	path, err := exec.LookPath(h.config.Shell[0])
	if err != nil {
		return "", fmt.Errorf("cannot start the shell: %w", err)
	}
	return filepath.Abs(path) // the command starts in another folder
}
