//go:build !unix

package search

import "os"

func openFolder(parent *os.File, name string) (*os.File, error) { return openFile(parent, name) }

func openFile(parent *os.File, name string) (*os.File, error) {
	return os.OpenInRoot(parent.Name(), name)
}
