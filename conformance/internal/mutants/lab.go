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
	"slices"
	"strings"
)

var errDoesNotCompile = errors.New("the mutant does not compile")

// The files of a lab.
const (
	judgeFile   = "judge"        // this program
	rightFile   = "right"        // the port as it is
	mutantFile  = "mutant"       // the port with the latest mutant
	sourceFile  = "mutant.go"    // the source of that mutant
	overlayFile = "overlay.json" // tells the go command to read that source
)

// A lab is a folder that an ordinary user can read, in which mutants are built
// and judged.
type lab struct {
	ctx context.Context
	dir string
}

// newLab fails unless the right port passes, or a failure would prove nothing.
func newLab(ctx context.Context) (*lab, error) {
	dir, err := os.MkdirTemp("", "toolparity-mutants-")
	if err != nil {
		return nil, err
	}
	l := &lab{ctx: ctx, dir: dir}
	if err := l.prepare(); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) prepare() error {
	if err := os.Chmod(l.dir, 0o755); err != nil {
		return err
	}
	if err := l.build("-o", l.path(judgeFile), "./conformance/internal/mutants"); err != nil {
		return err
	}
	if err := l.build("-o", l.path(rightFile), "./cmd/toolparity"); err != nil {
		return err
	}
	failed, err := l.judge(rightFile, nil)
	if err != nil {
		return err
	}
	if failed != "" {
		return fmt.Errorf("the right port fails %s", failed)
	}
	return nil
}

func (l *lab) close() {
	_ = os.RemoveAll(l.dir)
}

func (l *lab) path(name string) string {
	return filepath.Join(l.dir, name)
}

func (l *lab) build(args ...string) error {
	args = append([]string{"build", "-ldflags=-s"}, args...)
	out, err := exec.CommandContext(l.ctx, "go", args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	return nil
}

// compile makes m the latest mutant, and builds only its package. The working
// tree is never changed.
func (l *lab) compile(m mutant) error {
	if err := os.WriteFile(l.path(sourceFile), []byte(m.source()), 0o666); err != nil {
		return err
	}
	replacements := map[string]string{m.file: l.path(sourceFile)}
	overlay, _ := json.Marshal(map[string]any{"Replace": replacements}) // strings always encode
	if err := os.WriteFile(l.path(overlayFile), overlay, 0o666); err != nil {
		return err
	}
	if err := l.build("-overlay", l.path(overlayFile), "./"+path.Dir(m.file)); err != nil {
		if l.ctx.Err() != nil {
			return l.ctx.Err()
		}
		return errDoesNotCompile
	}
	return nil
}

// try returns the id of the scenario that catches the latest mutant, or "".
func (l *lab) try(m mutant) (string, error) {
	if err := l.build("-overlay", l.path(overlayFile), "-o", l.path(mutantFile), "./cmd/toolparity"); err != nil {
		return "", err
	}
	return l.judge(mutantFile, toolsOf(m.file))
}

// judge runs the judge on a port of the lab, within [sandbox]. It returns the id
// of a scenario that the port fails, or "".
func (l *lab) judge(portFile string, tools []string) (string, error) {
	judgeWords := []string{l.path(judgeFile), judgeArgument, l.path(portFile), l.path(rightFile)}
	words := slices.Concat(sandbox(), judgeWords, tools)

	var stderr bytes.Buffer
	cmd := exec.CommandContext(l.ctx, words[0], words[1:]...)
	cmd.Dir = l.dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + l.dir}
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("the judge, which needs Linux and util-linux: %w\n%s", err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// sandbox returns the words that run a program as an ordinary user, in a pid
// namespace and a session of its own, with bounded memory.
func sandbox() []string {
	words := []string{"unshare", "--pid", "--fork", "--kill-child", "--mount-proc"}
	if os.Geteuid() == 0 {
		words = append(words,
			"setpriv", "--reuid=65534", "--regid=65534", // the user "nobody"
			"--groups=65533",   // a second group lets the scenarios about a file's owner run
			"--pdeathsig=keep", // a change of user would clear the signal that ends the namespace with us
		)
	} else {
		words = append(words, "--map-current-user")
	}
	return append(words,
		"prlimit", "--data=2147483648", // 2 GiB
		"setsid", "--wait",
		"sh", "-c", `"$@"; exit`, "sh", // the shell stays process 1, and so collects the orphans
	)
}
