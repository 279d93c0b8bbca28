// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import "github.com/toolparity/toolparity/pkg/tool"

// Switches says which opt-in tools and arguments exist. The zero value gives
// the default tools.
type Switches struct {
	Background     bool
	WebSearch      bool
	NotebookEdit   bool
	Wait           bool
	List           bool
	Stdin          bool
	AutoBackground bool
	Plain          bool
}

// Set turns on the switch that has this name in the spec, and reports whether
// there is one.
func (on *Switches) Set(name string) bool {
	switch name {
	case "background":
		on.Background = true
	case "webSearch":
		on.WebSearch = true
	case "notebookEdit":
		on.NotebookEdit = true
	case "wait":
		on.Wait = true
	case "list":
		on.List = true
	case "stdin":
		on.Stdin = true
	case "autoBackground":
		on.AutoBackground = true
	case "plain":
		on.Plain = true
	default:
		return false
	}
	return true
}

// Handlers implements the tools that [Register] always needs. It never gains
// a method. To implement only some tools, use their own constructors instead.
type Handlers interface {
	BashHandler
	ReadHandler
	WriteHandler
	EditHandler
	GrepHandler
	GlobHandler
	WebfetchHandler
	QuestionHandler
	ApplyPatchHandler
	TodowriteHandler
	BashOutputHandler
	KillShellHandler
	WebsearchHandler
	NotebookEditHandler
	ListShellsHandler
	BashInputHandler
}

// Register returns the tools that are switched on, in the order of the spec.
// A tool that is not part of [Handlers] is among them if h implements its
// handler too.
func Register(h Handlers, on Switches) []tool.Tool {
	var all []tool.Tool
	all = append(all, NewBash(h, on))
	all = append(all, NewRead(h, on))
	all = append(all, NewWrite(h, on))
	all = append(all, NewEdit(h, on))
	all = append(all, NewGrep(h, on))
	all = append(all, NewGlob(h, on))
	all = append(all, NewWebfetch(h, on))
	all = append(all, NewQuestion(h, on))
	all = append(all, NewApplyPatch(h, on))
	all = append(all, NewTodowrite(h, on))
	if on.Background {
		all = append(all, NewBashOutput(h, on))
	}
	if on.Background {
		all = append(all, NewKillShell(h, on))
	}
	if on.WebSearch {
		all = append(all, NewWebsearch(h, on))
	}
	if on.NotebookEdit {
		all = append(all, NewNotebookEdit(h, on))
	}
	if on.List {
		all = append(all, NewListShells(h, on))
	}
	if on.Stdin {
		all = append(all, NewBashInput(h, on))
	}
	return all
}

// AllExtensions returns every extension of the spec.
func AllExtensions() []Extension {
	return []Extension{ExtensionWait, ExtensionList, ExtensionStdin, ExtensionAutoBackground, ExtensionPlain}
}
