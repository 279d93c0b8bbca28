//go:build !portable

package shells_test

// These benchmarks give the figures for commands in docs/performance.md.

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"syscall"
	"testing"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/internal/benchtest"
)

const (
	kib = 1 << 10
	mib = 1 << 20
)

func newHostThatWaits(b *testing.B) host {
	return newHost(b, builtins.Config{Extensions: []tools.Extension{tools.ExtensionWait}})
}

func BenchmarkStart(b *testing.B) {
	const rounds = 1000
	h := newHost(b, builtins.Config{})
	bare := benchtest.Timed("os/exec", func() { _, _ = exec.Command("sh", "-c", "true").CombinedOutput() })
	b.Run("foreground", func(b *testing.B) {
		ours := benchtest.Timed("ours", func() { h.run("true") })
		benchtest.Compare(b, rounds, ours, bare)
	})
	b.Run("background", func(b *testing.B) {
		ours := benchtest.Timed("ours", func() {
			id := h.start("true")
			h.awaitEnd(id)
			h.read(id)
		})
		benchtest.Compare(b, rounds, ours, bare)
	})
}

// flood returns a command that prints as fast as it can.
func flood(gib int) string { return fmt.Sprintf("head -c %dG /dev/zero", gib) }

func BenchmarkFlood(b *testing.B) {
	const rounds = 15
	h := newHost(b, builtins.Config{})
	ours := benchtest.Timed("ours", func() { h.awaitEnd(h.start(flood(1))) })
	cat := benchtest.Timed("cat", func() { _ = exec.Command("sh", "-c", flood(1)+" | cat >/dev/null").Run() })
	benchtest.Compare(b, rounds, ours, cat)

	for _, gib := range []int{1, 10} {
		growth := benchtest.PeakGrowth(func() { h.awaitEnd(h.start(flood(gib))) })
		b.ReportMetric(growth, fmt.Sprintf("MiB-at-%dGiB", gib))
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// idleCPU returns the milliseconds of CPU that this process uses in a second of
// doing nothing.
func idleCPU() float64 {
	debug.FreeOSMemory() // or the runtime would tidy up after earlier work meanwhile
	before := cpuTime()
	time.Sleep(time.Second)
	return benchtest.Milliseconds(cpuTime() - before)
}

func countThreads() int {
	tasks, _ := os.ReadDir("/proc/self/task")
	return len(tasks)
}

func BenchmarkIdleJobs(b *testing.B) {
	const jobs = 1000
	h := newHost(b, builtins.Config{})
	heapBefore, stacksBefore := benchtest.LiveBytes()
	for range jobs {
		h.start("exec sleep 600")
	}
	heapAfter, stacksAfter := benchtest.LiveBytes()

	benchtest.HideTimePerOp(b)
	b.ReportMetric((heapAfter-heapBefore)/jobs/kib, "heap-KiB/job")
	b.ReportMetric((stacksAfter-stacksBefore)/jobs/kib, "stack-KiB/job")
	b.ReportMetric(float64(countThreads()), "threads")
	b.ReportMetric(idleCPU(), "cpu-ms/s")
	h.CloseAll()
	b.ReportMetric(idleCPU(), "no-jobs-cpu-ms/s")
}

// A read with nothing new must not cost more because much was printed earlier.
func BenchmarkEmptyRead(b *testing.B) {
	const rounds = 100
	h := newHostThatWaits(b)
	readsAfter := func(name, command string) benchtest.Contender {
		id := h.start(command + "; " + sleeper)
		h.readUntil(id, "ready")
		return benchtest.Timed(name, func() {
			for range 1000 {
				h.read(id)
			}
		})
	}
	benchtest.Compare(b, rounds, readsAfter("1000-after-1GiB", flood(1)), readsAfter("1000-after-none", "true"))
}

const (
	sleeper = "echo ready; exec sleep 600"

	// execTime lets a sleeper that has said "ready" finish its exec.
	execTime = 5 * time.Millisecond
)

func (h host) startSleepers(n int) (lastID string) {
	for range n {
		lastID = h.start(sleeper)
		h.readUntil(lastID, "ready")
	}
	time.Sleep(execTime)
	return lastID
}

// startBareSleepers uses os/exec. stop signals the sleepers and waits for them.
func startBareSleepers(b *testing.B, n int) (stop func()) {
	var cmds []*exec.Cmd
	for range n {
		cmd := exec.Command("sh", "-c", sleeper)
		stdout, err := cmd.StdoutPipe()
		must(b, err)
		must(b, cmd.Start())
		_, _ = bufio.NewReader(stdout).ReadString('\n')
		cmds = append(cmds, cmd)
	}
	time.Sleep(execTime)
	return func() {
		for _, cmd := range cmds {
			_ = cmd.Process.Signal(syscall.SIGTERM)
		}
		for _, cmd := range cmds {
			_ = cmd.Wait()
		}
	}
}

// passOverProc reads the environment of every process, as a plain search for
// escapees would.
func passOverProc() {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if isPid := entry.Name()[0] <= '9'; isPid {
			_, _ = os.ReadFile("/proc/" + entry.Name() + "/environ")
		}
	}
}

func BenchmarkStop(b *testing.B) {
	h := newHostThatWaits(b)
	b.Run("kill_shell", func(b *testing.B) {
		const rounds = 200
		ours := benchtest.Contender{Name: "ours", Round: func() time.Duration {
			id := h.startSleepers(1)
			return benchtest.Time(func() { h.call("kill_shell", arguments{"id": id}) })
		}}
		bare := benchtest.Contender{Name: "bare+2passes", Round: func() time.Duration {
			stop := startBareSleepers(b, 1)
			return benchtest.Time(func() {
				stop()
				passOverProc()
				passOverProc()
			})
		}}
		benchtest.Compare(b, rounds, ours, bare)
	})
	b.Run("closeAll", func(b *testing.B) {
		const (
			rounds = 3
			jobs   = 1000
		)
		ours := benchtest.Contender{Name: "ours", Round: func() time.Duration {
			h.startSleepers(jobs)
			return benchtest.Time(h.CloseAll)
		}}
		bare := benchtest.Contender{Name: "bare", Round: func() time.Duration {
			stop := startBareSleepers(b, jobs)
			return benchtest.Time(stop)
		}}
		benchtest.Compare(b, rounds, ours, bare)
	})
}

// BenchmarkWait measures from the input that makes cat print a match to the
// reply of the call that waits for it.
func BenchmarkWait(b *testing.B) {
	const rounds = 200
	h := newHost(b, builtins.Config{Extensions: tools.AllExtensions()})
	id := h.startWithStdin("exec cat")
	replies := make(chan time.Time)
	var latencies []time.Duration
	for round := range rounds {
		go func() {
			h.readUntil(id, "^ready$")
			replies <- time.Now()
		}()
		time.Sleep(2 * time.Millisecond) // for the wait to begin
		if round == 0 {
			b.ReportMetric(idleCPU(), "cpu-ms/s")
		}
		sent := time.Now()
		h.call("bash_input", arguments{"id": id, "text": "ready\n"})
		replied := <-replies
		latencies = append(latencies, replied.Sub(sent))
	}
	benchtest.HideTimePerOp(b)
	b.ReportMetric(benchtest.Milliseconds(benchtest.Median(latencies)), "reply-ms")
}

// A footprint is what this process holds at one moment.
type footprint struct {
	heap        float64
	descriptors int
	goroutines  int
}

func measureFootprint() footprint {
	heap, _ := benchtest.LiveBytes()
	return footprint{heap: heap, descriptors: countDescriptors(), goroutines: runtime.NumGoroutine()}
}

func BenchmarkManyJobs(b *testing.B) {
	const (
		jobs         = 100_000
		settledAfter = 10_000 // by then the registry remembers all it will
	)
	h := newHost(b, builtins.Config{})
	var settled footprint
	lost := 0
	for i := 1; i <= jobs; i++ {
		id := h.start(fmt.Sprint("echo ", i))
		h.awaitEnd(id)
		if h.read(id) != fmt.Sprint(i, "\n\n[status: exited with code 0]") {
			lost++
		}
		if i == settledAfter {
			settled = measureFootprint()
		}
	}
	final := measureFootprint()

	benchtest.HideTimePerOp(b)
	b.ReportMetric(float64(lost), "outputs-lost")
	b.ReportMetric((final.heap-settled.heap)/mib, "more-MiB")
	b.ReportMetric(float64(final.descriptors-settled.descriptors), "more-descriptors")
	b.ReportMetric(float64(final.goroutines-settled.goroutines), "more-goroutines")
}
