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

var versionControlFolders = []string{".git", ".hg", ".svn"}

// gherkinStart matches a text that begins a feature, after any blank lines,
// comments and tags.
var gherkinStart = regexp.MustCompile(`\A(\s|[#@].*\n)*(Feature:|#\s*language\s*:)`)

// visit loads a file, or all that is below a folder. It follows links. It
// returns an error only for what ends the whole walk.
func (l *loader) visit(name string) error {
	l.entryCount++
	if l.isOverALimit() {
		return fmt.Errorf("too large: the limits are %d feature files, %d scenarios and %d entries",
			maxFiles, maxScenarios, maxEntries)
	}
	info, err := fs.Stat(l.fsys, name)
	if err != nil {
		l.failToRead(name, err)
		return nil
	}
	if info.IsDir() {
		return l.visitFolder(name, info)
	}
	l.visitFile(name)
	return nil
}

func (l *loader) isOverALimit() bool {
	return l.entryCount > maxEntries ||
		len(l.suite.Sources) > maxFiles ||
		len(l.suite.Scenarios) > maxScenarios
}

func (l *loader) failToRead(name string, cause error) {
	if isHidden(name) {
		return // editors keep their locks as hidden links that lead nowhere
	}
	if target, err := fs.ReadLink(l.fsys, name); err == nil {
		l.fail(name, noLine, "the link to %s cannot be followed: %v", target, cause)
		return
	}
	l.fail(name, noLine, "%v", cause)
}

func (l *loader) visitFolder(name string, info fs.FileInfo) error {
	if slices.Contains(versionControlFolders, path.Base(name)) {
		return nil
	}
	key := folderKey{modified: info.ModTime().UnixNano(), hidden: isHidden(name)}
	for _, earlier := range l.visited[key] {
		if os.SameFile(info, earlier) {
			return nil // a link has led here a second time
		}
	}
	l.visited[key] = append(l.visited[key], info)

	entries, err := fs.ReadDir(l.fsys, name)
	if err != nil {
		l.failToRead(name, err)
	}
	for _, entry := range entries {
		if err := l.visit(path.Join(name, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// A folderKey groups the visited folders, so that a new one is compared with
// only a few of them.
type folderKey struct {
	modified int64

	// Nothing runs below a hidden name. If a link with a visible name leads to
	// the same folder, that must be visited again.
	hidden bool
}

// visitFile loads a feature file, and reports any other file that looks as if
// it was meant to run.
func (l *loader) visitFile(name string) {
	if isHidden(name) {
		if l.holdsGherkin(name) {
			l.doubt(name, noLine, "it holds Gherkin, but is hidden and so is not run")
		}
		return
	}
	extension := strings.ToLower(path.Ext(name))
	if extension == ".feature" {
		l.loadFile(name)
		return
	}
	if strings.HasSuffix(strings.ToLower(name), ".feature.md") {
		l.fail(name, noLine, "Gherkin in Markdown is not run; write it as a .feature file")
		return
	}
	if !l.holdsGherkin(name) {
		return
	}
	const wrongName = "it holds Gherkin, but only a name that ends in .feature is run"
	if isLikelyAccident(extension) {
		l.fail(name, noLine, wrongName)
	} else {
		l.doubt(name, noLine, wrongName)
	}
}

// isLikelyAccident tells a wrong extension from one that keeps a file from
// running on purpose, as in a.feature.off.
func isLikelyAccident(extension string) bool {
	// An editor's backup, such as a.feature~.
	if strings.HasSuffix(extension, "~") || strings.HasSuffix(extension, "#") {
		return false
	}
	// The extension was forgotten, or an editor added its own.
	if extension == "" || extension == ".txt" {
		return true
	}
	return words.Resembles(extension, ".feature")
}

func (l *loader) holdsGherkin(name string) bool {
	text, err := readText(l.fsys, name)
	return err == nil && gherkinStart.Match(text)
}

// isHidden reports whether any part of a path starts with a dot.
func isHidden(name string) bool {
	if name == "." {
		return false
	}
	return strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
}
