package steps

// The sections in this file hold the steps that only check something.

func resultCheckSection() section {
	return section{
		title: "Checking a result",
		example: `
When I run "echo oops; exit 3"
Then the error is "oops\n{{*}}exited with code 3"
And the metadata has {"exitCode": 3}`,
		notes: "These steps look at the result of the latest call: its output, its flag `isError`, its metadata, and its parts, such as images. " +
			"An expected text may hold [wildcards](features.md#placeholders).",
		steps: []*Definition{
			{
				Form:    "the result is {output}",
				Doc:     "The output is this, byte for byte, and `isError` is false.",
				Asserts: true,
				run:     (*World).resultIs,
			},
			{
				Form:    "the error is {error}",
				Doc:     "The output is this, byte for byte, and `isError` is true.",
				Asserts: true,
				run:     (*World).errorIs,
			},
			{
				Form:    "the result is the JSON {json}",
				Doc:     "The output is JSON with this value, however it is spelt, and `isError` is false.",
				Asserts: true,
				run:     (*World).resultIsJSON,
				role:    expectsJSON,
			},
			{
				Form:    "the output lacks {text}",
				Doc:     "The text is nowhere in the output.",
				Asserts: true,
				run:     (*World).outputLacks,
				role:    deniesText,
			},
			{
				Form: "the job printed {text} and exited with {number} or the allowance",
				Doc: "The result is a read of a job that printed this and exited so, in both its output and its metadata. " +
					"The allowance is the capability `ambiguousSignalExit`: a port that declares it may give -1 for the codes 129 to 159.",
				Asserts: true,
				run:     (*World).jobPrintedAndExited,
			},
			{
				Form:    "the metadata has {metadata}",
				Doc:     "The metadata has these fields, and may have others, at any depth. `null` means that a field is absent.",
				Asserts: true,
				run:     (*World).metadataHas,
			},
			{
				Form:    "the diff changes {text} from {text} to {text}",
				Doc:     "The texts are a path, an old content and a new one. The part of `metadata.diff` about that path must turn the old content into the new.",
				Asserts: true,
				run:     (*World).diffChanges,
			},
			{
				Form:    "the parts are {json}",
				Doc:     "The result has this list of parts. Each is compared as in `the metadata has`.",
				Asserts: true,
				run:     (*World).partsAre,
			},
			{
				Form:    "the call took {at least|less than} {number} ms",
				Doc:     "Checks the time of the latest call, or of the host's `kill`, `closeAll` or `close` if that came later.",
				Asserts: true,
				choices: map[string]any{
					"at least":  (*World).tookAtLeast,
					"less than": (*World).tookLessThan,
				},
			},
		},
	}
}

func hostCheckSection() section {
	return section{
		title: "Checking what the host sees",
		example: `
Given the options {"background": true}
When I start "exit 3"
And the job "bg1" has ended
Then the shells are [{"command": "exit 3", "exitCode": 3}]
And the host cannot kill "bg2": "no background shell \"bg2\""`,
		notes: "These steps make requests of their own, and leave the latest result as it is.",
		steps: []*Definition{
			{
				Form:    "the shells are {json}",
				Doc:     "The registry's `list` has these jobs. Each is compared as in `the metadata has`.",
				Asserts: true,
				run:     (*World).shellsAre,
			},
			{
				Form:    "the list tells when {text} was started",
				Doc:     "The registry's `list` gives that job a start time within this scenario, and the same one whenever this step is repeated.",
				Asserts: true,
				run:     (*World).startTimeIsTrue,
			},
			{
				Form:    "the host cannot kill {text}: {text}",
				Doc:     "The registry's `kill` of that id fails with that message.",
				Asserts: true,
				run:     (*World).killFails,
			},
			{
				Form:    "the toolkit cannot be opened: {text}",
				Doc:     "Opening the toolkit with the scenario's options fails with that message.",
				Asserts: true,
				run:     (*World).openFails,
			},
			{
				Form:    "the driver has not logged {text}",
				Doc:     "Ends the driver. The text is nowhere in the last 16 MiB of its stderr.",
				Asserts: true,
				run:     (*World).logLacks,
				role:    deniesText,
			},
		},
	}
}

