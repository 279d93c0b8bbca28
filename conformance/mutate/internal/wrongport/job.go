package wrongport

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/gen/tools"
)

type job struct {
	fault string
	grace time.Duration
	shell *exec.Cmd
	pipe  *os.File

	// Each is closed in its turn. All processes of the job inherit a pipe whose
	// end closes gone.
	exited, drained, gone chan struct{}

	mu       sync.Mutex
	state    driver.Shell
	unread   []byte
	leader   *exec.Cmd // of its group; not waited for, which pins the id
	guardian *exec.Cmd
	keep     []io.Closer
}

const guardianScript = `read -r _ && exit; kill -s TERM -- "-$0" && sleep "$1" && kill -s KILL -- "-$0"`

func start(fault string, options tools.Options, id string, in tools.BashArgs) (*job, error) {
	j := &job{fault: fault, exited: make(chan struct{}), drained: make(chan struct{}), gone: make(chan struct{})}
	j.grace = time.Duration(cmp.Or(max(options.KillGraceMsOrDefault(), 0), tools.Options{}.KillGraceMsOrDefault())) * time.Millisecond
	j.state = driver.Shell{ID: id, Command: in.Command, Running: true}
	j.shell = exec.Command("sh", "-c", in.Command)
	if j.shell.Dir = *cmp.Or(in.Workdir, new(".")); !filepath.IsAbs(j.shell.Dir) {
		j.shell.Dir = filepath.Join(*cmp.Or(options.BaseDir, new(".")), j.shell.Dir)
	}
	if _, err := os.Stat(j.shell.Dir); err != nil && fault != blamesShell {
		return nil, err
	}
	if err := j.spawn(); err != nil {
		j.release()
		return nil, err
	}
	j.state.Started = time.Now()
	go j.copy()
	go j.watch()
	return j, nil
}

func (j *job) spawn() error {
	output, outputEnd, outputErr := os.Pipe()
	life, lifeEnd, lifeErr := os.Pipe()
	defer outputEnd.Close()
	defer lifeEnd.Close()
	j.pipe, j.keep = output, []io.Closer{output, life}
	leader := exec.Command("true")
	leader.SysProcAttr = system.InGroup(0)
	if err := errors.Join(outputErr, lifeErr, leader.Start()); err != nil {
		return err
	}
	j.leader = leader
	if j.fault != outlivesHost {
		guardian := exec.Command("sh", "-c", guardianScript, strconv.Itoa(leader.Process.Pid), fmt.Sprint(j.grace.Seconds()))
		guardian.SysProcAttr = system.NewSession()
		lifeline, err := guardian.StdinPipe()
		if err = cmp.Or(err, guardian.Start()); err != nil {
			return err
		}
		j.guardian, j.keep = guardian, append(j.keep, lifeline)
	}
	if j.fault == leavesStdinOpen {
		_, _ = j.shell.StdinPipe()
	}
	if j.fault == leaksDescriptors {
		_, _ = syscall.Open(os.DevNull, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	}
	j.shell.Stdout, j.shell.Stderr, j.shell.ExtraFiles = outputEnd, outputEnd, []*os.File{lifeEnd}
	j.shell.SysProcAttr = system.InGroup(leader.Process.Pid)
	go func() {
		defer close(j.gone)
		_, _ = io.Copy(io.Discard, life)
	}()
	return j.shell.Start()
}

func (j *job) copy() {
	defer close(j.drained)
	for buffer := make([]byte, 8192); ; {
		n, err := j.pipe.Read(buffer)
		if err != nil {
			return
		}
		chunk := buffer[:n]
		switch j.fault {
		case losesLastOutput:
			time.Sleep(2 * time.Millisecond) // a reader that is a little behind
		case decodesChunks:
			chunk = []byte(string([]rune(string(chunk))))
		}
		j.mu.Lock()
		if j.state.Running || j.fault != endsWithShell {
			j.unread = append(j.unread, chunk...)
		}
		j.mu.Unlock()
	}
}

func (j *job) watch() {
	_ = j.shell.Wait()
	close(j.exited)
	switch j.fault {
	case losesLastOutput:
	case endsWithShell:
		await(j.drained, 5*time.Millisecond)
	default:
		<-j.drained
	}
	j.mu.Lock()
	j.state.Running, j.state.ExitCode = j.state.Running && j.state.Killed, j.shell.ProcessState.ExitCode()
	if j.fault == guessesSignals && j.state.ExitCode > 128 && j.state.ExitCode < 160 {
		j.state.ExitCode = -1
	}
	j.mu.Unlock()
	<-j.gone
	<-j.drained
	j.release()
}

func (j *job) info() driver.Shell {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.state
}

func (j *job) take(final bool) string {
	j.mu.Lock()
	defer j.mu.Unlock()
	end := len(j.unread)
	for start := end - 1; start >= max(len(j.unread)-3, 0) && !final && j.fault != splitsCharacters; start-- {
		if !utf8.FullRune(j.unread[start:]) {
			end = start
		}
	}
	text := string(j.unread[:end])
	if j.fault == racyReads {
		j.mu.Unlock()
		time.Sleep(time.Millisecond)
		j.mu.Lock()
	}
	if j.fault != repeatsOutput {
		j.unread = j.unread[min(end, len(j.unread)):]
	}
	return text
}
