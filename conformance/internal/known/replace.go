package known

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// replaceFile never leaves a list half written, because its reasons are people's
// work: it writes a draft beside the file, and renames that. It keeps the file's
// mode, and writes through a link.
func replaceFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	target, err := followLinks(path)
	if err != nil {
		return err
	}

	draft := fmt.Sprintf("%s.%d.new", target, os.Getpid())
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		return err
	}
	if old, err := os.Stat(target); err == nil {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(draft, target)
}

// followLinks also follows a link to a file that does not exist yet.
func followLinks(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	target, isLink := linkTarget(path)
	if !isLink {
		return path, nil // a new file
	}
	return followLinks(target)
}

func linkTarget(path string) (target string, isLink bool) {
	target, err := os.Readlink(path)
	if err != nil {
		return "", false
	}
	if filepath.IsAbs(target) {
		return target, true
	}
	// filepath.Join would clean a "..", which is wrong if the folder is a link too.
	return filepath.Dir(path) + string(filepath.Separator) + target, true
}
