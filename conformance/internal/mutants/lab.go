package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

var errDoesNotCompile = errors.New("the mutant does not compile")

// A lab is a folder that an ordinary user can read, with the judge, the right
// port and the latest mutant.
type lab struct {
	ctx context.Context
	dir string
}

// newLab fails unless the right port passes, or a failure would prove nothing.
func newLab(ctx context.Context) (l *lab, err error) {
	l = &lab{ctx: ctx}
	if l.dir, err = os.MkdirTemp("", "toolparity-mutants-"); err != nil {
		return nil, err
	}
	if err := l.prepare(); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) prepare() error {
	err := errors.Join(
		os.Chmod(l.dir, 0o755),
		l.build("-o", l.path("judge"), "./conformance/internal/mutants"),
		l.build("-o", l.path("right"), "./cmd/toolparity"),
	)
	if err != nil {
		return err
	}
	failed, err := l.judge("right", nil)
	if err == nil && failed != "" {
		return fmt.Errorf("the right port fails %s", failed)
	}
	return err
}

func (l *lab) close() { _ = os.RemoveAll(l.dir) }

func (l *lab) path(name string) string { return filepath.Join(l.dir, name) }

func (l *lab) build(args ...string) error {
	out, err := exec.CommandContext(l.ctx, "go", append([]string{"build", "-ldflags=-s"}, args...)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	return nil
}

// compile makes m the latest mutant. The working tree is never changed.
func (l *lab) compile(m mutant) error {
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{m.file: l.path("mutant.go")}}) // strings always encode
	err := errors.Join(os.WriteFile(l.path("mutant.go"), []byte(m.source()), 0o666), os.WriteFile(l.path("overlay.json"), overlay, 0o666))
	if err != nil {
		return err
	}
	if l.build("-overlay", l.path("overlay.json"), "./"+path.Dir(m.file)) == nil {
		return nil
	}
	if l.ctx.Err() != nil {
		return l.ctx.Err()
	}
	return errDoesNotCompile
}

// try returns the scenario that catches the latest mutant, or "".
func (l *lab) try(m mutant) (caughtBy string, _ error) {
	if err := l.build("-overlay", l.path("overlay.json"), "-o", l.path("mutant"), "./cmd/toolparity"); err != nil {
		return "", err
	}
	return l.judge("mutant", toolsOf(m.file))
}

// judge runs the judge on a port of the lab, shut in by [sandbox].
func (l *lab) judge(port string, tools []string) (failed string, _ error) {
	words := append(sandbox(), l.path("judge"), judgeArgument, l.path(port), l.path("right"))
	cmd := exec.CommandContext(l.ctx, words[0], append(words[1:], tools...)...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = l.dir, &stderr
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + l.dir}
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("the judge, which needs Linux and util-linux: %w\n%s", err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// sandbox returns the words that run a program as an ordinary user, in a pid
// namespace and a session of its own, with bounded memory.
func sandbox() []string {
	namespaces := "unshare --pid --fork --kill-child --mount-proc"
	user := ""
	if os.Geteuid() == 0 {
		// The second group lets the scenarios about a file's owner run. A change
		// of user would clear the signal by which the namespace ends with us.
		user = "setpriv --reuid=65534 --regid=65534 --groups=65533 --pdeathsig=keep"
	} else {
		namespaces += " --map-current-user"
	}
	// The shell stays process 1, and so collects the orphans.
	return append(strings.Fields(namespaces+" "+user+" prlimit --data=2147483648 setsid --wait sh -c"), `"$@"; exit`, "sh")
}
