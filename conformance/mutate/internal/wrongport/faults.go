// Package wrongport holds ports that misbehave as real ones were seen to. Each
// is this same binary, started with the name of its fault.
package wrongport

import (
	"context"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"syscall"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/ports/goport"
	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/tool"
)

const argument = "__toolparity_wrong_port"

// The ports without a fault.
const (
	Right  = "right"  // this module's own
	simple = "simple" // the same with the simple background jobs of this package
)

// The faults of the simple background jobs.
const (
	killsOnlyShell     = "kills only the shell"
	missesOrphans      = "kills only what still descends from the shell"
	missesNewChild     = "misses a child that is just being started"
	neverKills         = "never sends SIGKILL"
	killsAtOnce        = "sends SIGKILL at once"
	sleepsThrough      = "sleeps through the grace"
	quitsWithShell     = "ends a stop when the shell is gone"
	graceForShellOnly  = "gives only the shell its grace"
	neverContinues     = "does not continue a stopped job"
	hangsWithoutShell  = "hangs in a kill once the shell has exited"
	hangsOnHeldOutput  = "hangs in a kill while an escapee holds the output"
	ignoresLeftovers   = "leaves what ended jobs left behind"
	outlivesHost       = "lets jobs outlive the host"
	repeatsOutput      = "repeats output"
	losesLastOutput    = "loses the last output"
	losesHandlerOutput = "loses what a TERM handler prints"
	endsWithShell      = "ends a job when its shell exits"
	racyReads          = "gives concurrent readers the same bytes"
	splitsCharacters   = "splits characters between reads"
	decodesChunks      = "decodes each chunk of the pipe alone"
	leavesStdinOpen    = "leaves stdin open"
	leaksDescriptors   = "leaks a descriptor for each job"
	blamesShell        = "blames the shell for a missing workdir"
	guessesSignals     = "takes exit 130 for a signal without declaring it"
)

// The faults that are put around the right port.
const (
	sparesEscapees = "spares processes that left the group"
	unbounded      = "keeps all unread output"
	halfPatch      = "writes half a patch"
)

// A Fault is one way of being wrong.
type Fault struct {
	Name    string
	Breaks  string // the requirement under which to look first
	Tool    string // the one that it concerns
	Control string // the same port without the fault
}

// Faults lists the misbehaving ports.
func Faults() []Fault {
	all := []Fault{
		{sparesEscapees, "STOP-7", tools.BashName, Right},
		{unbounded, "OUT-4", tools.BashName, Right},
		{halfPatch, "PATCH-2", tools.ApplyPatchName, Right},
	}
	for _, f := range [][2]string{
		{hangsWithoutShell, "JOB-8"}, {hangsOnHeldOutput, "STOP-6"}, {leavesStdinOpen, "ISO-1"}, {sleepsThrough, "STOP-4"},
		{killsOnlyShell, "STOP-2"}, {missesOrphans, "STOP-2"}, {missesNewChild, "STOP-2"},
		{neverKills, "STOP-3"}, {killsAtOnce, "STOP-3"}, {quitsWithShell, "STOP-3"}, {graceForShellOnly, "STOP-3"},
		{neverContinues, "STOP-6"}, {ignoresLeftovers, "STOP-8"}, {outlivesHost, "STOP-9"}, {leaksDescriptors, "STOP-11"},
		{repeatsOutput, "JOB-2"}, {losesLastOutput, "OUT-1"}, {losesHandlerOutput, "STOP-5"}, {endsWithShell, "JOB-8"},
		{racyReads, "OUT-2"}, {splitsCharacters, "OUT-3"}, {decodesChunks, "OUT-3"}, {blamesShell, "CMD-6"}, {guessesSignals, "JOB-3"},
	} {
		all = append(all, Fault{f[0], f[1], tools.BashName, simple})
	}
	return all
}

// Command returns the shell command that starts the named port.
func Command(name string) string {
	self, _ := os.Executable() // without it the driver does not start, which is reported
	return "exec " + system.Quote(self) + " " + argument + " " + system.Quote(name)
}

func init() {
	if len(os.Args) != 3 || os.Args[1] != argument {
		return
	}
	port, err := goport.New(os.Args[2])
	if err == nil {
		openRight := port.Open
		port.Open = func(config map[string]any) (*driver.Session, error) { return open(os.Args[2], config, openRight) }
		err = driver.Serve(context.Background(), os.Stdin, os.Stdout, port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		syscall.Exit(1)
	}
	syscall.Exit(0)
}

func open(fault string, config map[string]any, openRight func(map[string]any) (*driver.Session, error)) (*driver.Session, error) {
	maps.Copy(config, map[string]map[string]any{sparesEscapees: {"keepEscapees": true}, unbounded: {"maxOutputBytes": math.MaxInt32}}[fault])
	session, err := openRight(config)
	if err != nil {
		return nil, err
	}
	var replacements []tool.Tool
	if right, ok := session.Toolkit.Get(tools.ApplyPatchName); ok && fault == halfPatch {
		replacements = append(replacements, patchInPieces(right))
	}
	usesSimple := fault == simple || slices.ContainsFunc(Faults(), func(f Fault) bool { return f.Name == fault && f.Control == simple })
	if usesSimple && session.Registry != nil {
		options, _ := tools.ParseOptions(config) // the right port has accepted them
		jobs := &registry{fault: fault, options: options, right: session.Toolkit, foreground: session.Registry}
		on := tools.Switches{Background: true}
		replacements = append(replacements, tools.NewBash(jobs, on), tools.NewBashOutput(jobs, on), tools.NewKillShell(jobs, on))
		session.Registry = jobs
	}
	session.Toolkit, err = tool.NewToolkit(append(session.Toolkit.Tools(), replacements...)...)
	return session, err
}