func toolCheckSection() section {
	return section{
		title: "Checking the list of tools",
		example: `
Given the options {"background": true}
Then the tools fit the spec
And the provider shapes fit the tools`,
		notes: "These steps look at what the toolkit offers to a model. " +
			"They do not expect a tool or an argument whose [capability](tools.md#capabilities) the port does not declare.",
		steps: []*Definition{
			{
				Form:     "the tools are {text}",
				Doc:      "The toolkit has these tools in this order, all with the source `builtin`. Put spaces between the names.",
				Asserts:  true,
				run:      (*World).toolsAre,
				role:     listsTools,
				fitsSpec: toolListFitsSpec,
			},
			{
				Form:     "the schema of {tool} is {json}",
				Doc:      "The tool's input schema has this structure. Descriptions do not count, nor does the order in `required` and `enum`.",
				Asserts:  true,
				run:      (*World).schemaIs,
				role:     describesTool,
				fitsSpec: schemaFitsSpec,
			},
			{
				Form:     "the hints of {tool} are {text}",
				Doc:      "Exactly these hints of the tool are true. Put spaces between the names.",
				Asserts:  true,
				run:      (*World).hintsAre,
				role:     describesTool,
				fitsSpec: hintsFitSpec,
			},
			{
				Form:    "the tools fit the spec",
				Doc:     "The tools, their order, their schemas and their hints are those of the loaded spec, under the scenario's options.",
				Asserts: true,
				run:     (*World).toolsFitSpec,
				role:    listsTools,
			},
			{
				Form:    "the tools stay the same with the options {json}",
				Doc:     "Opens the toolkit again with these options added. Names, descriptions, schemas and hints must not change.",
				Asserts: true,
				run:     (*World).toolsStayTheSame,
			},
			{
				Form:    "the tool {text} is the host's own",
				Doc:     "Exactly one tool has that name, and its source is not `builtin`.",
				Asserts: true,
				run:     (*World).toolIsTheHosts,
			},
			{
				Form:    "the toolkit's shell is {json}",
				Doc:     "A host reads this list from the toolkit: the program that runs commands, and its arguments.",
				Asserts: true,
				run:     (*World).toolkitShellIs,
			},
			{
				Form:    "the provider shapes fit the tools",
				Doc:     "The lists of tools for the APIs of OpenAI, Anthropic and Gemini hold each tool's name, description and schema, and nothing else.",
				Asserts: true,
				run:     (*World).shapesFitTools,
			},
		},
	}
}

func probeCheckSection() section {
	return section{
		title: "Checking a probe",
		example: `
Given the options {"background": true, "killGraceMs": 200}
When I start "exec {{probe}} stubborn"
And the probe "stubborn" ignores SIGTERM
And I call kill_shell with {"id": "bg1"}
Then the probe "stubborn" gets SIGTERM
And the probe "stubborn" ends no sooner than 200 ms`,
		notes: "All but the last of these steps first wait for the probe of that name to connect.",
		steps: []*Definition{
			{
				Form: "the probe {text} {is alive|is gone|gets SIGTERM|is outside the session of the host}",
				Doc: "`is alive` and `is gone` mean right now, not soon. `gets SIGTERM` waits for one, which only a probe that ignores SIGTERM can report. " +
					"`is outside the session` is about the session in which the probe started.",
				Asserts: true,
				choices: map[string]any{
					"is alive":                           (*World).probeIsAlive,
					"is gone":                            (*World).probeIsGone,
					"gets SIGTERM":                       (*World).probeGetsTerm,
					"is outside the session of the host": (*World).probeIsOutsideSession,
				},
			},
			{
				Form:    "the probe {text} ends {within|no sooner than} {number} ms",
				Doc:     "Waits for the probe to end. `within` counts from now. `no sooner than` counts from the start of the latest call, or from the host's latest action.",
				Asserts: true,
				choices: map[string]any{
					"within":         (*World).probeEndsWithin,
					"no sooner than": (*World).probeEndsNoSooner,
				},
			},
			{
				Form:    "no probe {text} is left",
				Doc:     "Every probe of that name that has connected is gone. This also passes if none has connected.",
				Asserts: true,
				run:     (*World).noProbeIsLeft,
			},
		},
	}
}

func fileCheckSection() section {
	return section{
		title: "Checking files",
		example: `
Given a file "run.sh" with "echo one\n"
And "run.sh" is given the mode 755
When I call edit with {"path": "{{dir}}/run.sh", "oldString": "one", "newString": "two"}
Then the file "run.sh" holds "echo two\n"
And the file "run.sh" has the mode 755`,
		notes: "The runner looks at the disk itself. Paths are relative to the scenario's folder.",
		steps: []*Definition{
			{
				Form:    "the file {text} holds {text}",
				Doc:     "The file has this content, byte for byte.",
				Asserts: true,
				run:     (*World).fileHolds,
			},
			{
				Form:    "the file {text} has the mode {number}",
				Doc:     "The file has this mode, in octal.",
				Asserts: true,
				run:     (*World).fileHasMode,
			},
			{
				Form:    "the file {text} has kept its owner and attributes",
				Doc:     "The file still has the owner and the extended attribute that an earlier step gave it.",
				Asserts: true,
				run:     (*World).fileKeptMarks,
			},
			{
				Form:    "the notebook {text} has valid cell ids",
				Doc:     "Each cell has an id that nbformat allows, and no two have the same.",
				Asserts: true,
				run:     (*World).cellIDsAreValid,
			},
			{
				Form: "the folder holds {json}",
				Doc: "The scenario's folder holds exactly these entries, in sorted order. Write a file as `\"src/a.txt\"`, an empty folder as `\"empty/\"`, " +
					"a symbolic link as `\"link -> target\"`, and what lies beside the folder as `\"../outside\"`.",
				Asserts: true,
				run:     (*World).folderHolds,
			},
		},
	}
}
