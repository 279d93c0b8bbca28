// Package patch parses the patches of apply_patch, and applies hunks to text.
package patch

import (
	"fmt"
	"regexp"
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
)

// A Kind says what an operation does to its file.
type Kind string

// The kinds, as a patch spells them.
const (
	Add    Kind = "Add"
	Update Kind = "Update"
	Delete Kind = "Delete"
)

// An Operation is the part of a patch about one file.
type Operation struct {
	Kind    Kind
	Path    string
	Content string // of an Add
	MoveTo  string // of an Update
	Hunks   []Hunk // likewise
}

// A Hunk is one change within a file.
type Hunk struct {
	Anchor string // names a line after which the change lies
	Lines  []Line
	AtEnd  bool // the lines must be the file's last
}

// A Line is a line of a hunk.
type Line struct {
	Mark byte // ' ', '-', '+', or 0 for an empty line, which may be context or only spacing
	Text string
}

var (
	fileHeader = regexp.MustCompile(`^\*\*\* (Add|Update|Delete) File: \s*(\S.*?)\s*$`)
	// What follows the ranges of a unified diff is a guess at the enclosing
	// function, not a line to look for.
	unifiedRanges = regexp.MustCompile(`^-\d+(,\d+)? \+\d+(,\d+)?( @@|$)`)
)

// Parse reads a patch. Its errors are the tool's own messages.
func Parse(patch string) ([]Operation, error) {
	if len(patch) > limits.FileBytes {
		return nil, fmt.Errorf("the patch is too large: %d bytes, and the limit is %d MiB; split it", len(patch), limits.FileBytes>>20)
	}
	first, rest, _ := strings.Cut(strings.TrimLeft(patch, text.BOM+" \t\r\n"), "\n")
	if strings.TrimSpace(first) != beginMarker {
		return nil, tools.ApplyPatchMissingBegin().Err()
	}
	if strings.HasSuffix(first, "\r") {
		rest = strings.ReplaceAll(rest, "\r\n", "\n")
	}
	var operations []Operation
	lines := strings.Split(rest, "\n")
	for len(lines) > 0 && !isEnd(lines[0]) {
		line := lines[0]
		if lines = lines[1:]; isBlank(line) {
			continue
		}
		header := fileHeader.FindStringSubmatch(line)
		if header == nil {
			return nil, unexpected(line)
		}
		end := 0
		for end < len(lines) && !isEnd(lines[end]) && !isHeader(lines[end]) {
			end++
		}
		op := Operation{Kind: Kind(header[1]), Path: header[2]}
		if err := op.parseBody(lines[:end]); err != nil {
			return nil, err
		}
		operations, lines = append(operations, op), lines[end:]
	}
	if len(lines) == 0 {
		return nil, tools.ApplyPatchMissingEnd().Err()
	}
	return operations, onlyBlank(lines[1:]) // a second patch must not be dropped in silence
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
func isEnd(line string) bool   { return strings.TrimRight(line, " \t\r") == endMarker }
func isHeader(line string) bool {
	return strings.HasPrefix(line, "***") && fileHeader.MatchString(line)
}

func unexpected(line string) error { return tools.ApplyPatchUnexpectedLine(line).Err() }

func onlyBlank(lines []string) error {
	for _, line := range lines {
		if !isBlank(line) {
			return unexpected(line)
		}
	}
	return nil
}

func (op *Operation) parseBody(lines []string) error {
	switch op.Kind {
	case Delete:
		return onlyBlank(lines)
	case Update:
		return op.parseHunks(lines)
	}
	content := make([]string, len(lines))
	for i, line := range lines {
		var marked bool
		if content[i], marked = strings.CutPrefix(line, "+"); !marked && line != "" {
			return unexpected(line)
		}
	}
	op.Content = strings.Join(content, "\n")
	return nil
}

func (op *Operation) parseHunks(lines []string) error {
	if len(lines) > 0 && strings.HasPrefix(lines[0], moveMarker) && !isBlank(lines[0][len(moveMarker):]) {
		op.MoveTo, lines = strings.TrimSpace(lines[0][len(moveMarker):]), lines[1:]
	}
	var hunk *Hunk
	for _, line := range lines {
		anchor, starts := strings.CutPrefix(line, "@@")
		if hunk == nil && line == "" {
			continue
		}
		if starts || hunk == nil {
			op.Hunks = append(op.Hunks, Hunk{})
			hunk = &op.Hunks[len(op.Hunks)-1]
		}
		switch {
		case starts:
			if anchor = strings.TrimSpace(anchor); !unifiedRanges.MatchString(anchor) {
				hunk.Anchor = strings.TrimSpace(strings.TrimSuffix(anchor, "@@"))
			}
		case strings.TrimRight(line, " \t\r") == eofMarker:
			hunk.AtEnd, hunk = true, nil
		case line == "":
			hunk.Lines = append(hunk.Lines, Line{})
		case strings.ContainsAny(line[:1], " -+"):
			hunk.Lines = append(hunk.Lines, Line{line[0], line[1:]})
		default:
			return unexpected(line)
		}
	}
	return nil
}
