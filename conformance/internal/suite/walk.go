package suite

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
)

const maxEntries = 1_000_000

// A walk visits every file below a folder, and follows links.
type walk struct {
	*Suite
	fsys    fs.FS
	entries int
	visited map[folderKey][]fs.FileInfo
}

// A folderKey narrows the search for a folder among those that were visited. A
// hidden visit runs nothing, so it does not stand for an open one through a link.
type folderKey struct {
	changed int64
	hidden  bool
}

var (
	versionControl = []string{".git", ".hg", ".svn"}

	// gherkinStart fits a text whose first line that counts begins a feature.
	gherkinStart = regexp.MustCompile(`\A(\s|[#@].*\n)*(Feature:|#\s*language\s*:)`)
)

// visit returns an error only for what ends the whole walk.
func (w *walk) visit(name string) error {
	w.entries++
	if w.entries > maxEntries || len(w.Sources) > maxFiles || len(w.Scenarios) > maxScenarios {
		return fmt.Errorf("too large: the limits are %d feature files, %d scenarios and %d entries", maxFiles, maxScenarios, maxEntries)
	}
	info, err := fs.Stat(w.fsys, name)
	switch {
	case err != nil:
		w.cannotRead(name, err)
	case info.IsDir():
		return w.visitFolder(name, info)
	default:
		w.visitFile(name)
	}
	return nil
}

func (w *walk) cannotRead(name string, err error) {
	if isHidden(name) {
		return // editors keep their locks as hidden links that lead nowhere
	}
	if target, notLink := fs.ReadLink(w.fsys, name); notLink == nil {
		w.fail(name, 0, "the link to %s cannot be followed: %v", target, err)
		return
	}
	w.fail(name, 0, "%v", err)
}

func (w *walk) visitFolder(name string, info fs.FileInfo) error {
	if slices.Contains(versionControl, path.Base(name)) {
		return nil
	}
	key := folderKey{info.ModTime().UnixNano(), isHidden(name)}
	if slices.ContainsFunc(w.visited[key], func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil // a link has led here twice
	}
	w.visited[key] = append(w.visited[key], info)
	entries, err := fs.ReadDir(w.fsys, name)
	if err != nil {
		w.cannotRead(name, err)
	}
	for _, entry := range entries {
		if err := w.visit(path.Join(name, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) visitFile(name string) {
	extension := strings.ToLower(path.Ext(name))
	innerExtension := strings.ToLower(path.Ext(strings.TrimSuffix(name, path.Ext(name))))
	switch {
	case isHidden(name):
		if w.holdsGherkin(name) {
			w.doubt(name, 0, "it holds Gherkin, but is hidden and so is not run")
		}
	case extension == ".feature":
		w.readFile(w.fsys, name)
	case innerExtension == ".feature" && extension == ".md":
		w.fail(name, 0, "Gherkin in Markdown is not run; write it as a .feature file")
	case !w.holdsGherkin(name):
	case isSlipOfTheName(extension):
		w.fail(name, 0, "it holds Gherkin, but only a name that ends in .feature is run")
	default:
		w.doubt(name, 0, "it holds Gherkin, but only a name that ends in .feature is run")
	}
}

// isSlipOfTheName tells an accident from a name such as a.feature.off or
// a.feature~, which keeps a file from running on purpose.
func isSlipOfTheName(extension string) bool {
	isBackup := strings.HasSuffix(extension, "~") || strings.HasSuffix(extension, "#")
	return !isBackup && (extension == "" || extension == ".txt" || words.Resembles(extension, ".feature"))
}

func (w *walk) holdsGherkin(name string) bool {
	text, err := readText(w.fsys, name)
	return err == nil && gherkinStart.Match(text)
}

func isHidden(name string) bool {
	return name != "." && (strings.HasPrefix(name, ".") || strings.Contains(name, "/."))
}
