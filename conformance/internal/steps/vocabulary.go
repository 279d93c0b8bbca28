package steps

import (
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

func definitions() []*Definition {
	bash, job, id := []string{"command"}, []string{"command", "run_in_background"}, []string{"id"}
	return []*Definition{
		// Setting the scene.
		{Form: "the options {json}", role: setsOptions, run: beforeOpening((*World).setOptions),
			Doc: "Adds to the options with which the toolkit opens, at its first use. `baseDir` is the scenario's folder unless given."},
		{Form: "no baseDir is set", run: beforeOpening((*World).unsetBaseDir), Doc: "The toolkit opens without that option, so its working directory counts."},
		{Form: "the folder is outside the working directory", run: (*World).expectFolderElsewhere, Doc: "Skips the scenario if the temporary folder lies below the runner's own."},
		{Form: "the host has a tool {text} that answers {text}", run: beforeOpening((*World).addHostTool), Doc: "Gives the toolkit a tool of the host's own, with a fixed output."},
		{Form: "a file {text} with {text}", run: creating(createFile), Doc: "Writes a file, and its parent folders."},
		{Form: "the files {json}", run: (*World).createFiles, Doc: "Writes several files, given as paths and contents."},
		{Form: "{number} files {text} with {text}", role: counts, run: (*World).createNumberedFiles, Doc: "Writes up to 10,000 files. `{{i}}` in the path counts from 1."},
		{Form: "{text} is {a folder|a named pipe|removed}", choices: []action{creating(makeFolder), creating(makePipe), creating(removePath)}, Doc: "Makes it so."},
		{Form: "{text} is a {symbolic|hard} link to {text}", choices: []action{creating(makeSymbolicLink), creating(makeHardLink)}, Doc: "Makes a link."},
		{Form: "{text} is given the {mode|size} {number}", choices: []action{inFolder(setMode), inFolder(setSize)}, Doc: "Sets a file's mode, in octal, or its size, by padding it with NULs."},
		{Form: "{text} is given {another owner|an extended attribute}", choices: []action{marking(system.GiveAway), marking(setAttribute)}, Doc: "Skips the scenario if this user or this disk cannot do it."},
		{Form: "the server has {text} as {text} with {text}", run: (*World).addDocument, Doc: "Serves a body at a path of `{{url}}`, with that content type. A path with a query must be requested exactly so."},
		{Form: "the server answers {text} with {json}", run: (*World).addPage,
			Doc: "The same with `status`, `headers`, `body`, `times` (repeats the body), `gzip`, and `stall` (`headers` or `body`)."},
		{Form: "the server leads from {text} to {text} in {number} redirects", run: (*World).addRedirects, Doc: "At most 100, each with the status 302."},
		{Form: "a bystander {text}", run: (*World).startBystander, Doc: "Starts a probe that belongs to no job."},

		// Running the scenario on a fresh driver. Each of these starts another one, so they do not add up.
		{Form: "the driver {has the descriptor limit|inherits the descriptor|has the umask} {number}", choices: []action{beforeOpening((*World).restartWithDescriptorLimit), restartAfter("exec %d</dev/null"), restartAfter("umask %03d")},
			Doc: "Runs the scenario on a fresh driver that was started so, or skips it if the machine allows fewer descriptors. The next four steps do the same, and only the last such step counts."},
		{Form: "the driver has the variable {text}", run: beforeOpening((*World).restartWithVariable), Doc: "Adds `NAME=value` to its environment."},
		{Form: "the driver has a nearly full disk", run: beforeOpening((*World).restartWithFullDisk), Doc: "It can write files of 1 MiB, and none of more than 2 MiB."},
		{Form: "the driver has no privileges", run: beforeOpening((*World).restartUnprivileged), Doc: "File permissions bind it, even when root runs the suite."},
		{Form: "the driver finds no shell", run: beforeOpening((*World).restartWithoutShell), Doc: "No `sh` exists for it. Skips the scenario without Linux's mount namespaces."},

		// Calling tools.
		{Form: "I call {tool} with {arguments}", run: (*World).callTool, Doc: "Calls a tool and waits for its result."},
		{Form: "I call {tool}, already cancelled, with {arguments}", run: (*World).callCancelled, Doc: "The call is cancelled before it begins."},
		{Form: "I run {text}", run: (*World).runCommand, tool: "bash", arguments: bash, Doc: "Calls `bash` with that command."},
		{Form: "I start {text}", run: (*World).startJob, tool: "bash", arguments: job, Doc: "The same in the background. The start must succeed."},
		{Form: "I begin to call {tool} with {arguments}", role: beginsCall, run: (*World).beginCall, Doc: "Calls a tool without waiting."},
		{Form: "I cancel the call", run: (*World).cancelCall, Doc: "Cancels the begun call, and restarts its clock."},
		{Form: "the call {returns|ends somehow|has not returned}", role: collectsCall, choices: []action{(*World).awaitResult, (*World).awaitAnyReply, (*World).expectNoReply}, Doc: "Waits for the begun call. `ends somehow` accepts a protocol error in place of a result."},
		{Form: "I answer with {json}", run: (*World).answer, Doc: "Repeats the last call with an answer. Its `id` is that of the pending request."},
		{Form: "without the arguments, I answer with {json}", run: (*World).answerWithoutArguments, Doc: "The same, but the call has the arguments `{}`."},
		{Form: "I call {tool} {number} times at once with {arguments}", role: counts, run: (*World).callAtOnce, Doc: "Every call must succeed. `{{i}}` counts from 1."},
		{Form: "I call {tool} {number} times in a row with {arguments}", run: (*World).callInARow, Doc: "The calls may fail. The result is that of the last."},
		{Form: "I read {text} to its end", run: (*World).readToEnd, tool: "bash_output", arguments: id,
			Doc: "Polls `bash_output`, and gives the output of all reads with the last status. In the core tier it reads once more after the end."},
		{Form: "I read {text} until it prints {text}", run: (*World).readUntil, tool: "bash_output", arguments: id, Doc: "The same, until the text has come."},
		{Form: "{number} readers read {text} to its end", role: mergesReads, run: (*World).readTogether, tool: "bash_output", arguments: id,
			Doc: "The result is every character that any of them got, sorted, without a status."},
		{Form: "{number} times, a job {text} is killed at once", run: (*World).repeatKill, Doc: "Repeats a race between a start and `kill_shell`."},
		{Form: "{number} times, a job {text} reads as {output}", run: (*World).repeatRead, tool: "bash_output", arguments: id, Asserts: true,
			Doc: "Repeats a race between a job's end and reading it without a pause."},
		{Form: "{number} times, a job writes {text}, and ends with {text} during a read", run: (*World).repeatEndDuringRead, tool: "bash_output", arguments: id, Asserts: true,
			Doc: "Forces that race: the job ends while a read is busy with the first text. The reads must bring the second."},
		{Form: "{number} readers share a job that writes {text}, and then {number} times {text}", role: mergesReads, run: (*World).shareTrickle, tool: "bash_output", arguments: id, Asserts: true,
			Doc: "Forces a race between readers. Together they must get as many bytes as the job wrote."},

		// Acting as the host.
		{Form: "the host kills {text}", run: (*World).hostKills, Doc: "The registry's `kill`."},
		{Form: "the host {closes all|closes the toolkit|gets SIGKILL}", choices: []action{(*World).hostClosesAll, (*World).hostClosesToolkit, (*World).hostDies}, Doc: "The registry's `closeAll`; the protocol's `close`; SIGKILL to the driver's process group."},
		{Form: "the job {text} has ended", run: (*World).awaitJobEnd, Doc: "Polls `list`, which consumes no output."},

		// Steering a probe.
		{Form: "the probe {text} writes {text}", run: (*World).probeWrites, Doc: "Returns when the write to its stdout is complete."},
		{Form: "the probe {text} exits with {number}", run: (*World).probeExits, Doc: "Returns when it is gone."},
		{Form: "the probe {text} {ignores SIGTERM|starts a new session|closes its output}", choices: []action{ordering(probe.IgnoreTerm), ordering(probe.NewSession), ordering(probe.CloseOutput)}, Doc: "Returns when that is done."},

		// Checking.
		{Form: "the result is {output}", run: outputIs(false), Asserts: true, Doc: "The output, byte for byte, without `isError`."},
		{Form: "the error is {error}", run: outputIs(true), Asserts: true, Doc: "The same with `isError`."},
		{Form: "the result is the JSON {json}", role: expectsJSON, run: onResult(outputIsJSON), Asserts: true, Doc: "The output, compared as JSON."},
		{Form: "the output lacks {text}", role: deniesText, run: onResult(outputLacks), Asserts: true, Doc: "The text is nowhere in the output."},
		{Form: "the job printed {text} and exited with {number} or the allowance", run: (*World).exitCodeIs, Asserts: true,
			Doc: "Output and metadata of a read. A port that declares `ambiguousSignalExit` may give -1 for 129 to 159."},
		{Form: "the metadata has {metadata}", run: onResult(metadataHas), Asserts: true, Doc: "These fields, at any depth; others may be there. `null` means absent."},
		{Form: "the diff changes {text} from {text} to {text}", run: onResult(diffChanges), Asserts: true, Doc: "Applies the part of `metadata.diff` about that file to the first text, and expects the second."},
		{Form: "the parts are {json}", run: onResult(partsAre), Asserts: true, Doc: "Compared like metadata."},
		{Form: "the call took {at least|less than} {number} ms", choices: []action{(*World).tookAtLeast, (*World).tookLessThan}, Asserts: true, Doc: "The latest call, `kill`, `closeAll` or `close`."},
		{Form: "the shells are {json}", run: (*World).shellsAre, Asserts: true, Doc: "The registry's `list`, compared like metadata."},
		{Form: "the list tells when {text} was started", run: (*World).startIsTrue, Asserts: true, Doc: "A time within this scenario, and the same one whenever this step is repeated."},
		{Form: "the host cannot kill {text}: {text}", run: (*World).killFails, Asserts: true, Doc: "The registry's `kill` fails with that message."},
		{Form: "the toolkit cannot be opened: {text}", run: (*World).openFails, Asserts: true, Doc: "Construction fails with that message."},
		{Form: "the tools are {text}", role: listsTools, fitsSpec: toolListFitsSpec, run: (*World).toolsAre, Asserts: true, Doc: "Names in order, all with the source `builtin`, less those whose capability the port does not declare."},
		{Form: "the schema of {tool} is {json}", fitsSpec: schemaFitsSpec, run: (*World).schemaIs, Asserts: true, Doc: "By structure, less descriptions and the arguments whose capability the port does not declare."},
		{Form: "the hints of {tool} are {text}", fitsSpec: hintsFitSpec, run: (*World).hintsAre, Asserts: true, Doc: "Exactly these are true."},
		{Form: "the tools fit the spec", role: listsTools, run: (*World).toolsFitSpec, Asserts: true, Doc: "Order, schemas and hints are those of the loaded spec, under the scenario's options."},
		{Form: "the tools stay the same with the options {json}", run: (*World).toolsStayTheSame, Asserts: true, Doc: "Opens the toolkit again with these added. Names, descriptions, schemas and hints must not change."},
		{Form: "the tool {text} is the host's own", run: (*World).toolIsTheHosts, Asserts: true, Doc: "One tool has that name, and its source is not `builtin`."},
		{Form: "the toolkit's shell is {json}", run: (*World).toolkitShellIs, Asserts: true, Doc: "The interpreter and its arguments, as a host reads them."},
		{Form: "the provider shapes fit the tools", run: (*World).shapesFitTools, Asserts: true, Doc: "The shapes for OpenAI, Anthropic and Gemini hold each tool's name, description and schema, and nothing else."},
		{Form: "the driver has not logged {text}", role: deniesText, run: (*World).logLacks, Asserts: true, Doc: "Ends the driver, and looks at the last 16 MiB of its stderr."},
		{Form: "the probe {text} {is alive|is gone|gets SIGTERM|is outside the session of the host}", choices: []action{onProbe(expectAlive), onProbe(expectGone), onProbe(expectTerm), (*World).probeIsOutsideSession}, Asserts: true,
			Doc: "Waits for it to connect, then asks it: `is gone` means now, not soon. Only a probe that ignores SIGTERM can report one."},
		{Form: "the probe {text} ends {within|no sooner than} {number} ms", choices: []action{(*World).probeEndsWithin, (*World).probeEndsNoSooner}, Asserts: true, Doc: "`within` counts from now, `no sooner than` from the start of the latest call."},
		{Form: "no probe {text} is left", run: (*World).noProbeLeft, Asserts: true, Doc: "All of that name that have connected are gone."},
		{Form: "the file {text} holds {text}", run: inFolder(fileHolds), Asserts: true, Doc: "Byte for byte."},
		{Form: "the file {text} has the mode {number}", run: inFolder(fileHasMode), Asserts: true, Doc: "In octal."},
		{Form: "the file {text} has kept its owner and attributes", run: (*World).fileKeptMarks, Asserts: true, Doc: "Those that it was given by an earlier step."},
		{Form: "the notebook {text} has valid cell ids", run: inFolder(cellIDsAreValid), Asserts: true, Doc: "Each cell has an id that nbformat allows, and no two have the same."},
		{Form: "the folder holds {json}", run: (*World).entriesAre, Asserts: true, Doc: "Every entry, sorted: `file`, `empty/`, `link -> target`, `../outside`."},
	}
}
