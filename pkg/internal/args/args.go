// Package args converts checked arguments into what handlers work with.
package args

import (
	"fmt"
	"regexp"
	"time"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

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

// Regexp compiles a pattern of at most [limits.PatternBytes].
func Regexp(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > limits.PatternBytes {
		return nil, fmt.Errorf("it is %d bytes long, and the limit is %d", len(pattern), limits.PatternBytes)
	}
	return regexp.Compile(pattern)
}
