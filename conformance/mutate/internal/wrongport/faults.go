// Package wrongport holds ports that misbehave as real ones were seen to. The
// suite is run against each, to see whether some scenario notices.
//
// [Faults] lists them, and [Command] gives the shell command that starts one. That
// is this same binary, which then serves this module's own port with one part
// changed (serve.go).
//
// Most faults are in the handling of background jobs. The real implementation has
// no place for them, so this package has a simple one of its own (registry.go and
// job*.go), which asks at each point whether it is to go wrong there. Without a
// fault it passes most scenarios, and it is the control for its faults: a scenario
// counts only if it passes without the fault and fails with it.
package wrongport

import "github.com/toolparity/toolparity/gen/tools"

// Right is the name of this module's own port, without a fault.
const Right = "right"

// A variant is the name of a port of this package. It says what the port does wrong.
type variant string

// simple is the right port with the simple background jobs, and no fault.
const simple variant = "simple"

// The faults of the simple background jobs.
const (
	killsOnlyShell     variant = "kills only the shell"
	missesOrphans      variant = "kills only what still descends from the shell"
	missesNewChild     variant = "misses a child that is just being started"
	neverKills         variant = "never sends SIGKILL"
	killsAtOnce        variant = "sends SIGKILL at once"
	sleepsThrough      variant = "sleeps through the grace"
	quitsWithShell     variant = "ends a stop when the shell is gone"
	graceForShellOnly  variant = "gives only the shell its grace"
	neverContinues     variant = "does not continue a stopped job"
	hangsWithoutShell  variant = "hangs in a kill once the shell has exited"
	hangsOnHeldOutput  variant = "hangs in a kill while an escapee holds the output"
	ignoresLeftovers   variant = "leaves what ended jobs left behind"
	outlivesHost       variant = "lets jobs outlive the host"
	repeatsOutput      variant = "repeats output"
	losesLastOutput    variant = "loses the last output"
	losesHandlerOutput variant = "loses what a TERM handler prints"
	endsWithShell      variant = "ends a job when its shell exits"
	racyReads          variant = "gives concurrent readers the same bytes"
	splitsCharacters   variant = "splits characters between reads"
	decodesChunks      variant = "decodes each chunk of the pipe alone"
	leavesStdinOpen    variant = "leaves stdin open"
	leaksDescriptors   variant = "leaks a descriptor for each job"
	blamesShell        variant = "blames the shell for a missing workdir"
	guessesSignals     variant = "takes exit 130 for a signal without declaring it"
)

// The faults that are put around the right port.
const (
	sparesEscapees variant = "spares processes that left the group"
	unbounded      variant = "keeps all unread output"
	halfPatch      variant = "writes half a patch"
)

// A Fault is one way of being wrong.
type Fault struct {
	Name    string
	Breaks  string // the requirement under which to look first
	Tool    string // the one that it concerns
	Control string // the same port without the fault
}

// Faults lists the misbehaving ports. Those that make a scenario wait out a
// timeout come early, so that they do not hold up the end of a run.
func Faults() []Fault {
	return []Fault{
		aroundRightPort(sparesEscapees, "STOP-7", tools.BashName),
		aroundRightPort(unbounded, "OUT-4", tools.BashName),
		aroundRightPort(halfPatch, "PATCH-2", tools.ApplyPatchName),

		inSimpleJobs(hangsWithoutShell, "JOB-8"),
		inSimpleJobs(hangsOnHeldOutput, "STOP-6"),
		inSimpleJobs(leavesStdinOpen, "ISO-1"),
		inSimpleJobs(sleepsThrough, "STOP-4"),
		inSimpleJobs(killsOnlyShell, "STOP-2"),
		inSimpleJobs(missesOrphans, "STOP-2"),
		inSimpleJobs(missesNewChild, "STOP-2"),
		inSimpleJobs(neverKills, "STOP-3"),
		inSimpleJobs(killsAtOnce, "STOP-3"),
		inSimpleJobs(quitsWithShell, "STOP-3"),
		inSimpleJobs(graceForShellOnly, "STOP-3"),
		inSimpleJobs(neverContinues, "STOP-6"),
		inSimpleJobs(ignoresLeftovers, "STOP-8"),
		inSimpleJobs(outlivesHost, "STOP-9"),
		inSimpleJobs(leaksDescriptors, "STOP-11"),
		inSimpleJobs(repeatsOutput, "JOB-2"),
		inSimpleJobs(losesLastOutput, "OUT-1"),
		inSimpleJobs(losesHandlerOutput, "STOP-5"),
		inSimpleJobs(endsWithShell, "JOB-8"),
		inSimpleJobs(racyReads, "OUT-2"),
		inSimpleJobs(splitsCharacters, "OUT-3"),
		inSimpleJobs(decodesChunks, "OUT-3"),
		inSimpleJobs(blamesShell, "CMD-6"),
		inSimpleJobs(guessesSignals, "JOB-3"),
	}
}

func aroundRightPort(v variant, breaks, tool string) Fault {
	return Fault{Name: string(v), Breaks: breaks, Tool: tool, Control: Right}
}

func inSimpleJobs(v variant, breaks string) Fault {
	return Fault{Name: string(v), Breaks: breaks, Tool: tools.BashName, Control: string(simple)}
}

func (v variant) usesSimpleJobs() bool {
	for _, f := range Faults() {
		if f.Name == string(v) {
			return f.Control == string(simple)
		}
	}
	return v == simple
}
