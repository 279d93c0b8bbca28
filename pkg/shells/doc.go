// Package shells runs commands for an agent: the bash tool, the tools for
// background jobs, and the [Registry] through which the host owns those jobs.
// Most hosts only need [NewRegistry], and hand it to package builtins.
//
// A command runs in a session of its own, with an empty stdin and no terminal.
// A stop sends SIGTERM, waits for the grace period and sends SIGKILL; on Linux
// it also reaches processes that left the group. If the host dies, a guardian
// process does the same. Unread output is bounded, and none is lost within the
// bound. docs/processes.md has the details.
//
// # How it works
//
// A [Handler] has one method for each tool. For bash, it checks the arguments,
// makes a job, and has its registry start that. An internal package, the
// launcher, does all the work with processes and signals.
//
// A job holds the state of one command, and the output that nobody has read
// yet. The launcher adds to that output as the command prints, and tells the
// registry when the command has ended.
//
// A foreground call waits for its job and returns the output. A background job
// gets an id instead, under which bash_output takes its output, bash_input
// writes to it and kill_shell stops it. The registry knows both kinds, so that
// [Registry.Close] stops them all.
package shells
