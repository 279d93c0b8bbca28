package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

const separator = string(filepath.Separator)

// A lastLinkRule says what to do when the last name in a path is a symbolic link.
type lastLinkRule int

const (
	followLastLink lastLinkRule = iota
	keepLastLink
)

// followLinks returns the absolute path that path leads to from the folder
// start, which must have no link in it.
//
// It takes one name at a time, as the system does, so ".." after a link leaves
// the folder that the link led to. Names that do not exist stay as written,
// where [filepath.EvalSymlinks] would fail.
func followLinks(start, path string, last lastLinkRule) (string, error) {
	current, names := splitPath(start, path)
	linksFollowed := 0
	for len(names) > 0 {
		name := names[0]
		names = names[1:]
		if name == "" || name == "." { // "" comes from a slash at an end, or a doubled one
			continue
		}
		next := filepath.Join(current, name)
		if len(names) == 0 && last == keepLastLink {
			return next, nil
		}
		target, err := os.Readlink(next)
		if err != nil { // it is no link, or does not exist
			current = next
			continue
		}
		linksFollowed++
		if linksFollowed > limits.SymbolicLinks {
			return "", errors.New("too many levels of symbolic links")
		}
		targetStart, targetNames := splitPath(current, target)
		current = targetStart
		names = append(targetNames, names...)
	}
	return current, nil
}

// splitPath returns the folder at which path starts, and the names that follow.
// A relative path starts at current, and an absolute one at its volume's root.
func splitPath(current, path string) (start string, names []string) {
	path = filepath.FromSlash(path)
	volume := filepath.VolumeName(path) // empty except on Windows
	path = path[len(volume):]
	names = strings.Split(path, separator)
	if !strings.HasPrefix(path, separator) {
		return current, names
	}
	if volume == "" {
		volume = filepath.VolumeName(current)
	}
	return volume + separator, names
}
