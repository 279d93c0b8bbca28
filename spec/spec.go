// Package spec holds the specification of the built-in tools and its loader.
//
// A spec is a folder of JSON files; docs/spec.md describes the format. The
// generator turns it into Go, and the conformance runner checks every result
// of every port against it.
package spec

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

//go:embed *.json tools/*.json
var embedded embed.FS

// FS returns the spec that this module implements.
func FS() fs.FS { return embedded }

// A Spec is a loaded spec folder. It is safe for concurrent reading.
type Spec struct {
	Format       int        // the version of the folder's format
	Tools        []*Tool    // in the order in which a toolkit offers them
	Messages     []*Message // those that any tool may give
	Options      *Schema
	Switches     []string // the options and extensions that add tools or arguments
	Capabilities []Capability
	Requirements []Requirement
	Limits       []Limit

	// Documents holds each file by its path, decoded, with every $ref inlined.
	Documents map[string]any

	protocol map[string]*jsonschema.Schema
}

// Tool returns the tool of that name, or nil.
func (s *Spec) Tool(name string) *Tool {
	for _, t := range s.Tools {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Capability returns the capability of that name, and whether there is one.
func (s *Spec) Capability(name string) (Capability, bool) {
	for _, c := range s.Capabilities {
		if c.Name == name {
			return c, true
		}
	}
	return Capability{}, false
}

// A Tool is the specification of one tool.
type Tool struct {
	Name        string
	Description string
	Needs       string          // the capability of a port that has this tool
	When        string          // the switch that adds it; empty if it is on by default
	Hints       map[string]bool // by their names in the protocol
	Input       *Schema
	Metadata    *Schema
	Messages    []*Message
	Pos         Pos

	order    float64
	metadata *jsonschema.Schema
}

// A Capability is something that a port may declare and a scenario may need.
type Capability struct {
	Name        string
	Description string

	// Allowance is true if a port that declares it may do less, and not more.
	Allowance bool
}

// A Requirement is one numbered rule of the contract.
type Requirement struct {
	ID   string
	Tier Tier
	Text string
	Pos  Pos

	// Source says where a core rule comes from: a section of toolnexus's spec,
	// or the ports that agree on it.
	Source string
}

// A Limit is a number at which the behaviour of a tool changes.
type Limit struct {
	Name        string
	Value       int
	Description string
	Pos         Pos
}

// A Tier says which ports a requirement binds.
type Tier string

// The tiers.
const (
	Core      Tier = "core"      // every port
	Strict    Tier = "strict"    // this module's port; others are measured
	Extension Tier = "extension" // ports that declare the extension
)

// Tiers lists the tiers, the most binding first.
func Tiers() []Tier { return []Tier{Core, Strict, Extension} }

// A Pos is a place in a file.
type Pos struct {
	File    string
	Line    int
	Pointer string // JSON pointer, where the file is JSON
}

// A Problem is one thing that is wrong with a file.
type Problem struct {
	Pos
	Text string

	// Unsupported marks a keyword or form that this version does not know, as
	// opposed to a file that cannot be understood at all.
	Unsupported bool
}

// String gives the problem as "file:line: what is wrong".
func (p Problem) String() string {
	text := fmt.Sprintf("%s:%d: %s", p.File, max(p.Line, 1), p.Text)
	if p.Pointer != "" {
		text += " (at " + p.Pointer + ")"
	}
	return text
}

// Problems is the error that lists everything wrong with a folder.
type Problems []Problem

// Error gives one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
