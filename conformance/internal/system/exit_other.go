//go:build !linux && !darwin && !freebsd && !netbsd && !openbsd && !dragonfly

package system

import "errors"

// AwaitExit is not supported.
func AwaitExit(int) error { return errors.ErrUnsupported }
