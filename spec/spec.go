// Package spec holds the specification of the built-in tools and its loader.
//
// A spec is a folder of JSON files; docs/spec.md describes the format. The
// generator turns it into Go, and the conformance runner checks every result
// of every port against it.
//
// [Load] parses each file into a tree that remembers its lines, replaces every
// $ref by its target, and reads the trees into a [Spec]. It does not stop at the
// first fault, so an author sees all [Problems] at once. [Spec.CheckResult] then
// tells whether a tool's result is one that the spec allows.
package spec

import (
	"embed"
	"io/fs"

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
	Flags        []Flag   // the options as a command line spells them
	Switches     []string // the options and extensions that add tools or arguments
	Capabilities []Capability
	Requirements []Requirement
	Limits       []Limit

	// Documents holds each file by its path, decoded, with every $ref inlined.
	Documents map[string]any

	protocol map[string]*jsonschema.Schema // the protocol's definitions, compiled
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

	// Descriptions are what a host may show a model in place of the tool's or an
	// argument's usual description.
	Descriptions []Description

	order    float64
	metadata *jsonschema.Schema // Metadata, compiled for the validator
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
