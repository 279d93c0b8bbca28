// Package search finds files by name and lines by content, on all processors.
//
// # Finding files
//
// Both kinds of search start with a walk (walk.go). A few workers list the
// folders under a root (folder.go), and visit each regular file that a [Glob]
// accepts (glob.go). They follow no symbolic link, and pass over ".git",
// "node_modules" and whatever may not be read. For the glob tool, [Files] only
// collects the paths (files.go).
//
// # Finding lines
//
// For the grep tool, [Folder] and [File] search the content too (grep.go):
//
//  1. A scanner (scan.go) reads a file in chunks of whole lines (chunks.go), and
//     notes which lines match. If some of them may be printed, it reads the file
//     again for their text and their context.
//  2. A collector (collector.go) gathers what the workers found. They finish in
//     no order, so it sorts by path, and drops what lies beyond the limit.
//  3. What is left becomes the text of the result (print.go).
//
// # Why it is fast
//
// Go's regexp is slow next to a search for fixed text, so a [Pattern] runs it on
// as few lines as it can (finder.go). Every match of `func \w+\(`, for example,
// holds the text "func ". Such a text is called a literal (literals.go). Each
// literal becomes one or more needles, which are byte strings prepared for a
// quick search (needle.go). Only a line with a needle in it goes to the regular
// expression, and not even that when the needle is the whole pattern.
//
// None of this changes which lines match. A pattern without a literal is run on
// every line.
package search
