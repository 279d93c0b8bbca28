// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// SearchHit is an object of the spec. One result of a web search.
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

// Extension is an enum of the spec. An opt-in addition to the shell tools.
type Extension string

// The values of [Extension].
const (
	ExtensionWait           Extension = "wait"
	ExtensionList           Extension = "list"
	ExtensionStdin          Extension = "stdin"
	ExtensionAutoBackground Extension = "autoBackground"
	ExtensionPlain          Extension = "plain"
)

var decodeExtension = decode.Enum(ExtensionWait, ExtensionList, ExtensionStdin, ExtensionAutoBackground, ExtensionPlain)

// Required words a message. A required argument is missing, null, or empty
// where it may not be.
//
//	"{tool}: {field} is required"
func Required(toolName string, field string) error {
	return tool.Failure(toolName + ": " + field + " is required")
}

// WrongValue words a message. An argument has the wrong type, or lies outside
// its enum or bounds.
//
//	"{tool}: {field} must be {accepted}"
func WrongValue(toolName string, field string, accepted string) error {
	return tool.Failure(toolName + ": " + field + " must be " + accepted)
}

// UnknownArgument words a message. The schema has no such argument.
//
//	"{tool}: unknown argument \"{field}\"; accepted: {accepted}"
func UnknownArgument(toolName string, field string, accepted string) error {
	return tool.Failure(toolName + ": unknown argument \"" + field + "\"; accepted: " + accepted)
}

// OutsideBaseDir words a message. Confinement refuses the path.
//
//	"{tool}: {path} resolves outside baseDir {base}"
func OutsideBaseDir(toolName string, path string, base string) error {
	return tool.Failure(toolName + ": " + path + " resolves outside baseDir " + base)
}

// Failed words a message. Any other failure, often in the operating system's
// words.
//
//	"{tool}: {cause}"
func Failed(toolName string, cause string) error {
	return tool.Failure(toolName + ": " + cause)
}

// FileChangeStatus is an enum of the spec. The kind of change.
type FileChangeStatus string

// The values of [FileChangeStatus].
const (
	FileChangeStatusAdded    FileChangeStatus = "added"
	FileChangeStatusModified FileChangeStatus = "modified"
	FileChangeStatusDeleted  FileChangeStatus = "deleted"
)

var decodeFileChangeStatus = decode.Enum(FileChangeStatusAdded, FileChangeStatusModified, FileChangeStatusDeleted)

// FileChange is an object of the spec. What happened to one file.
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

// Question is an object of the spec. One question.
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

// Todo is an object of the spec. One item.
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

// ShellStatus is an enum of the spec. Whether the job runs, was stopped by
// kill_shell or the registry, or ended by itself.
type ShellStatus string

// The values of [ShellStatus].
const (
	ShellStatusRunning ShellStatus = "running"
	ShellStatusKilled  ShellStatus = "killed"
	ShellStatusExited  ShellStatus = "exited"
)

var decodeShellStatus = decode.Enum(ShellStatusRunning, ShellStatusKilled, ShellStatusExited)
