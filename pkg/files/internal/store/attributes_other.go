//go:build !linux || portable

package store

import "os"

func copyAttributes(_, _ *os.File) error { return nil }
