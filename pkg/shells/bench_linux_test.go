//go:build !portable

package shells_test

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

	gocmd "github.com/go-cmd/cmd"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/internal/benchtest"
)

func BenchmarkStart(b *testing.B) {
	h := newHost(b, builtins.Config{})
	bare := benchtest.Timed("os/exec", func() { _, _ = exec.Command("sh", "-c", "true").CombinedOutput() })
	peer := benchtest.Timed("go-cmd", func() { <-gocmd.NewCmd("sh", "-c", "true").Start() })
	b.Run("foreground", func(b *testing.B) {
		benchtest.Compare(b, 1000, benchtest.Timed("ours", func() { h.call("bash", "command", "true") }), bare, peer)
	})
	b.Run("background", func(b *testing.B) {
		benchtest.Compare(b, 1000, benchtest.Timed("ours", func() {
			id := h.start("true")
			h.wait(id)
			h.call("bash_output", "id", id)
		}), bare, peer)
	})
}

func flood(gib int) string { return fmt.Sprintf("head -c %dG /dev/zero", gib) }

func BenchmarkFlood(b *testing.B) {
	h := newHost(b, builtins.Config{})
	benchtest.Compare(b, 15,
		benchtest.Timed("ours", func() { h.wait(h.start(flood(1))) }),
		benchtest.Timed("cat", func() { _ = exec.Command("sh", "-c", flood(1)+" | cat >/dev/null").Run() }))
	for _, gib := range []int{1, 10} {
		b.ReportMetric(benchtest.PeakGrowth(func() { h.wait(h.start(flood(gib))) }), fmt.Sprintf("MiB-at-%dGiB", gib))
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func idleCPU() float64 {
	debug.FreeOSMemory() // or the runtime would tidy up after earlier work meanwhile
	before := cpuTime()
	time.Sleep(time.Second)
	return (cpuTime() - before).Seconds() * 1000
}

func threads() float64 {
	tasks, _ := os.ReadDir("/proc/self/task")
	return float64(len(tasks))
}

func BenchmarkIdleJobs(b *testing.B) {
	const jobs = 1000
	h := newHost(b, builtins.Config{})
	heap, stacks := benchtest.LiveBytes()
	for range jobs {
		h.start("exec sleep 600")
	}
	heapAfter, stacksAfter := benchtest.LiveBytes()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((heapAfter-heap)/jobs/1024, "heap-KiB/job")
	b.ReportMetric((stacksAfter-stacks)/jobs/1024, "stack-KiB/job")
	b.ReportMetric(threads(), "threads")
	b.ReportMetric(idleCPU(), "cpu-ms/s")
	h.CloseAll()
	b.ReportMetric(idleCPU(), "no-jobs-cpu-ms/s")
}

func BenchmarkEmptyRead(b *testing.B) {
	h := newHost(b, builtins.Config{Extensions: []tools.Extension{tools.ExtensionWait}})
	reader := func(name, command string) benchtest.Contender {
		id := h.start(command + "; echo ready; exec sleep 600")
		h.call("bash_output", "id", id, "until", "ready")
		return benchtest.Timed(name, func() {
			for range 1000 {
				h.call("bash_output", "id", id)
			}
		})
	}
	benchtest.Compare(b, 100, reader("1000-after-1GiB", flood(1)), reader("1000-after-none", "true"))
}

const sleeper = "echo ready; exec sleep 600"

// startBare returns a function that signals and waits for n sleepers.
func startBare(b *testing.B, n int) func() {
	cmds := make([]*exec.Cmd, n)
	for i := range cmds {
		cmds[i] = exec.Command("sh", "-c", sleeper)
		out, _ := cmds[i].StdoutPipe()
		if err := cmds[i].Start(); err != nil {
			b.Fatal(err)
		}
		_, _ = bufio.NewReader(out).ReadString('\n')
	}
	time.Sleep(5 * time.Millisecond) // for the exec
	return func() {
		for _, cmd := range cmds {
			_ = cmd.Process.Signal(syscall.SIGTERM)
		}
		for _, cmd := range cmds {
			_ = cmd.Wait()
		}
	}
}

func (h host) startSleepers(n int) (lastID string) {
	for range n {
		lastID = h.start(sleeper)
		h.call("bash_output", "id", lastID, "until", "ready")
	}
	time.Sleep(5 * time.Millisecond)
	return lastID
}

func passOverProc() {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if entry.Name()[0] <= '9' {
			_, _ = os.ReadFile("/proc/" + entry.Name() + "/environ")
		}
	}
}

func BenchmarkStop(b *testing.B) {
	h := newHost(b, builtins.Config{Extensions: []tools.Extension{tools.ExtensionWait}})
	b.Run("kill_shell", func(b *testing.B) {
		benchtest.Compare(b, 200, benchtest.Contender{Name: "ours", Round: func() time.Duration {
			id := h.startSleepers(1)
			return benchtest.Time(func() { h.call("kill_shell", "id", id) })
		}}, benchtest.Contender{Name: "bare+2passes", Round: func() time.Duration {
			stop := startBare(b, 1)
			return benchtest.Time(func() { stop(); passOverProc(); passOverProc() })
		}}, benchtest.Contender{Name: "go-cmd", Round: func() time.Duration {
			cmd := gocmd.NewCmdOptions(gocmd.Options{Streaming: true}, "sh", "-c", sleeper)
			done := cmd.Start()
			<-cmd.Stdout
			time.Sleep(5 * time.Millisecond)
			return benchtest.Time(func() { _ = cmd.Stop(); <-done })
		}})
	})
	b.Run("closeAll", func(b *testing.B) {
		benchtest.Compare(b, 3, benchtest.Contender{Name: "ours", Round: func() time.Duration {
			h.startSleepers(1000)
			return benchtest.Time(h.CloseAll)
		}}, benchtest.Contender{Name: "bare", Round: func() time.Duration { return benchtest.Time(startBare(b, 1000)) }})
	})
}

func BenchmarkWait(b *testing.B) {
	h := newHost(b, builtins.Config{Extensions: tools.AllExtensions()})
	id := h.start("exec cat", "keep_stdin", true)
	replies := make(chan time.Time)
	var latencies []time.Duration
	for round := range 200 {
		go func() {
			h.call("bash_output", "id", id, "until", "^ready$")
			replies <- time.Now()
		}()
		if time.Sleep(2 * time.Millisecond); round == 0 {
			b.ReportMetric(idleCPU(), "cpu-ms/s")
		}
		sent := time.Now()
		h.call("bash_input", "id", id, "text", "ready\n")
		latencies = append(latencies, (<-replies).Sub(sent))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(benchtest.Median(latencies).Seconds()*1000, "reply-ms")
}

func BenchmarkManyJobs(b *testing.B) {
	const jobs, settled = 100_000, 10_000 // by then the registry remembers all it will
	h := newHost(b, builtins.Config{})
	var heap float64
	var descriptors, goroutines, lost int
	for i := 1; i <= jobs; i++ {
		id := h.start(fmt.Sprint("echo ", i))
		if h.wait(id); h.call("bash_output", "id", id).Output != fmt.Sprint(i, "\n\n[status: exited with code 0]") {
			lost++
		}
		if i == settled {
			heap, _ = benchtest.LiveBytes()
			descriptors, goroutines = openDescriptors(), runtime.NumGoroutine()
		}
	}
	heapAfter, _ := benchtest.LiveBytes()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(lost), "outputs-lost")
	b.ReportMetric((heapAfter-heap)/(1<<20), "more-MiB")
	b.ReportMetric(float64(openDescriptors()-descriptors), "more-descriptors")
	b.ReportMetric(float64(runtime.NumGoroutine()-goroutines), "more-goroutines")
}
