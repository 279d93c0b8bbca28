package steps

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxSeenCharacters = 200

	// maxSearchedBytes keeps regular expressions away from results of megabytes.
	maxSearchedBytes = 256 << 10

	// shownDigestBytes is enough to tell two long texts apart.
	shownDigestBytes = 4
)

// varyingParts lists what differs between two runs of one port, in the order in
// which it is replaced.
var varyingParts = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{ // what hideFolders leaves of a relative path to the scenario's folder
		pattern:     regexp.MustCompile(`(\.\./)*\.\.\{\{dir\}\}`),
		replacement: relDirPlaceholder,
	},
	{ // 127.0.0.1:8080, or as Python prints it: 127.0.0.1', 8080
		pattern:     regexp.MustCompile(`(127\.0\.0\.1|localhost|\[::1\])(:|', )\d+`),
		replacement: "$1:{{port}}",
	},
	{ // 2026-01-02T03:04:05.678Z
		pattern:     regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)?`),
		replacement: "{{time}}",
	},
	{ // 1m2.5s, 30 ms, 2 seconds
		pattern:     regexp.MustCompile(`\b(\d+h)?(\d+m)?\d+(\.\d+)? ?(ns|[µu]s|ms|s|secs?|(milli)?seconds?)\b`),
		replacement: "{{duration}}",
	},
	{ // pid=123, Process 123
		pattern:     regexp.MustCompile(`(?i)\b(pid|process)[ :=]+\d+`),
		replacement: "$1 {{pid}}",
	},
	{ // an address, a hash or a UUID
		pattern:     regexp.MustCompile(`(?i)\b(0x)?[0-9a-f]{8,40}(-[0-9a-f]{4,12})*\b`),
		replacement: "{{id}}",
	},
}

// normalize makes what was seen the same in every run and on every machine, and
// short enough for a list that people read.
func (w *World) normalize(seen string) string {
	seen = w.hideFolders(seen)
	seen = hideWorkingDir(seen)
	seen = hideVaryingParts(seen)
	return shorten(seen)
}

func (w *World) hideFolders(text string) string {
	const besideDir = dirPlaceholder + "/.."
	// A diff names a path without its first slash.
	dirInDiff := w.dir[1:]
	rootInDiff := w.root[1:]
	return strings.NewReplacer(
		w.hub.Command(), probePlaceholder,
		w.dir, dirPlaceholder,
		dirInDiff, dirPlaceholder,
		w.root, besideDir,
		rootInDiff, besideDir,
	).Replace(text)
}

func hideWorkingDir(text string) string {
	workingDir, err := realWorkingDir()
	if err != nil || workingDir == "/" {
		return text
	}
	if !strings.Contains(text, workingDir) {
		return text // which spares a long text the regular expression
	}
	// A short name such as /w must not be found in other words.
	const (
		beforePath = `(^|[\s"'(=:])`
		afterPath  = `($|[\s"'):/\\])`
	)
	literal := regexp.QuoteMeta(strings.ToValidUTF8(workingDir, "\ufffd"))
	asPath := regexp.MustCompile(beforePath + literal + afterPath)
	return asPath.ReplaceAllString(text, "$1{{cwd}}$2")
}

func hideVaryingParts(text string) string {
	if len(text) > maxSearchedBytes {
		return text
	}
	for _, part := range varyingParts {
		text = part.pattern.ReplaceAllString(text, part.replacement)
	}
	return text
}

// shorten gives the start of a long text, and a digest of all of it.
func shorten(text string) string {
	start := firstCharacters(text, maxSeenCharacters)
	isCut := len(start) < len(text)
	if !utf8.ValidString(start) {
		start = strconv.Quote(start) // JSON could not hold it
	}
	if !isCut {
		return start
	}
	digest := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%s… (%d bytes, digest %x)", start, len(text), digest[:shownDigestBytes])
}
