//go:build unix

package shells_test

// This test has several goroutines start, read and stop jobs at random. It notes
// what each call returned in a model, and checks what must hold in any order.

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

type action string

const (
	startJob        action = "start"
	startEndlessJob action = "start endless"
	readJob         action = "read"
	killJob         action = "kill"
	closeAll        action = "closeAll"
)

// A step is one call. Its fields are exported so that rapid can print them.
type step struct {
	Action action
	Lines  int // how many a new job prints
	Pick   int // chooses among the jobs so far
}

var randomStep = rapid.Custom(func(t *rapid.T) step {
	actions := []action{startJob, startEndlessJob, readJob, readJob, killJob, closeAll}
	return step{
		Action: rapid.SampledFrom(actions).Draw(t, "action"),
		Lines:  rapid.IntRange(0, 20000).Draw(t, "lines"),
		Pick:   rapid.IntRange(0, 100).Draw(t, "pick"),
	}
})

// printedLine has a character of several bytes, which a read could split.
const printedLine = "€\n"

// A modelJob is what the test knows about a job.
type modelJob struct {
	id      string
	lines   int
	endless bool

	output string // from all reads; concurrent ones may be out of order
	kills  int    // calls that claim to have killed it
}

type model struct {
	host host

	mu   sync.Mutex
	jobs []*modelJob
}

func TestModel(t *testing.T) {
	randomScripts := rapid.SliceOfN(rapid.SliceOfN(randomStep, 4, 12), 2, 8)
	rapid.Check(t, func(rt *rapid.T) {
		m := &model{host: newHost(t, builtins.Config{})}
		defer m.host.Close()

		var workers sync.WaitGroup
		for _, script := range randomScripts.Draw(rt, "scripts") {
			workers.Go(func() {
				for _, s := range script {
					m.do(rt, s)
				}
			})
		}
		workers.Wait()
		m.host.CloseAll()
		m.checkEnd(rt)
	})
}

func (m *model) do(t *rapid.T, s step) {
	m.mu.Lock()
	known := slices.Clone(m.jobs)
	m.mu.Unlock()

	switch s.Action {
	case startJob:
		m.start(&modelJob{lines: s.Lines})
	case startEndlessJob:
		m.start(&modelJob{lines: s.Lines, endless: true})
	case closeAll:
		m.host.CloseAll()
		m.expectEnded(t, known...)
	case readJob:
		if len(known) > 0 {
			m.read(known[s.Pick%len(known)])
		}
	case killJob:
		if len(known) > 0 {
			m.kill(t, known[s.Pick%len(known)])
		}
	}
}

func (m *model) start(j *modelJob) {
	command := fmt.Sprintf("yes € | head -n %d", j.lines)
	if j.endless {
		command += "; sleep 60 & wait"
	}
	j.id = m.host.start(command)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.jobs = append(m.jobs, j)
}

func (m *model) read(j *modelJob) {
	output, _, _ := strings.Cut(m.host.read(j.id), "\n[status: ")
	m.mu.Lock()
	defer m.mu.Unlock()
	j.output += output
}

func (m *model) kill(t *rapid.T, j *modelJob) {
	res := m.host.call("kill_shell", arguments{"id": j.id})
	m.expectEnded(t, j)
	if res.Metadata["killed"] == true {
		m.mu.Lock()
		defer m.mu.Unlock()
		j.kills++
	}
}

func (m *model) expectEnded(t *rapid.T, jobs ...*modelJob) {
	for _, info := range m.host.List() {
		if info.Running && findJob(jobs, info.ID) != nil {
			t.Errorf("%s runs after its stop has returned", info.ID)
		}
	}
}

func findJob(jobs []*modelJob, id string) *modelJob {
	for _, j := range jobs {
		if j.id == id {
			return j
		}
	}
	return nil
}

// checkEnd compares the registry with the model, once everything is stopped.
func (m *model) checkEnd(t *rapid.T) {
	listed := m.host.List()
	if len(listed) != len(m.jobs) {
		t.Fatalf("%d of %d jobs are listed", len(listed), len(m.jobs))
	}
	for i, info := range listed {
		j := findJob(m.jobs, info.ID)
		if j == nil || info.ID != fmt.Sprint("bg", i+1) {
			t.Fatalf("job %d has the id %s", i+1, info.ID)
		}
		m.read(j)
		if fault := j.fault(info); fault != "" {
			t.Fatalf("%s: %+v", fault, info)
		}
	}
	if states := childStates(); len(states) > 0 {
		t.Fatalf("children are left, in the states %v", states)
	}
}

// fault says what is wrong with a job that should have ended, if anything.
func (j *modelJob) fault(info shells.Info) string {
	switch {
	case info.Running:
		return "it still runs"
	case j.kills > 1:
		return "several calls claim to have killed it"
	case strings.Count(j.output, "\n") > j.lines:
		return "some output was read twice"
	case info.Killed:
		return "" // it may have been cut short anywhere
	case j.endless, j.kills > 0:
		return "it was killed, but does not say so"
	case info.ExitCode != 0:
		return "it failed"
	case strings.Count(j.output, "€") != j.lines, len(j.output) != j.lines*len(printedLine):
		return "some output was lost or damaged"
	default:
		return ""
	}
}
