// Package benchtest helps the benchmarks to measure work beside a baseline.
//
// A time alone says little, because it changes with the machine and its load. So
// a benchmark makes a [Contender] of our work and another of a plain way to do
// the same, and [Compare] runs them in turn and reports the ratio. [PeakGrowth]
// and [LiveBytes] measure memory.
package benchtest

import (
	"slices"
	"testing"
	"time"
)

// A Contender is one way to do the work of a benchmark.
type Contender struct {
	Name string

	// Round does the work once, and returns how long the part that counts took.
	Round func() time.Duration
}

// Timed returns a contender whose whole round counts.
func Timed(name string, work func()) Contender {
	return Contender{Name: name, Round: func() time.Duration { return Time(work) }}
}

// Time returns how long work takes.
func Time(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// Compare runs two or more contenders in turn, so that all meet the same noise.
// It reports the median of each, and as "ratio" the first over the second.
func Compare(b *testing.B, rounds int, contenders ...Contender) {
	for _, c := range contenders {
		c.Round() // to warm up
	}
	times := make([][]time.Duration, len(contenders))
	for range rounds * b.N {
		for i, c := range contenders {
			times[i] = append(times[i], c.Round())
		}
	}

	HideTimePerOp(b)
	for i, c := range contenders {
		b.ReportMetric(Milliseconds(Median(times[i])), c.Name+"-ms")
	}
	b.ReportMetric(float64(Median(times[0]))/float64(Median(times[1])), "ratio")
}

// HideTimePerOp leaves out the usual ns/op, which means nothing for a benchmark
// that reports figures of its own.
func HideTimePerOp(b *testing.B) { b.ReportMetric(0, "ns/op") }

// Median returns the middle one of the times.
func Median(times []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(times))
	return sorted[len(sorted)/2]
}

// Milliseconds keeps the fraction, unlike [time.Duration.Milliseconds].
func Milliseconds(d time.Duration) float64 {
	return float64(d) / float64(time.Millisecond)
}
