//go:build !unix

package search

import (
	"os"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

func openFolder(parent workspace.File, name string) (*os.File, error) {
	return os.OpenInRoot(parent.Name(), name)
}

func openFile(parent workspace.File, name string) (*os.File, error) {
	return os.OpenInRoot(parent.Name(), name)
}
