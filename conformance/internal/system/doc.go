// Package system holds the calls of the conformance kit that differ between
// operating systems, so that its other packages need few build tags.
//
// The calls are about processes (sessions, groups, signals, waiting), files
// (owners, attributes, locks), isolation (privileges, mount namespaces) and the
// machine's limits. [Quote] writes a word for the shell.
//
// Each call exists on every system. Where it cannot work, a file named
// *other.go has a stand-in. The build tag "portable" gives Linux those stand-ins
// that a Mac has.
//
// Two sorts of error say nothing about a port. A [Lack] means that the machine
// does not offer what a scenario needs, which is therefore skipped. [IsShortage]
// recognizes a machine that has run out of something, which leaves a scenario
// without a verdict.
package system
