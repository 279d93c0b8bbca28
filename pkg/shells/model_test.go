//go:build unix

package shells_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/builtins"
)

// A modelJob is what any interleaving must agree with.
type modelJob struct {
	id, prints string
	endless    bool
	read       []byte
	kills      int // calls that claim to have killed it
}

type model struct {
	host
	mu   sync.Mutex
	jobs []*modelJob
}

type operation struct {
	Kind string
	N    int
}

func (m *model) do(op operation) error {
	m.mu.Lock()
	before := slices.Clone(m.jobs)
	m.mu.Unlock()
	switch {
	case op.Kind == "start", op.Kind == "start endless":
		j := &modelJob{prints: strings.Repeat("€\n", op.N), endless: op.Kind != "start"}
		command := fmt.Sprintf("yes € | head -n %d", op.N)
		if j.endless {
			command += "; sleep 60 & wait"
		}
		j.id = m.start(command)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.jobs = append(m.jobs, j)
	case op.Kind == "closeAll":
		m.CloseAll()
		return m.expectEnded(before...)
	case len(before) == 0:
	case op.Kind == "read":
		m.read(before[op.N%len(before)])
	default:
		j := before[op.N%len(before)]
		if m.call("kill_shell", "id", j.id).Metadata["killed"] == true {
			m.mu.Lock()
			j.kills++
			m.mu.Unlock()
		}
		return m.expectEnded(j)
	}
	return nil
}

func (m *model) read(j *modelJob) {
	output, _, _ := strings.Cut(m.call("bash_output", "id", j.id).Output, "\n[status: ")
	m.mu.Lock()
	defer m.mu.Unlock()
	j.read = append(j.read, output...)
}

func (m *model) expectEnded(jobs ...*modelJob) error {
	for _, info := range m.List() {
		if info.Running && slices.ContainsFunc(jobs, func(j *modelJob) bool { return j.id == info.ID }) {
			return fmt.Errorf("%s runs after its stop has returned", info.ID)
		}
	}
	return nil
}

func TestModel(t *testing.T) {
	operations := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) operation {
		kinds := []string{"start", "start endless", "read", "read", "kill", "closeAll"}
		return operation{rapid.SampledFrom(kinds).Draw(t, "kind"), rapid.IntRange(0, 20000).Draw(t, "n")}
	}), 4, 12)
	rapid.Check(t, func(rt *rapid.T) {
		m := &model{host: newHost(t, builtins.Config{})}
		defer m.Close()
		var workers sync.WaitGroup
		for _, script := range rapid.SliceOfN(operations, 2, 8).Draw(rt, "scripts") {
			workers.Go(func() {
				for _, op := range script {
					if err := m.do(op); err != nil {
						rt.Error(err)
					}
				}
			})
		}
		workers.Wait()
		m.CloseAll()
		for i, info := range m.List() {
			at := slices.IndexFunc(m.jobs, func(j *modelJob) bool { return j.id == info.ID })
			if info.ID != fmt.Sprint("bg", i+1) || at < 0 {
				rt.Fatalf("job %d has the id %s", i+1, info.ID)
			}
			j := m.jobs[at]
			m.read(j)
			whole := strings.Count(string(j.read), "€") == len(j.prints)/4 && len(j.read) == len(j.prints)
			if info.Running || j.kills > 1 || !info.Killed && (j.endless || j.kills > 0 || !whole || info.ExitCode != 0) {
				rt.Fatalf("%+v after %d kills gave %d of %d bytes", info, j.kills, len(j.read), len(j.prints))
			}
			if strings.Count(string(j.read), "\n") > len(j.prints)/4 {
				rt.Fatalf("%s repeated output", j.id)
			}
		}
		if len(m.List()) != len(m.jobs) || len(children()) > 0 {
			rt.Fatalf("%d of %d jobs listed; children left: %v", len(m.List()), len(m.jobs), children())
		}
	})
}
