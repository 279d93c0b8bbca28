// Package args converts checked arguments into what handlers work with.
package args

import (
	"fmt"
	"regexp"
	"time"
)

// MaxPatternBytes is the limit for a regular expression or a glob.
const MaxPatternBytes = 64 << 10

// Value returns what p points at, or the zero value for an absent argument.
func Value[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

// Duration returns n units, kept between zero and a century so that no sum
// with it overflows.
func Duration(n int, unit time.Duration) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	return min(time.Duration(max(n, 0)), century/unit) * unit
}

// Regexp compiles a pattern of at most [MaxPatternBytes].
func Regexp(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > MaxPatternBytes {
		return nil, fmt.Errorf("it is %d bytes long, and the limit is %d", len(pattern), MaxPatternBytes)
	}
	return regexp.Compile(pattern)
}
