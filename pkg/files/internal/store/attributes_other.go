//go:build !linux || portable

package store

import "github.com/toolparity/toolparity/pkg/internal/workspace"

// copyAttributes does nothing: extended attributes are kept only on Linux.
func copyAttributes(_, _ workspace.File) error { return nil }
