// Code generated from spec/ by "make generate". DO NOT EDIT.

package main

import "github.com/toolparity/toolparity/spec"

// optionFlagTable describes the flag of each option.
var optionFlagTable = []optionFlag{
	{
		help:   "leave out every builtin, whatever the other options say",
		name:   "disabled",
		option: "disabled",
		syntax: spec.BooleanSyntax,
	},
	{
		choiceNoun: "tool",
		choices:    []string{"bash", "read", "write", "edit", "grep", "glob", "webfetch", "question", "apply_patch", "todowrite", "bash_output", "kill_shell", "websearch", "notebook_edit", "list_shells", "bash_input"},
		help:       "leave out these `TOOLS`",
		name:       "without",
		option:     "tools",
		syntax:     spec.ToolsOffSyntax,
	},
	{
		help:   "run commands with these `WORDS` (default \"sh -c\")",
		name:   "shell",
		option: "shell",
		syntax: spec.WordsSyntax,
	},
	{
		help:   "resolve relative paths and run commands in `DIR` (default: the working directory)",
		name:   "base-dir",
		option: "baseDir",
		syntax: spec.FolderSyntax,
	},
	{
		help:   "refuse paths outside the base folder; this is no sandbox for commands",
		name:   "confine",
		option: "confineToBaseDir",
		syntax: spec.BooleanSyntax,
	},
	{
		defaultText: "2000",
		help:        "how long a stop waits between SIGTERM and SIGKILL",
		name:        "kill-grace-ms",
		option:      "killGraceMs",
		syntax:      spec.NumberSyntax,
	},
	{
		help:   "keep a registry of background shells, which adds run_in_background, bash_output and kill_shell",
		name:   "background",
		option: "background",
		syntax: spec.BooleanSyntax,
	},
	{
		alone:    true,
		help:     "offer websearch through these `WORDS`, which get the query and limit and print JSON hits",
		name:     "web-search",
		option:   "webSearch",
		property: "command",
		syntax:   spec.WordsSyntax,
	},
	{
		help:   "add notebook_edit",
		name:   "notebook-edit",
		option: "notebookEdit",
		syntax: spec.BooleanSyntax,
	},
	{
		defaultText: "1048576",
		help:        "the most unread output that is kept for one command",
		name:        "max-output-bytes",
		option:      "maxOutputBytes",
		syntax:      spec.NumberSyntax,
	},
	{
		defaultText: "1024",
		help:        "the most background jobs that run at once in a registry",
		name:        "max-jobs",
		option:      "maxJobs",
		syntax:      spec.NumberSyntax,
	},
	{
		help:   "variables that commands get on top of the host's environment",
		name:   "env",
		option: "env",
		syntax: spec.PairsSyntax,
	},
	{
		help:   "stop only a job's process group, so that daemons survive",
		name:   "keep-escapees",
		option: "keepEscapees",
		syntax: spec.BooleanSyntax,
	},
	{
		choiceNoun: "extension",
		choices:    []string{"wait", "list", "stdin", "autoBackground", "plain"},
		help:       "the extensions to switch on",
		name:       "extensions",
		option:     "extensions",
		syntax:     spec.ListSyntax,
	},
}
