// Code generated from spec/ by "make generate". DO NOT EDIT.

// Package limits holds each limit of spec/index.json as a constant, for the
// tools to enforce. To change one, edit the spec and generate again.
package limits

// FileBytes is the most bytes in a result, in a file that is read whole or
// changed, and in a patch.
const FileBytes = 67108864

// PathBytes is the most bytes in a path.
const PathBytes = 4096

// SymbolicLinks is the most symbolic links that one path may lead through.
const SymbolicLinks = 40

// PatternBytes is the most bytes in a regular expression or a glob.
const PatternBytes = 65536

// GlobAlternatives is the most combinations that the braces of a glob may
// give.
const GlobAlternatives = 4096

// PrintedCharacters is the most characters of a line that grep prints.
const PrintedCharacters = 2000

// BinaryProbeBytes is how many bytes at the start of a file grep searches for
// a NUL, which makes the file binary.
const BinaryProbeBytes = 8192

// NotebookKeys is the most keys in a cell, and at the top of a notebook.
const NotebookKeys = 1000

// Redirects is the most redirects that webfetch follows.
const Redirects = 10

// BodyBytes is the most bytes in a fetched body, after decompression.
const BodyBytes = 16777216

// RememberedJobs is how many ended jobs a registry remembers.
const RememberedJobs = 4096

// LeastOutputBytes is how many bytes of unread output are kept however low
// maxOutputBytes is.
const LeastOutputBytes = 16

// ListedCommandCharacters is the most characters of a command that
// list_shells prints.
const ListedCommandCharacters = 200

// StdinPatienceMs is how many milliseconds bash_input waits for a job that
// takes nothing.
const StdinPatienceMs = 2000
