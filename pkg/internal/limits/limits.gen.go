// Code generated from spec/ by "make generate". DO NOT EDIT.

// Package limits holds the limits of the spec, for the tools to enforce.
package limits

// FileBytes is a limit: The most bytes in a result, in a file that is read
// whole or changed, and in a patch.
const FileBytes = 67108864

// PathBytes is a limit: The most bytes in a path.
const PathBytes = 4096

// SymbolicLinks is a limit: The most symbolic links that one path may lead
// through.
const SymbolicLinks = 40

// PatternBytes is a limit: The most bytes in a regular expression or a glob.
const PatternBytes = 65536

// GlobAlternatives is a limit: The most combinations that the braces of a
// glob may give.
const GlobAlternatives = 4096

// PrintedCharacters is a limit: The most characters of a line that grep
// prints.
const PrintedCharacters = 2000

// BinaryProbeBytes is a limit: How many bytes at the start of a file grep
// searches for a NUL, which makes the file binary.
const BinaryProbeBytes = 8192

// NotebookKeys is a limit: The most keys in a cell, and at the top of a
// notebook.
const NotebookKeys = 1000

// Redirects is a limit: The most redirects that webfetch follows.
const Redirects = 10

// BodyBytes is a limit: The most bytes in a fetched body, after
// decompression.
const BodyBytes = 16777216

// RememberedJobs is a limit: How many ended jobs a registry remembers.
const RememberedJobs = 4096

// LeastOutputBytes is a limit: How many bytes of unread output are kept
// however low maxOutputBytes is.
const LeastOutputBytes = 16

// ListedCommandCharacters is a limit: The most characters of a command that
// list_shells prints.
const ListedCommandCharacters = 200

// StdinPatienceMs is a limit: How many milliseconds bash_input waits for a
// job that takes nothing.
const StdinPatienceMs = 2000
