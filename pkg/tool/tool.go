// Package tool defines what a tool is, and the [Toolkit] that holds a set of
// them and runs a model's calls.
//
// A tool's failure is a [Result] with IsError set, meant for the model to
// read. It is never a Go error or a panic.
package tool

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"
)

// SourceBuiltin is the Source of the tools that this module provides.
const SourceBuiltin = "builtin"

// A Tool is something that a model can call.
type Tool struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	InputSchema map[string]any `json:"inputSchema"` // JSON Schema of the arguments; do not modify
	Source      string         `json:"source"`
	Hints       Hints          `json:"hints"`

	// Shell is the interpreter and its arguments, for a tool that runs commands.
	// Models do not see it.
	Shell []string `json:"-"`

	// Run does the work. It must be safe for concurrent use, and check its own
	// arguments. Call it through [Tool.Execute].
	Run func(ctx context.Context, args map[string]any) Result `json:"-"`
}

// Hints tell a host what a tool may do, so that it can decide when to ask for
// permission. Nothing enforces them, and models do not see them.
type Hints struct {
	ReadOnly    bool `json:"readOnly"`    // changes nothing outside the conversation
	Destructive bool `json:"destructive"` // may overwrite, delete or stop something
	OpenWorld   bool `json:"openWorld"`   // may reach beyond this machine
}

// A Result is the outcome of a call.
type Result struct {
	Output   string         `json:"output"` // for the model; valid UTF-8
	IsError  bool           `json:"isError"`
	Metadata map[string]any `json:"metadata,omitempty"` // for the host
	Parts    []Part         `json:"parts,omitempty"`
}

// A Part is media that accompanies a result.
type Part struct {
	Type     string `json:"type"` // "image", "audio" or "file"
	MimeType string `json:"mimeType"`
	Data     string `json:"data"`           // base64
	Name     string `json:"name,omitempty"` // of a file
}

// Execute runs the tool. A panic becomes an error result, and each invalid
// byte of the output becomes U+FFFD.
func (t Tool) Execute(ctx context.Context, args map[string]any) (res Result) {
	defer func() {
		if cause := recover(); cause != nil {
			res = failure("%s: internal error: %v", t.Name, cause)
		}
		if !utf8.ValidString(res.Output) {
			res.Output = strings.Map(func(r rune) rune { return r }, res.Output)
		}
	}()
	return t.Run(ctx, args)
}

func failure(format string, args ...any) Result {
	return Result{Output: fmt.Sprintf(format, args...), IsError: true}
}
