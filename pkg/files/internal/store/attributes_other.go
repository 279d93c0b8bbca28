//go:build !linux

package store

import "os"

func copyAttributes(_, _ *os.File) error { return nil }
