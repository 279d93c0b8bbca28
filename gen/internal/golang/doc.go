// Package golang is the generator's back end for Go. It builds source files
// with jennifer, and has two outputs.
//
// [Bindings] is package tools: the types, checks, messages and registration of
// a spec. [Library] is the parts of this module's own packages that restate the
// spec: the limits, the Config structs and the command's flags.
//
// Both work alike. A [goPackage] holds the files of one output package, and the
// Go names that are taken in it. Functions walk the spec and add declarations to
// a [file]. What cannot become Go, such as two names that come to the same
// identifier, is collected with its place in the spec and reported at the end.
package golang
