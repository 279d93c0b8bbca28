package benchtest

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// PeakGrowth returns by how many MiB the memory that the runtime holds rose
// during work, sampled every millisecond.
func PeakGrowth(work func()) float64 {
	debug.FreeOSMemory()
	before := heldMiB()
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()

	peak := before
	ticks := time.Tick(time.Millisecond)
	for {
		select {
		case <-ticks:
			peak = max(peak, heldMiB())
		case <-done:
			return max(peak, heldMiB()) - before
		}
	}
}

// heldMiB returns what the runtime has taken from the system and not given back.
func heldMiB() float64 {
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
	}
	metrics.Read(samples)
	taken := samples[0].Value.Uint64()
	givenBack := samples[1].Value.Uint64()
	const mib = 1 << 20
	return float64(taken-givenBack) / mib
}

// LiveBytes returns the size of the reachable heap and of the goroutines' stacks.
func LiveBytes() (heap, stacks float64) {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc), float64(stats.StackInuse)
}
