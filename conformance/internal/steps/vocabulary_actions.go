package steps

// The sections in this file hold the steps that make something happen.

// The calls that steps make without naming them.
var (
	runsCommand = impliedCall{tool: "bash", arguments: []string{"command"}}
	startsJob   = impliedCall{tool: "bash", arguments: []string{"command", "run_in_background"}}
	readsJob    = impliedCall{tool: "bash_output", arguments: []string{"id"}}
)

func callSection() section {
	return section{
		title: "Calling tools",
		example: `
When I call write with {"path": "{{dir}}/a.txt", "content": "one"}
And I run "cat {{dir}}/a.txt"
Then the result is "one"`,
		notes: "The result of the latest call is kept for [the steps that check it](#checking-a-result). " +
			"A call may give an error without failing its step, unless the table says otherwise.",
		steps: []*Definition{
			{
				Form: "I call {tool} with {arguments}",
				Doc:  "Calls a tool and waits for its result.",
				run:  (*World).callTool,
			},
			{
				Form: "I call {tool}, already cancelled, with {arguments}",
				Doc:  "Calls a tool, but the call is cancelled before it begins.",
				run:  (*World).callCancelled,
			},
			{
				Form:  "I run {text}",
				Doc:   "Calls `bash` with that command.",
				run:   (*World).runCommand,
				calls: runsCommand,
			},
			{
				Form: "I begin to call {tool} with {arguments}",
				Doc:  "Calls a tool without waiting, so that the next steps run during the call. One call can be begun at a time.",
				run:  (*World).beginCall,
				role: beginsCall,
			},
			{
				Form: "I cancel the call",
				Doc:  "Cancels the begun call. `the call took` then counts from this step.",
				run:  (*World).cancelCall,
			},
			{
				Form: "the call {returns|ends somehow|has not returned}",
				Doc: "`returns` waits for the result of the begun call. `ends somehow` also accepts a protocol error in its place. " +
					"`has not returned` fails if the reply has come.",
				choices: map[string]any{
					"returns":          (*World).awaitResult,
					"ends somehow":     (*World).awaitAnyReply,
					"has not returned": (*World).callHasNotReturned,
				},
				role: collectsCall,
			},
			{
				Form: "I answer with {json}",
				Doc:  "Repeats the latest call, with the user's answer to the question that it left pending. The answer's `id` is that of the question, unless you give another.",
				run:  (*World).answer,
			},
			{
				Form: "without the arguments, I answer with {json}",
				Doc:  "Answers in the same way, but the repeated call has the arguments `{}`.",
				run:  (*World).answerWithoutArguments,
			},
			{
				Form: "I call {tool} {number} times at once with {arguments}",
				Doc:  "Makes up to 1000 calls in parallel. Every one must succeed, and no result is kept. `{{i}}` in the arguments counts from 1.",
				run:  (*World).callAtOnce,
				role: counts,
			},
			{
				Form: "I call {tool} {number} times in a row with {arguments}",
				Doc:  "Makes the calls one after the other. They may give errors, and the result is that of the last.",
				run:  (*World).callInARow,
			},
		},
	}
}

func jobSection() section {
	return section{
		title: "Running background jobs",
		example: `
Given the options {"background": true}
When I start "echo one; echo two"
And I read "bg1" to its end
Then the result is "one\ntwo\n\n[status: exited with code 0]"`,
		notes: "A job is a command that runs in the background. The first job of a scenario has the id `bg1`.",
		steps: []*Definition{
			{
				Form:  "I start {text}",
				Doc:   "Calls `bash` to run that command in the background. The start must succeed.",
				run:   (*World).startJob,
				calls: startsJob,
			},
			{
				Form: "I read {text} to its end",
				Doc: "Calls `bash_output` until the job with that id has ended. The result is the output of all reads, with the last status. " +
					"In the core tier, where the read that sees the end may be incomplete, it reads once more.",
				run:   (*World).readToEnd,
				calls: readsJob,
			},
			{
				Form:  "I read {text} until it prints {text}",
				Doc:   "Reads in the same way, until the text has come. Fails if the job ends without it.",
				run:   (*World).readUntil,
				calls: readsJob,
			},
			{
				Form:  "{number} readers read {text} to its end",
				Doc:   "Reads a job with several readers at once. The result is every character that any of them got, sorted, without a status.",
				run:   (*World).readTogether,
				role:  mergesReads,
				calls: readsJob,
			},
		},
	}
}

