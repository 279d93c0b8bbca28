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
// Files ending in .gen.go are written by "make generate".
package tools
