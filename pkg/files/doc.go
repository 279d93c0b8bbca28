// Package files implements the tools that read, search and change files: read,
// write, edit, apply_patch, notebook_edit, grep and glob. Most hosts get these
// tools from package builtins.
//
// Each tool is a method of [Handler]. It first turns the model's path into a path
// on disk, which applies BaseDir and ConfineToBaseDir. Then it goes one of two
// ways.
//
// The tools read, grep and glob open the file or folder, and return what they
// find. They take no lock, so any number of them can run at once.
//
// The tools that change files take turns, and all do the same three steps:
//
//  1. Load the files, and work out their new content in memory. Only this step
//     differs from tool to tool. An error here leaves the disk untouched.
//  2. Write all of the files, or after an error none. Each keeps its mode, owner
//     and links, and every byte that the tool was not asked to touch.
//  3. Compare old and new, for the list of files and the diff in the result.
//
// The packages under internal do the hard parts: store writes, diff compares,
// patch and notebook work out new content, and search finds files and lines.
package files
