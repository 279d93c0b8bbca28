package steps

func definitions() []*Definition {
	bash, job, id := []string{"command"}, []string{"command", "run_in_background"}, []string{"id"}
	return []*Definition{
		// Setting the scene.
		{Form: "the options {json}", run: (*World).setOptions,
			Doc: "Adds to the options with which the toolkit opens, at its first use. `baseDir` is the scenario's folder unless given."},
		{Form: "a file {text} with {text}", run: creating(createFile), Doc: "Writes a file, and its parent folders."},
		{Form: "the files {json}", run: (*World).createFiles, Doc: "Writes several files, given as paths and contents."},
		{Form: "{text} is {a folder|a named pipe|removed}", run: creating(changePath), Doc: "Makes it so."},
		{Form: "{text} is a {symbolic|hard} link to {text}", run: creating(createLink), Doc: "Makes a link."},
		{Form: "{text} is given the {mode|size} {number}", run: inFolder(setAttribute), Doc: "Sets a file's mode, in octal, or its size, by padding it with NULs."},
		{Form: "the server has {text} as {text} with {text}", run: (*World).addDocument, Doc: "Serves a body at a path of `{{url}}`, with that content type."},
		{Form: "the server answers {text} with {json}", run: (*World).addPage,
			Doc: "The same with `status`, `headers`, `body`, `times` (repeats the body), `gzip`, and `stall` (`headers` or `body`)."},
		{Form: "a bystander {text}", run: (*World).startBystander, Doc: "Starts a probe that belongs to no job."},
		{Form: "the driver {has the descriptor limit|inherits the descriptor} {number}", run: (*World).restartDriver, Doc: "Runs the scenario on a fresh driver that was started so."},

		// Calling tools.
		{Form: "I call {tool} with {arguments}", run: (*World).callTool, Doc: "Calls a tool and waits for its result."},
		{Form: "I run {text}", run: (*World).runCommand, tool: "bash", arguments: bash, Doc: "Calls `bash` with that command."},
		{Form: "I start {text}", run: (*World).startJob, tool: "bash", arguments: job, Doc: "The same in the background. The start must succeed."},
		{Form: "I begin to call {tool} with {arguments}", run: (*World).beginCall, Doc: "Calls a tool without waiting."},
		{Form: "I cancel the call", run: (*World).cancelCall, Doc: "Cancels the begun call, and restarts its clock."},
		{Form: "the call {returns|ends somehow|has not returned}", run: (*World).awaitCall, Doc: "Waits for the begun call. `ends somehow` accepts a protocol error in place of a result."},
		{Form: "I answer with {json}", run: (*World).answer, Doc: "Repeats the last call with an answer. Its `id` is that of the pending request."},
		{Form: "I call {tool} {number} times at once with {arguments}", run: (*World).callAtOnce, Doc: "Every call must succeed. `{{i}}` counts from 1."},
		{Form: "I read {text} to its end", run: (*World).readToEnd, tool: "bash_output", arguments: id,
			Doc: "Polls `bash_output`, and gives the output of all reads with the last status. In the core tier it reads once more after the end."},
		{Form: "I read {text} until it prints {text}", run: (*World).readUntil, tool: "bash_output", arguments: id, Doc: "The same, until the text has come."},
		{Form: "{number} readers read {text} to its end", run: (*World).readTogether, tool: "bash_output", arguments: id,
			Doc: "The result is every character that any of them got, sorted, without a status."},
		{Form: "{number} times, a job {text} is killed at once", run: (*World).repeatKill, Doc: "Repeats a race between a start and `kill_shell`."},
		{Form: "{number} times, a job {text} reads as {output}", run: (*World).repeatRead, tool: "bash_output", arguments: id, Asserts: true,
			Doc: "Repeats a race between a job's end and reading it without a pause."},

		// Acting as the host.
		{Form: "the host kills {text}", run: (*World).hostKills, Doc: "The registry's `kill`."},
		{Form: "the host {closes all|closes the toolkit|gets SIGKILL}", run: (*World).hostActs, Doc: "The registry's `closeAll`; the protocol's `close`; SIGKILL to the driver's process group."},
		{Form: "the job {text} has ended", run: (*World).awaitJobEnd, Doc: "Polls `list`, which consumes no output."},

		// Steering a probe.
		{Form: "the probe {text} writes {text}", run: (*World).probeWrites, Doc: "Returns when the write to its stdout is complete."},
		{Form: "the probe {text} exits with {number}", run: (*World).probeExits, Doc: "Returns when it is gone."},
		{Form: "the probe {text} {ignores SIGTERM|starts a new session|closes its output}", run: (*World).probeActs, Doc: "Returns when that is done."},

		// Checking.
		{Form: "the result is {output}", run: outputIs(false), Asserts: true, Doc: "The output, byte for byte, without `isError`."},
		{Form: "the error is {error}", run: outputIs(true), Asserts: true, Doc: "The same with `isError`."},
		{Form: "the result is the JSON {json}", run: onResult(outputIsJSON), Asserts: true, Doc: "The output, compared as JSON."},
		{Form: "the output lacks {text}", run: onResult(outputLacks), Asserts: true, Doc: "The text is nowhere in the output."},
		{Form: "the job printed {text} and exited with {number} or the allowance", run: (*World).exitCodeIs, Asserts: true,
			Doc: "Output and metadata of a read. A port that declares `ambiguousSignalExit` may give -1 for 129 to 159."},
		{Form: "the metadata has {metadata}", run: onResult(metadataHas), Asserts: true, Doc: "These fields, at any depth; others may be there. `null` means absent."},
		{Form: "the parts are {json}", run: onResult(partsAre), Asserts: true, Doc: "Compared like metadata."},
		{Form: "the call took {at least|less than} {number} ms", run: (*World).callTook, Asserts: true, Doc: "The latest call, `kill`, `closeAll` or `close`."},
		{Form: "the shells are {json}", run: (*World).shellsAre, Asserts: true, Doc: "The registry's `list`, compared like metadata."},
		{Form: "the host cannot kill {text}: {text}", run: (*World).killFails, Asserts: true, Doc: "The registry's `kill` fails with that message."},
		{Form: "the toolkit cannot be opened: {text}", run: (*World).openFails, Asserts: true, Doc: "Construction fails with that message."},
		{Form: "the tools are {text}", run: (*World).toolsAre, Asserts: true, Doc: "Names in order, all with the source `builtin`, less those whose capability the port does not declare."},
		{Form: "the schema of {tool} is {json}", run: (*World).schemaIs, Asserts: true, Doc: "By structure, less descriptions and the arguments whose capability the port does not declare."},
		{Form: "the hints of {tool} are {text}", run: (*World).hintsAre, Asserts: true, Doc: "Exactly these are true."},
		{Form: "the tools fit the spec", run: (*World).toolsFitSpec, Asserts: true, Doc: "Order, schemas and hints are those of the loaded spec, under the scenario's options."},
		{Form: "the probe {text} {is alive|is gone|gets SIGTERM|is outside the session of the host}", run: (*World).probeState, Asserts: true,
			Doc: "Waits for it to connect, then asks it: `is gone` means now, not soon. Only a probe that ignores SIGTERM can report one."},
		{Form: "the probe {text} ends {within|no sooner than} {number} ms", run: (*World).probeLifetime, Asserts: true, Doc: "`within` counts from now, `no sooner than` from the start of the latest call."},
		{Form: "no probe {text} is left", run: (*World).noProbeLeft, Asserts: true, Doc: "All of that name that have connected are gone."},
		{Form: "the file {text} holds {text}", run: inFolder(fileHolds), Asserts: true, Doc: "Byte for byte."},
		{Form: "the file {text} has the mode {number}", run: inFolder(fileHasMode), Asserts: true, Doc: "In octal."},
		{Form: "the folder holds {json}", run: (*World).entriesAre, Asserts: true, Doc: "Every entry, sorted: `file`, `empty/`, `link -> target`, `../outside`."},
	}
}
