// Package benchtest measures work beside its baselines, for the benchmarks.
package benchtest

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"
)

// A Contender does one round of work and says how long the measured part took.
type Contender struct {
	Name  string
	Round func() time.Duration
}

// Timed is a contender whose whole round is measured.
func Timed(name string, work func()) Contender {
	return Contender{name, func() time.Duration { return Time(work) }}
}

// Time returns how long work takes.
func Time(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// Compare runs the contenders in turn, after one round to warm up, so that all
// meet the same noise. It reports each median, and the first over the second.
func Compare(b *testing.B, rounds int, contenders ...Contender) {
	times := make([][]time.Duration, len(contenders))
	for range 1 + rounds*b.N {
		for i, c := range contenders {
			times[i] = append(times[i], c.Round())
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, c := range contenders {
		b.ReportMetric(Median(times[i][1:]).Seconds()*1000, c.Name+"-ms")
	}
	b.ReportMetric(float64(Median(times[0][1:]))/float64(Median(times[1][1:])), "ratio")
}

// Median returns the middle one.
func Median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// PeakGrowth returns by how many MiB the memory that the runtime holds rose
// during work, sampled every millisecond.
func PeakGrowth(work func()) float64 {
	held := func() float64 {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		metrics.Read(samples)
		return float64(samples[0].Value.Uint64()-samples[1].Value.Uint64()) / (1 << 20)
	}
	debug.FreeOSMemory()
	before, done := held(), make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for peak, ticks := before, time.Tick(time.Millisecond); ; peak = max(peak, held()) {
		select {
		case <-done:
			return max(peak, held()) - before
		case <-ticks:
		}
	}
}

// LiveBytes returns the size of the reachable heap and of the goroutines' stacks.
func LiveBytes() (heap, stacks float64) {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc), float64(stats.StackInuse)
}
