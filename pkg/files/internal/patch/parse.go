package patch

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

const (
	beginMarker = "*** Begin Patch"
	endMarker   = "*** End Patch"
	eofMarker   = "*** End of File"
	moveMarker  = "*** Move to: "
	hunkMarker  = "@@"
)

var (
	// fileHeader captures an operation's kind and its path.
	fileHeader = regexp.MustCompile(`^\*\*\* (Add|Update|Delete) File: \s*(\S.*?)\s*$`)

	// unifiedRanges matches what a unified diff has after "@@", as "-1,2 +1,3 @@".
	unifiedRanges = regexp.MustCompile(`^-\d+(,\d+)? \+\d+(,\d+)?( @@|$)`)
)

// Parse reads a patch. Its errors are the tool's own messages.
func Parse(patch string) ([]Operation, error) {
	if len(patch) > limits.FileBytes {
		return nil, fmt.Errorf("the patch is too large: %d bytes, and the limit is %d MiB; split it", len(patch), limits.FileBytes>>20)
	}
	lines, err := linesAfterBegin(patch)
	if err != nil {
		return nil, err
	}

	var operations []Operation
	for len(lines) > 0 && !isMarker(lines[0], endMarker) {
		if isBlank(lines[0]) {
			lines = lines[1:]
			continue
		}
		header := lines[0]
		body := untilNextOperation(lines[1:])
		op, err := parseOperation(header, body)
		if err != nil {
			return nil, err
		}
		operations = append(operations, op)
		lines = lines[1+len(body):]
	}

	if len(lines) == 0 {
		return nil, tools.ApplyPatchMissingEnd().Err()
	}
	// A second patch after the first must not be dropped in silence.
	if err := expectBlank(lines[1:]); err != nil {
		return nil, err
	}
	return operations, nil
}

// linesAfterBegin checks the first line of a patch, and returns the others.
func linesAfterBegin(patch string) ([]string, error) {
	patch = strings.TrimLeft(patch, text.BOM+" \t\r\n")
	first, rest, _ := strings.Cut(patch, "\n")
	if strings.TrimSpace(first) != beginMarker {
		return nil, tools.ApplyPatchMissingBegin().Err()
	}
	// If the first line ends in CRLF, those are the patch's own line breaks.
	// Otherwise a carriage return belongs to the text of its line.
	if strings.HasSuffix(first, "\r") {
		rest = strings.ReplaceAll(rest, "\r\n", "\n")
	}
	return strings.Split(rest, "\n"), nil
}

// untilNextOperation returns the lines before the next file's header, or before
// the end of the patch.
func untilNextOperation(lines []string) []string {
	end := slices.IndexFunc(lines, func(line string) bool {
		return isMarker(line, endMarker) || isFileHeader(line)
	})
	if end < 0 {
		return lines
	}
	return lines[:end]
}

func parseOperation(header string, body []string) (Operation, error) {
	match := fileHeader.FindStringSubmatch(header)
	if match == nil {
		return Operation{}, unexpected(header)
	}
	op := Operation{Kind: Kind(match[1]), Path: match[2]}

	var err error
	switch op.Kind {
	case Add:
		op.Content, err = parseContent(body)
	case Delete:
		err = expectBlank(body)
	case Update:
		op.MoveTo, body = cutMove(body)
		op.Hunks, err = parseHunks(body)
	}
	return op, err
}

// parseContent reads the lines of a new file. An empty one may lack its "+".
func parseContent(lines []string) (string, error) {
	content := make([]string, len(lines))
	for i, line := range lines {
		if line != "" && Mark(line[0]) != Added {
			return "", unexpected(line)
		}
		content[i] = strings.TrimPrefix(line, "+")
	}
	return strings.Join(content, "\n"), nil
}

// cutMove takes "*** Move to: path" off the start of lines, if it is there.
func cutMove(lines []string) (path string, rest []string) {
	if len(lines) == 0 {
		return "", lines
	}
	path, isMove := strings.CutPrefix(lines[0], moveMarker)
	if !isMove || isBlank(path) {
		return "", lines
	}
	return strings.TrimSpace(path), lines[1:]
}

func parseHunks(lines []string) ([]Hunk, error) {
	var hunks []Hunk
	inHunk := false // whether the last of hunks takes more lines
	for _, line := range lines {
		if heading, ok := strings.CutPrefix(line, hunkMarker); ok {
			hunks = append(hunks, Hunk{Anchor: parseAnchor(heading)})
			inHunk = true
			continue
		}
		if !inHunk {
			if line == "" {
				continue
			}
			// A hunk may start without "@@".
			hunks = append(hunks, Hunk{})
			inHunk = true
		}

		hunk := &hunks[len(hunks)-1]
		if isMarker(line, eofMarker) {
			hunk.AtEnd = true
			inHunk = false
			continue
		}
		parsed, err := parseHunkLine(line)
		if err != nil {
			return nil, err
		}
		hunk.Lines = append(hunk.Lines, parsed)
	}
	return hunks, nil
}

// parseAnchor takes what follows the "@@" of a hunk.
func parseAnchor(heading string) string {
	heading = strings.TrimSpace(heading)
	// After its ranges, a unified diff has a guess at the enclosing function. That
	// is no line to look for.
	if unifiedRanges.MatchString(heading) {
		return ""
	}
	return strings.TrimSpace(strings.TrimSuffix(heading, hunkMarker))
}

func parseHunkLine(line string) (Line, error) {
	if line == "" {
		return Line{Mark: Unmarked}, nil
	}
	switch mark := Mark(line[0]); mark {
	case Context, Removed, Added:
		return Line{Mark: mark, Text: line[1:]}, nil
	default:
		return Line{}, unexpected(line)
	}
}

func isFileHeader(line string) bool {
	// The first check only spares most lines the slower second one.
	return strings.HasPrefix(line, "***") && fileHeader.MatchString(line)
}

// isMarker reports whether line is marker, with nothing but spaces after it.
func isMarker(line, marker string) bool {
	return strings.TrimRight(line, " \t\r") == marker
}

func isBlank(line string) bool {
	return strings.TrimSpace(line) == ""
}

func expectBlank(lines []string) error {
	for _, line := range lines {
		if !isBlank(line) {
			return unexpected(line)
		}
	}
	return nil
}

func unexpected(line string) error {
	return tools.ApplyPatchUnexpectedLine(line).Err()
}
