//go:build !unix

package store

import (
	"errors"
	"io/fs"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// linkCount takes every file to have one name, since FileInfo does not tell.
func linkCount(fs.FileInfo) int { return 1 }

// copyOwner fails, so that files are rewritten in place and keep their owner,
// access rules and links.
func copyOwner(workspace.File, fs.FileInfo) error { return errors.ErrUnsupported }
