// Package store is the one writer of the file tools. A tool describes its
// changes in memory, and they then reach the disk all or not at all.
//
// # Describing a change
//
// A tool makes a [Change], and loads each [File] that it needs (read.go). A File
// holds two states: Old is what the disk had, and New is what the tool wants.
// [Change.SetContent], [Change.Add] and [Change.Delete] alter only New
// (change.go), so a tool that gives up halfway has nothing to clean up.
//
// # Writing it
//
// [Change.Commit] makes the disk match each New, and records after each step how
// to take it back (commit.go). If a step fails, the earlier ones are undone.
//
//   - A deleted file is renamed to a temporary name, and only removed once every
//     other step has worked.
//   - A new file is written in full under a temporary name (temporary.go), and
//     then renamed to its own (create.go).
//   - A changed file is replaced by such a new file, which first gets the old
//     one's mode, owner and extended attributes. Where a new file cannot stand in
//     for the old one, the old one is rewritten in place (replace.go).
//   - A move is a deletion and a new file.
//
// A temporary file lies beside its target, and its name starts with
// ".toolparity-". A crash can leave one behind, or leave a change half done.
//
// Every access goes through a [workspace.Disk], so tests can make each step
// fail. The package takes no locks: its caller lets changes take turns.
package store
