// Package args converts checked arguments into what handlers work with.
//
// By the time a handler runs, its arguments have the types that the spec gives
// them. What is left is done here, in the same way for every tool: [Value]
// reads an optional argument, [Duration] turns a number into a time, and
// [Regexp] compiles a pattern.
package args

import (
	"fmt"
	"regexp"
	"time"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// Value returns what p points at, or the zero value for an absent argument.
func Value[T any](p *T) T {
	if p == nil {
		var zero T
		return zero
	}
	return *p
}

// Duration returns n units, kept between zero and a century so that no sum
// with it overflows.
func Duration(n int, unit time.Duration) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	units := time.Duration(max(n, 0))
	unitsInCentury := century / unit
	return min(units, unitsInCentury) * unit
}

// Regexp compiles a pattern of at most [limits.PatternBytes].
func Regexp(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > limits.PatternBytes {
		return nil, fmt.Errorf("it is %d bytes long, and the limit is %d", len(pattern), limits.PatternBytes)
	}
	return regexp.Compile(pattern)
}
