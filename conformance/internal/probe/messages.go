// Package probe lets a scenario watch and steer a process that the port under
// test has started.
//
// Each scenario has a [Hub], which listens on a socket. [Hub.Command] is a shell
// command that starts this same binary as a probe (program.go), and the scenario
// has the port run it. The probe connects to the socket and says its name. From
// then on, the scenario gives it orders through a [Probe], and it reports each
// one as done. Both sides write one JSON value a line.
//
// A probe that answers is alive, and one whose socket has closed is gone. Unlike
// kill -0, that is not fooled by zombies or reused ids. A probe exits when the
// hub closes, so a faulty port leaks nothing.
package probe

// An Order tells a probe what to do.
type Order struct {
	Do Action

	Data            []byte `json:",omitempty"` // for Write
	Code            int    `json:",omitempty"` // for Exit
	RunnerNamespace string `json:",omitempty"` // for HideShell: the mount namespace that must stay as it is
}

// An Action is the kind of an order.
type Action string

// The actions.
const (
	Write       Action = "write"  // write to stdout
	Exit        Action = "exit"   // exit at once
	IgnoreTerm  Action = "ignore" // report each SIGTERM instead of dying of it
	NewSession  Action = "setsid" // leave the session and the process group
	CloseOutput Action = "close"  // close stdout and stderr
	HideShell   Action = "hide"   // hide sh from the probe's mount namespace

	ping Action = "ping" // only answer
)

// A greeting is the first thing that a probe sends.
type greeting struct {
	Name    string
	Session int
}

// An event is anything that a probe sends after its greeting.
type event struct {
	Kind  eventKind
	Error string `json:",omitempty"` // why an order was not carried out
}

type eventKind string

const (
	orderDone    eventKind = "done"
	orderFailed  eventKind = "failed"
	mountRefused eventKind = "refused" // the system does not allow what HideShell needs
	gotTerm      eventKind = "term"    // the only event that answers no order
)
