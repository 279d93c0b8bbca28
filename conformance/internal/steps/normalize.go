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
	maxSeen = 200 // characters

	// maxSearchedBytes keeps regular expressions away from results of megabytes.
	maxSearchedBytes = 256 << 10
)

// volatile lists what differs between two runs of one port, in the order in
// which it is replaced.
var volatile = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(\.\./)*\.\.\{\{dir\}\}`), "{{reldir}}"},
	{regexp.MustCompile(`(127\.0\.0\.1|localhost|\[::1\])(:|', )\d+`), "$1:{{port}}"},
	{regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)?`), "{{time}}"},
	{regexp.MustCompile(`\b(\d+h)?(\d+m)?\d+(\.\d+)? ?(ns|[µu]s|ms|s|secs?|(milli)?seconds?)\b`), "{{duration}}"},
	{regexp.MustCompile(`(?i)\b(pid|process)[ :=]+\d+`), "$1 {{pid}}"},
	{regexp.MustCompile(`(?i)\b(0x)?[0-9a-f]{8,40}(-[0-9a-f]{4,12})*\b`), "{{id}}"},
}

// normalize makes what was seen the same in every run and on every machine, and
// short enough for a list that people read.
func (w *World) normalize(seen string) string {
	seen = w.hideFolders(seen)
	if len(seen) <= maxSearchedBytes {
		for _, v := range volatile {
			seen = v.pattern.ReplaceAllString(seen, v.with)
		}
	}
	start := firstCharacters(seen, maxSeen)
	isCut := len(start) < len(seen)
	if !utf8.ValidString(start) {
		start = strconv.Quote(start) // JSON could not hold it
	}
	if isCut {
		digest := sha256.Sum256([]byte(seen))
		return fmt.Sprintf("%s… (%d bytes, digest %x)", start, len(seen), digest[:4])
	}
	return start
}

func (w *World) hideFolders(text string) string {
	// A diff names a path without its first slash.
	pairs := []string{
		w.hub.Command(), "{{probe}}",
		w.dir, "{{dir}}", w.dir[1:], "{{dir}}",
		w.root, "{{dir}}/..", w.root[1:], "{{dir}}/..",
	}
	text = strings.NewReplacer(pairs...).Replace(text)
	workingDir, err := realWorkingDir()
	if err == nil && workingDir != "/" && strings.Contains(text, workingDir) {
		// A short name such as /w must not be found in other words.
		asPath := regexp.MustCompile(`(^|[\s"'(=:])` + regexp.QuoteMeta(strings.ToValidUTF8(workingDir, "\ufffd")) + `($|[\s"'):/\\])`)
		text = asPath.ReplaceAllString(text, "$1{{cwd}}$2")
	}
	return text
}
