// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import "github.com/toolparity/toolparity/gen/tools/internal/decode"

// OptionsWebSearch is the type of [Options.WebSearch].
//
// A search provider, which adds websearch. Give one of the three properties.
type OptionsWebSearch struct {
	// A provider for tests that always finds these. It puts the query and limit
	// it was given in place of {query} and {limit} in titles.
	Results []SearchHit `json:"results,omitzero"`
	// A provider for tests that always fails with this text.
	Error *string `json:"error,omitzero"`
	// A search program and its arguments, for websearch. It gets the query and
	// the limit as two more arguments, and prints a JSON array of hits.
	Command []string `json:"command,omitzero"`
}

func decodeOptionsWebSearch(value any, path string) (v OptionsWebSearch, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Results = decode.OrZero(o, "results", decode.Slice(decodeSearchHit))
	v.Error = decode.Optional(o, "error", decode.String)
	v.Command = decode.OrZero(o, "command", decode.Slice(decode.String))
	o.RefuseRest()
	return v, o.Fault()
}

func (v OptionsWebSearch) encode() map[string]any {
	m := map[string]any{}
	if v.Results != nil {
		m["results"] = encodeSlice(encodeStruct[SearchHit])(v.Results)
	}
	if v.Error != nil {
		m["error"] = *v.Error
	}
	if v.Command != nil {
		m["command"] = encodeSlice(encodeScalar[string])(v.Command)
	}
	return m
}

// Options are a toolkit's options as JSON spells them; see [ParseOptions].
type Options struct {
	// False leaves out every builtin.
	Enabled *bool `json:"enabled,omitzero"`
	// Leave out every builtin, whatever the other options say.
	Disabled *bool `json:"disabled,omitzero"`
	// Leave out the builtins whose names are mapped to false. This switches
	// nothing on, and unknown names are ignored.
	Tools map[string]bool `json:"tools,omitzero"`
	// The interpreter and its arguments, to which the command is appended. The
	// default is sh -c.
	Shell []string `json:"shell,omitzero"`
	// The base folder: relative paths start there, and commands run there. The
	// default is the working directory at the time when the toolkit is made.
	BaseDir *string `json:"baseDir,omitzero"`
	// Refuse paths that lead outside the base folder, a command's workdir
	// included. This does not restrict what a command does.
	ConfineToBaseDir *bool `json:"confineToBaseDir,omitzero"`
	// How long a stop waits between SIGTERM and SIGKILL. Zero or less means the
	// default.
	KillGraceMs *int `json:"killGraceMs,omitzero"`
	// Keep a registry of background shells, which adds run_in_background,
	// bash_output and kill_shell.
	Background *bool `json:"background,omitzero"`
	// A search provider, which adds websearch. Give one of the three properties.
	WebSearch *OptionsWebSearch `json:"webSearch,omitzero"`
	// Add notebook_edit.
	NotebookEdit *bool `json:"notebookEdit,omitzero"`
	// The most unread output that is kept for one command. A quarter of it is
	// from the start, and the rest from the end. Zero or less means the default.
	MaxOutputBytes *int `json:"maxOutputBytes,omitzero"`
	// The most background jobs that run at once in a registry. Zero or less means
	// the default.
	MaxJobs *int `json:"maxJobs,omitzero"`
	// Variables that commands get on top of the host's environment.
	Env map[string]string `json:"env,omitzero"`
	// Stop only a job's process group, so that daemons survive. A process that
	// has left the group then outlives the job and the host.
	KeepEscapees *bool `json:"keepEscapees,omitzero"`
	// The extensions to switch on. All but plain need background shells.
	Extensions []Extension `json:"extensions,omitzero"`
}

// EnabledOrDefault returns Enabled, or true if it is absent.
func (v Options) EnabledOrDefault() bool {
	if v.Enabled == nil {
		return true
	}
	return *v.Enabled
}

// KillGraceMsOrDefault returns KillGraceMs, or 2000 if it is absent.
func (v Options) KillGraceMsOrDefault() int {
	if v.KillGraceMs == nil {
		return 2000
	}
	return *v.KillGraceMs
}

// MaxOutputBytesOrDefault returns MaxOutputBytes, or 1048576 if it is absent.
func (v Options) MaxOutputBytesOrDefault() int {
	if v.MaxOutputBytes == nil {
		return 1048576
	}
	return *v.MaxOutputBytes
}

// MaxJobsOrDefault returns MaxJobs, or 1024 if it is absent.
func (v Options) MaxJobsOrDefault() int {
	if v.MaxJobs == nil {
		return 1024
	}
	return *v.MaxJobs
}

func decodeOptions(value any, path string) (v Options, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Enabled = decode.Optional(o, "enabled", decode.Bool)
	v.Disabled = decode.Optional(o, "disabled", decode.Bool)
	v.Tools = decode.OrZero(o, "tools", decode.Map(decode.Bool))
	v.Shell = decode.OrZero(o, "shell", decode.Slice(decode.String))
	v.BaseDir = decode.Optional(o, "baseDir", decode.String)
	v.ConfineToBaseDir = decode.Optional(o, "confineToBaseDir", decode.Bool)
	v.KillGraceMs = decode.Optional(o, "killGraceMs", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Background = decode.Optional(o, "background", decode.Bool)
	v.WebSearch = decode.Optional(o, "webSearch", decodeOptionsWebSearch)
	v.NotebookEdit = decode.Optional(o, "notebookEdit", decode.Bool)
	v.MaxOutputBytes = decode.Optional(o, "maxOutputBytes", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.MaxJobs = decode.Optional(o, "maxJobs", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Env = decode.OrZero(o, "env", decode.Map(decode.String))
	v.KeepEscapees = decode.Optional(o, "keepEscapees", decode.Bool)
	v.Extensions = decode.OrZero(o, "extensions", decode.Slice(decodeExtension))
	o.RefuseRest()
	return v, o.Fault()
}

func (v Options) encode() map[string]any {
	m := map[string]any{}
	if v.Enabled != nil {
		m["enabled"] = *v.Enabled
	}
	if v.Disabled != nil {
		m["disabled"] = *v.Disabled
	}
	if v.Tools != nil {
		m["tools"] = encodeMap(encodeScalar[bool])(v.Tools)
	}
	if v.Shell != nil {
		m["shell"] = encodeSlice(encodeScalar[string])(v.Shell)
	}
	if v.BaseDir != nil {
		m["baseDir"] = *v.BaseDir
	}
	if v.ConfineToBaseDir != nil {
		m["confineToBaseDir"] = *v.ConfineToBaseDir
	}
	if v.KillGraceMs != nil {
		m["killGraceMs"] = *v.KillGraceMs
	}
	if v.Background != nil {
		m["background"] = *v.Background
	}
	if v.WebSearch != nil {
		m["webSearch"] = encodeStruct[OptionsWebSearch](*v.WebSearch)
	}
	if v.NotebookEdit != nil {
		m["notebookEdit"] = *v.NotebookEdit
	}
	if v.MaxOutputBytes != nil {
		m["maxOutputBytes"] = *v.MaxOutputBytes
	}
	if v.MaxJobs != nil {
		m["maxJobs"] = *v.MaxJobs
	}
	if v.Env != nil {
		m["env"] = encodeMap(encodeScalar[string])(v.Env)
	}
	if v.KeepEscapees != nil {
		m["keepEscapees"] = *v.KeepEscapees
	}
	if v.Extensions != nil {
		m["extensions"] = encodeSlice(encodeEnum[Extension])(v.Extensions)
	}
	return m
}