func raceSection() section {
	return section{
		title: "Provoking races",
		example: `
Given the options {"background": true}
Then 5 times, a job "printf last" reads as "last\n[status: exited with code 0]"`,
		notes: "Some faults show only when two things happen at nearly the same moment. " +
			"These steps start jobs of their own, and either repeat such a race or force it.",
		steps: []*Definition{
			{
				Form: "{number} times, a job {text} is killed at once",
				Doc:  "Starts that command as a job and calls `kill_shell` without a pause. Both calls must succeed.",
				run:  (*World).repeatKill,
			},
			{
				Form:    "{number} times, a job {text} reads as {output}",
				Doc:     "Starts that command as a job and reads it to its end without a pause, so that the reads race with the job's end.",
				Asserts: true,
				run:     (*World).repeatRead,
				calls:   readsJob,
			},
			{
				Form:    "{number} times, a job writes {text}, and ends with {text} during a read",
				Doc:     "A job writes the first text, which should be long. While a read is busy with that, the job writes the second and exits. The reads must bring the second text too.",
				Asserts: true,
				run:     (*World).repeatEndDuringRead,
				calls:   readsJob,
			},
			{
				Form:    "{number} readers share a job that writes {text}, and then {number} times {text}",
				Doc:     "A job writes the first text, and then the second again and again while the readers read. Together they must get as many bytes as the job wrote.",
				Asserts: true,
				run:     (*World).shareTrickle,
				role:    mergesReads,
				calls:   readsJob,
			},
		},
	}
}

func hostSection() section {
	return section{
		title: "Acting as the host",
		example: `
Given the options {"background": true}
When I start "exec {{probe}} server"
And the host kills "bg1"
Then the shells are [{"id": "bg1", "running": false, "killed": true}]`,
		notes: "A host does not call tools to manage jobs. It uses the registry, which is its own view of them, " +
			"with the methods `list`, `kill` and `closeAll` of [the protocol](protocol.md).",
		steps: []*Definition{
			{
				Form: "the host kills {text}",
				Doc:  "Stops the job with that id, through the registry's `kill`.",
				run:  (*World).hostKills,
			},
			{
				Form: "the host {closes all|closes the toolkit|gets SIGKILL}",
				Doc: "`closes all` stops every job, through the registry's `closeAll`. `closes the toolkit` sends the protocol's `close`. " +
					"`gets SIGKILL` kills the driver's process group, as a crash would.",
				choices: map[string]any{
					"closes all":         (*World).hostClosesAll,
					"closes the toolkit": (*World).closeToolkit,
					"gets SIGKILL":       (*World).hostDies,
				},
			},
			{
				Form: "the job {text} has ended",
				Doc:  "Waits until the registry's `list` shows that the job has ended. Unlike a read, this consumes no output.",
				run:  (*World).awaitJobEnd,
			},
		},
	}
}

func probeSection() section {
	return section{
		title: "Steering a probe",
		example: `
When I begin to call bash with {"command": "exec {{probe}} worker"}
And the probe "worker" writes "done"
And the probe "worker" exits with 0
And the call returns
Then the result is "done"`,
		notes: "A [probe](features.md#the-probe) is a process that does what the scenario tells it. " +
			"Each step first waits for the probe of that name to connect.",
		steps: []*Definition{
			{
				Form: "a bystander {text}",
				Doc:  "The runner itself starts a probe of that name. It belongs to no job, so the port must leave it alone.",
				run:  (*World).startBystander,
			},
			{
				Form: "the probe {text} writes {text}",
				Doc:  "The probe writes to its stdout. The step ends when the write is complete.",
				run:  (*World).probeWrites,
			},
			{
				Form: "the probe {text} exits with {number}",
				Doc:  "The probe exits with that code. The step ends when it is gone.",
				run:  (*World).probeExits,
			},
			{
				Form: "the probe {text} {ignores SIGTERM|starts a new session|closes its output}",
				Doc:  "The probe survives SIGTERM from here on, leaves its session and process group, or closes its stdout and stderr. The step ends when that is done.",
				choices: map[string]any{
					"ignores SIGTERM":      (*World).probeIgnoresTerm,
					"starts a new session": (*World).probeStartsSession,
					"closes its output":    (*World).probeClosesOutput,
				},
			},
		},
	}
}
