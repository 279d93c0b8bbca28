package wrongport

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/gen/tools"
)

// guardianScript waits for its stdin to end, which means that the driver has
// died. It then stops the group $0, with a grace of $1 seconds.
const guardianScript = `read -r _ && exit; kill -s TERM -- "-$0" && sleep "$1" && kill -s KILL -- "-$0"`

func startJob(v variant, options tools.Options, id string, in tools.BashArgs) (*job, error) {
	shell := exec.Command("sh", "-c", in.Command)
	shell.Dir = workdirOf(options, in)
	// Without this check, the error of a missing folder names the shell.
	if v != blamesShell {
		if _, err := os.Stat(shell.Dir); err != nil {
			return nil, err
		}
	}

	j := &job{
		variant:     v,
		grace:       graceOf(options),
		shell:       shell,
		shellExited: make(event),
		outputEnded: make(event),
		allGone:     make(event),
		state:       driver.Shell{ID: id, Command: in.Command, Running: true},
	}
	if err := j.startProcesses(); err != nil {
		j.release()
		return nil, err
	}
	j.state.Started = time.Now()
	go j.collectOutput()
	go j.watch()
	return j, nil
}

func workdirOf(options tools.Options, in tools.BashArgs) string {
	workdir := "."
	if in.Workdir != nil {
		workdir = *in.Workdir
	}
	if filepath.IsAbs(workdir) {
		return workdir
	}
	baseDir := "."
	if options.BaseDir != nil {
		baseDir = *options.BaseDir
	}
	return filepath.Join(baseDir, workdir)
}

func graceOf(options tools.Options) time.Duration {
	ms := options.KillGraceMsOrDefault()
	if ms <= 0 {
		ms = tools.Options{}.KillGraceMsOrDefault()
	}
	return time.Duration(ms) * time.Millisecond
}

func (j *job) startProcesses() error {
	leader := exec.Command("true")
	leader.SysProcAttr = system.InGroup(0) // a new group
	if err := leader.Start(); err != nil {
		return err
	}
	j.leader = leader

	if j.variant != outlivesHost {
		if err := j.startGuardian(); err != nil {
			return err
		}
	}
	return j.startShell()
}

func (j *job) startGuardian() error {
	group := strconv.Itoa(j.leader.Process.Pid)
	graceSeconds := fmt.Sprint(j.grace.Seconds())
	guardian := exec.Command("sh", "-c", guardianScript, group, graceSeconds)
	guardian.SysProcAttr = system.NewSession()
	stdin, err := guardian.StdinPipe()
	if err != nil {
		return err
	}
	if err := guardian.Start(); err != nil {
		return err
	}
	j.guardian = guardian
	j.files = append(j.files, stdin)
	return nil
}

func (j *job) startShell() error {
	output, shellsOutput, err := os.Pipe()
	if err != nil {
		return err
	}
	defer shellsOutput.Close()
	j.output = output
	j.files = append(j.files, output)

	// Every process of the job inherits this second pipe, so it ends with the last.
	presence, shellsPresence, err := os.Pipe()
	if err != nil {
		return err
	}
	defer shellsPresence.Close()
	j.files = append(j.files, presence)
	go func() {
		_, _ = io.Copy(io.Discard, presence)
		close(j.allGone)
	}()

	switch j.variant {
	case leavesStdinOpen:
		_, _ = j.shell.StdinPipe()
	case leaksDescriptors:
		_, _ = syscall.Open(os.DevNull, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	}
	j.shell.Stdout = shellsOutput
	j.shell.Stderr = shellsOutput
	j.shell.ExtraFiles = []*os.File{shellsPresence}
	j.shell.SysProcAttr = system.InGroup(j.leader.Process.Pid)
	return j.shell.Start()
}
