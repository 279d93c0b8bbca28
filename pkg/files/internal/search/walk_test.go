package search

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
	"testing"
)

const (
	testFolders    = 3
	filesPerFolder = 3 * filesPerTask
)

// makeTree returns a folder whose subfolders each take several tasks.
func makeTree(t *testing.T) string {
	root := t.TempDir()
	for i := range testFolders {
		dir := filepath.Join(root, fmt.Sprint("folder", i))
		must(t, os.Mkdir(dir, 0o777))
		for j := range filesPerFolder {
			must(t, os.WriteFile(filepath.Join(dir, fmt.Sprint("file", j)), nil, 0o666))
		}
	}
	return root
}

// walkTree walks dir with a visitor that returns what visit does, and counts the
// visits. It checks that the walk has closed every folder that it was seen to use.
func walkTree(ctx context.Context, t *testing.T, dir string, visit func() error) (visits int, err error) {
	root, err := os.Open(dir)
	must(t, err)

	var mu sync.Mutex
	opened := map[io.Closer]bool{root: true}
	record := func(parent *folder, _ string) error {
		mu.Lock()
		defer mu.Unlock()
		opened[parent.file] = true
		visits++
		return visit()
	}
	err = walk(ctx, root, nil, func() visitor { return record })

	for file := range opened {
		if !errors.Is(file.Close(), fs.ErrClosed) {
			t.Error("a folder was left open")
		}
	}
	return visits, err
}

func TestWalk(t *testing.T) {
	const allFiles = testFolders * filesPerFolder
	dir := makeTree(t)

	t.Run("passes over what it may not read, or has changed", func(t *testing.T) {
		for _, visitErr := range []error{nil, fs.ErrPermission, fs.ErrNotExist, syscall.ENOTDIR, syscall.ELOOP, syscall.EMLINK} {
			visits, err := walkTree(t.Context(), t, dir, func() error { return visitErr })
			if err != nil || visits != allFiles {
				t.Errorf("%v: got %d visits and the error %v", visitErr, visits, err)
			}
		}
	})

	t.Run("stops at any other error, and names the file", func(t *testing.T) {
		visits, err := walkTree(t.Context(), t, dir, func() error { return errors.New("broken") })
		if !regexp.MustCompile(`^folder\d/file\d+: broken$`).MatchString(fmt.Sprint(err)) {
			t.Errorf("got the error %v", err)
		}
		if visits > maxWorkers {
			t.Errorf("it went on for %d visits", visits)
		}
	})

	t.Run("stops when it is cancelled", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		visits, err := walkTree(ctx, t, dir, func() error {
			cancel()
			return nil
		})
		if !errors.Is(err, context.Canceled) || visits == allFiles {
			t.Errorf("got %d visits and the error %v", visits, err)
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
