// Package tools is the Go form of the spec: for each tool its argument and
// metadata structs, its messages, a handler interface and a typed call.
//
// To call a tool with types instead of maps:
//
//	out, err := tools.CallBash(ctx, toolkit, tools.BashArgs{Command: "make"})
//
// Optional scalars are pointers, so that 0 and false differ from absent. Name
// the fields in struct literals: later releases may add some.
//
// To implement a tool, write its handler and pass that to its constructor, such
// as [NewBash]. The [tool.Tool] that comes back checks a call's arguments, hands
// them to the handler as a struct, and turns the handler's result into maps.
//
// Files ending in .gen.go are written by "make generate". The other files hold
// the helpers that they call.
package tools
