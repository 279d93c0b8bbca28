// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// SearchHit is the type that the spec defines as "searchHit".
//
// One result of a web search.
type SearchHit struct {
	// The page's title.
	Title string `json:"title"`
	// The page's address.
	URL string `json:"url"`
	// An excerpt.
	Snippet *string `json:"snippet,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeSearchHit(value any, path string) (v SearchHit, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Title = decode.Required(o, "title", decode.String)
	v.URL = decode.Required(o, "url", decode.String)
	v.Snippet = decode.Optional(o, "snippet", decode.String)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v SearchHit) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["title"] = v.Title
	m["url"] = v.URL
	if v.Snippet != nil {
		m["snippet"] = *v.Snippet
	}
	return m
}

// Extension is the type that the spec defines as "extension".
//
// An opt-in addition to the shell tools.
type Extension string

// These are the values of [Extension].
const (
	ExtensionWait           Extension = "wait"
	ExtensionList           Extension = "list"
	ExtensionStdin          Extension = "stdin"
	ExtensionAutoBackground Extension = "autoBackground"
	ExtensionPlain          Extension = "plain"
)

var decodeExtension = decode.Enum(ExtensionWait, ExtensionList, ExtensionStdin, ExtensionAutoBackground, ExtensionPlain)

// Required returns an error that any tool may give, with this text:
//
//	"{tool}: {field} is required"
//
// A required argument is missing, null, or empty where it may not be.
func Required(toolName string, field string) error {
	return tool.Failure(toolName + ": " + field + " is required")
}

// WrongValue returns an error that any tool may give, with this text:
//
//	"{tool}: {field} must be {accepted}"
//
// An argument has the wrong type, or lies outside its enum or bounds.
func WrongValue(toolName string, field string, accepted string) error {
	return tool.Failure(toolName + ": " + field + " must be " + accepted)
}

// UnknownArgument returns an error that any tool may give, with this text:
//
//	"{tool}: unknown argument \"{field}\"; accepted: {accepted}"
//
// The schema has no such argument.
func UnknownArgument(toolName string, field string, accepted string) error {
	return tool.Failure(toolName + ": unknown argument \"" + field + "\"; accepted: " + accepted)
}

// OutsideBaseDir returns an error that any tool may give, with this text:
//
//	"{tool}: {path} resolves outside baseDir {base}"
//
// Confinement refuses the path.
func OutsideBaseDir(toolName string, path string, base string) error {
	return tool.Failure(toolName + ": " + path + " resolves outside baseDir " + base)
}

// Failed returns an error that any tool may give, with this text:
//
//	"{tool}: {cause}"
//
// Any other failure, often in the operating system's words.
func Failed(toolName string, cause string) error {
	return tool.Failure(toolName + ": " + cause)
}

// FileChangeStatus is the type of [FileChange.Status].
//
// The kind of change.
type FileChangeStatus string

// These are the values of [FileChangeStatus].
const (
	FileChangeStatusAdded    FileChangeStatus = "added"
	FileChangeStatusModified FileChangeStatus = "modified"
	FileChangeStatusDeleted  FileChangeStatus = "deleted"
)

var decodeFileChangeStatus = decode.Enum(FileChangeStatusAdded, FileChangeStatusModified, FileChangeStatusDeleted)

// FileChange is the type that the spec defines as "fileChange".
//
// What happened to one file.
type FileChange struct {
	// The path, relative to baseDir. Without one, a relative path stays as it was
	// given.
	Path string `json:"path"`
	// The kind of change.
	Status FileChangeStatus `json:"status"`
	// Lines added. Gaining or losing the final newline does not change a line.
	Additions int `json:"additions"`
	// Lines removed.
	Deletions int `json:"deletions"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeFileChange(value any, path string) (v FileChange, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Path = decode.Required(o, "path", decode.String)
	v.Status = decode.Required(o, "status", decodeFileChangeStatus)
	v.Additions = decode.Required(o, "additions", decode.Integer(0, decode.Unbounded))
	v.Deletions = decode.Required(o, "deletions", decode.Integer(0, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v FileChange) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["path"] = v.Path
	m["status"] = encodeEnum[FileChangeStatus](v.Status)
	m["additions"] = v.Additions
	m["deletions"] = v.Deletions
	return m
}

// Question is the type that the spec defines as "question".
//
// One question.
type Question struct {
	// The question, in full.
	Question string `json:"question"`
	// A short label for it.
	Header *string `json:"header,omitzero"`
	// Answers to choose from.
	Options []string `json:"options,omitzero"`
	// Whether several options may be chosen.
	Multiple *bool `json:"multiple,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeQuestion(value any, path string) (v Question, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Question = decode.Required(o, "question", decode.String)
	v.Header = decode.Optional(o, "header", decode.String)
	v.Options = decode.OrZero(o, "options", decode.Slice(decode.String))
	v.Multiple = decode.Optional(o, "multiple", decode.Bool)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v Question) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["question"] = v.Question
	if v.Header != nil {
		m["header"] = *v.Header
	}
	if v.Options != nil {
		m["options"] = encodeSlice(encodeScalar[string])(v.Options)
	}
	if v.Multiple != nil {
		m["multiple"] = *v.Multiple
	}
	return m
}

// Todo is the type that the spec defines as "todo".
//
// One item.
type Todo struct {
	// Identifies the item.
	ID string `json:"id"`
	// What is to be done.
	Text string `json:"text"`
	// Whether it is done.
	Completed bool `json:"completed"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeTodo(value any, path string) (v Todo, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	v.Text = decode.Required(o, "text", decode.String)
	v.Completed = decode.Required(o, "completed", decode.Bool)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v Todo) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["id"] = v.ID
	m["text"] = v.Text
	m["completed"] = v.Completed
	return m
}

// ShellStatus is the type that the spec defines as "shellStatus".
//
// Whether the job runs, was stopped by kill_shell or the registry, or ended
// by itself.
type ShellStatus string

// These are the values of [ShellStatus].
const (
	ShellStatusRunning ShellStatus = "running"
	ShellStatusKilled  ShellStatus = "killed"
	ShellStatusExited  ShellStatus = "exited"
)

var decodeShellStatus = decode.Enum(ShellStatusRunning, ShellStatusKilled, ShellStatusExited)
