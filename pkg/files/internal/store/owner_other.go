//go:build !unix

package store

import (
	"errors"
	"io/fs"
	"os"
)

func linkCount(fs.FileInfo) int { return 1 }

// copyOwner fails, so that files are rewritten in place and keep their owner,
// access rules and links.
func copyOwner(*os.File, fs.FileInfo) error { return errors.ErrUnsupported }
