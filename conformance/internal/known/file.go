package known

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/spec"
)

// currentFormat added the capabilities, the shared reasons and the pins. A list
// of format 1 is one of format 2 without them.
const currentFormat = 2

const (
	maxFileBytes = 1 << 20 // as for [spec.ReadObject]

	outlinePrefix     = "@id:"
	requirementPrefix = "@req:"
)

type file struct {
	Format       int      `json:"format"`
	Capabilities []string `json:"capabilities,omitzero"`

	// Reasons holds those that several entries share, by the tag of their outline
	// or requirement.
	Reasons map[string]string `json:"reasons,omitempty"`

	Deviations []*entry `json:"deviations"`
}

func readFile(dir, name string) (f file, err error) {
	object, err := spec.ReadObject(os.DirFS(dir), name)
	if err != nil {
		return f, err
	}
	data, _ := json.Marshal(object) // it came from JSON
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&f)
	if f.Format > currentFormat {
		return f, fmt.Errorf("format %d is newer than this version reads (%d); upgrade toolparity", f.Format, currentFormat)
	}
	if err != nil || f.Format < 1 {
		return f, errors.Join(fmt.Errorf(`expected {"format": %d, "deviations": [{"id": …, "reason": …}]}`, currentFormat), err)
	}
	return f, f.check()
}

func (f file) check() error {
	for tag, reason := range f.Reasons {
		if !strings.HasPrefix(tag, outlinePrefix) && !strings.HasPrefix(tag, requirementPrefix) {
			return fmt.Errorf("a shared reason belongs to %sOUTLINE or %sREQUIREMENT, not to %q", outlinePrefix, requirementPrefix, tag)
		}
		if strings.TrimSpace(reason) == "" {
			return fmt.Errorf("the reason of %s is empty", tag)
		}
	}
	seen := map[string]bool{}
	for i, e := range f.Deviations {
		if e == nil || e.ID == "" {
			return fmt.Errorf("entry %d needs an id and a reason", i+1)
		}
		if seen[e.ID] {
			return fmt.Errorf("%s is listed twice", e.ID)
		}
		seen[e.ID] = true
		for _, kind := range e.kinds() {
			if !slices.Contains(fault.Verdicts(), kind) {
				return fmt.Errorf("%s has the kind %q, which is none of %v", e.ID, kind, fault.Verdicts())
			}
		}
	}
	return nil
}

func (f file) write(path string) error {
	slices.SortFunc(f.Deviations, func(a, b *entry) int { return cmp.Compare(a.ID, b.ID) })
	f.Format, f.Deviations = currentFormat, append([]*entry{}, f.Deviations...)
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return err
	}
	if out.Len() > maxFileBytes {
		return fmt.Errorf("%s would have %d bytes, and the limit is %d; record one tier or fewer scenarios", path, out.Len(), maxFileBytes)
	}
	return replace(path, out.Bytes())
}

// replace never leaves the file half written, because its reasons are people's
// work. It keeps the file's mode, and writes through a link.
func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	path, err := realPath(path)
	if err != nil {
		return err
	}
	draft := fmt.Sprintf("%s.%d.new", path, os.Getpid())
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(draft, path)
}

// realPath follows links, also one to a file that does not exist yet.
func realPath(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	target, err := os.Readlink(path)
	if isLink := err == nil; !isLink {
		return path, nil
	}
	if !filepath.IsAbs(target) {
		// Joining would clean a "..", which is wrong if the folder is a link too.
		target = filepath.Dir(path) + string(filepath.Separator) + target
	}
	return realPath(target)
}
