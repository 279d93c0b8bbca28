package generate

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Files are the generated files of one folder.
type Files struct {
	sources map[string][]byte // by name
	backEnd backEnd
}

// Stale returns the names of the files in dir that [Files.Write] would add,
// change or remove, sorted.
func (f *Files) Stale(dir string) ([]string, error) {
	stale, err := f.leftovers(dir)
	if err != nil {
		return nil, err
	}
	for name, source := range f.sources {
		onDisk, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if !bytes.Equal(onDisk, source) {
			stale = append(stale, name)
		}
	}
	slices.Sort(stale)
	return stale, nil
}

// Write puts the files into dir, which it makes if need be. It removes files
// that it wrote for an earlier spec, and leaves all others alone.
func (f *Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	leftovers, err := f.leftovers(dir)
	if err != nil {
		return err
	}
	for _, name := range leftovers {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for name, source := range f.sources {
		if err := os.WriteFile(filepath.Join(dir, name), source, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// leftovers returns the names of the generated files in dir that are not among f.
func (f *Files) leftovers(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if _, isCurrent := f.sources[entry.Name()]; isCurrent || !entry.Type().IsRegular() {
			continue
		}
		source, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		if f.backEnd.made(entry.Name(), source) {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}
