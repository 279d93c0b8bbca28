// Code generated from spec/ by "make generate". DO NOT EDIT.

package builtins

import "github.com/toolparity/toolparity/gen/tools"

// These stop the build when the spec has a tool that nothing implements.
var (
	_ tools.BashHandler         = handlers{}
	_ tools.ReadHandler         = handlers{}
	_ tools.WriteHandler        = handlers{}
	_ tools.EditHandler         = handlers{}
	_ tools.GrepHandler         = handlers{}
	_ tools.GlobHandler         = handlers{}
	_ tools.WebfetchHandler     = handlers{}
	_ tools.QuestionHandler     = handlers{}
	_ tools.ApplyPatchHandler   = handlers{}
	_ tools.TodowriteHandler    = handlers{}
	_ tools.BashOutputHandler   = handlers{}
	_ tools.KillShellHandler    = handlers{}
	_ tools.WebsearchHandler    = handlers{}
	_ tools.NotebookEditHandler = handlers{}
	_ tools.ListShellsHandler   = handlers{}
	_ tools.BashInputHandler    = handlers{}
)
