package steps

// The sections in this file hold the steps that prepare a scenario.

func toolkitSetupSection() section {
	return section{
		title: "Setting up the toolkit",
		example: `
Given the options {"tools": {"bash": false}}
And the host has a tool "greet" that answers "hello"
When I call greet with {}
Then the result is "hello"`,
		notes: "The toolkit opens at the first step that needs it, such as a call. A step that changes its options must come before that.",
		steps: []*Definition{
			{
				Form:          "the options {json}",
				Doc:           "Adds to the options with which the toolkit opens. `baseDir` is the scenario's folder unless you give another.",
				run:           (*World).setOptions,
				beforeOpening: true,
				role:          setsOptions,
			},
			{
				Form:          "no baseDir is set",
				Doc:           "The toolkit opens without `baseDir`, so relative paths start at the driver's working directory.",
				run:           (*World).unsetBaseDir,
				beforeOpening: true,
			},
			{
				Form: "the folder is outside the working directory",
				Doc:  "Skips the scenario if its folder lies below the runner's working directory.",
				run:  (*World).needFolderOutsideWorkingDir,
			},
			{
				Form:          "the host has a tool {text} that answers {text}",
				Doc:           "Adds a tool of the host's own. The first text is its name, and the second is its output for every call.",
				run:           (*World).addHostTool,
				beforeOpening: true,
			},
		},
	}
}

func fileSetupSection() section {
	return section{
		title: "Setting up files",
		example: `
Given a file "src/a.txt" with "one\n"
And "latest" is a symbolic link to "src/a.txt"
And 2 files "logs/{{i}}.log" with ""
Then the folder holds ["latest -> src/a.txt", "logs/1.log", "logs/2.log", "src/a.txt"]`,
		notes: "The runner does these itself, without the port. Paths are relative to the scenario's folder, and `../` leads beside it.",
		steps: []*Definition{
			{
				Form: "a file {text} with {text}",
				Doc:  "Writes a file with that content, and makes its parent folders.",
				run:  (*World).createFile,
			},
			{
				Form: "the files {json}",
				Doc:  "Writes several files. The JSON is an object of paths and contents.",
				run:  (*World).createFiles,
			},
			{
				Form: "{number} files {text} with {text}",
				Doc:  "Writes up to 10,000 files with the same content. `{{i}}` in the path counts from 1.",
				run:  (*World).createNumberedFiles,
				role: counts,
			},
			{
				Form: "{text} is {a folder|a named pipe|removed}",
				Doc:  "Makes a folder or a named pipe at that path, or removes whatever is there.",
				choices: map[string]any{
					"a folder":     (*World).makeFolder,
					"a named pipe": (*World).makePipe,
					"removed":      (*World).removePath,
				},
			},
			{
				Form: "{text} is a {symbolic|hard} link to {text}",
				Doc:  "Makes a link at the first path. A symbolic link holds its target as you write it.",
				choices: map[string]any{
					"symbolic": (*World).makeSymbolicLink,
					"hard":     (*World).makeHardLink,
				},
			},
			{
				Form: "{text} is given the {mode|size} {number}",
				Doc:  "Sets a file's mode, in octal, or its size in bytes. A file that grows is padded with NULs.",
				choices: map[string]any{
					"mode": (*World).setMode,
					"size": (*World).setSize,
				},
			},
			{
				Form: "{text} is given {another owner|an extended attribute}",
				Doc:  "Prepares a file for `has kept its owner and attributes`. Skips the scenario if this user or this disk cannot do it.",
				choices: map[string]any{
					"another owner":         (*World).giveAnotherOwner,
					"an extended attribute": (*World).giveAttribute,
				},
			},
		},
	}
}

func serverSection() section {
	return section{
		title: "Setting up web pages",
		example: `
Given the server has "/new" as "text/plain" with "moved here"
And the server leads from "/old" to "/new" in 2 redirects
When I call webfetch with {"url": "{{url}}/old"}
Then the result is "moved here"`,
		notes: "A scenario can have a web server of its own, at `{{url}}`. A page whose path has a query must be requested exactly so.",
		steps: []*Definition{
			{
				Form: "the server has {text} as {text} with {text}",
				Doc:  "Serves a page. The texts are its path, its content type and its body.",
				run:  (*World).addDocument,
			},
			{
				Form: "the server answers {text} with {json}",
				Doc: "Serves any answer at that path. The JSON may have `status`, `headers`, `body`, `times` (how often the body is repeated), " +
					"`gzip` (`true` compresses it) and `stall` (`\"headers\"` never sends them, and `\"body\"` never ends it).",
				run: (*World).addPage,
			},
			{
				Form: "the server leads from {text} to {text} in {number} redirects",
				Doc:  "Serves a chain of at most 100 redirects, each with the status 302.",
				run:  (*World).addRedirects,
			},
		},
	}
}

func driverSection() section {
	return section{
		title: "Starting the driver in another way",
		example: `
Given the driver has the variable "GREETING=hello"
When I run "echo $GREETING"
Then the result is "hello\n"`,
		notes: "Each of these steps runs the scenario on a fresh driver, and must come before the toolkit opens. " +
			"They do not add up: only the last one counts.",
		steps: []*Definition{
			{
				Form: "the driver {has the descriptor limit|inherits the descriptor|has the umask} {number}",
				Doc: "The driver starts with that limit on open files, with that descriptor open, or with that umask, in octal. " +
					"A limit above what the machine allows skips the scenario.",
				choices: map[string]any{
					"has the descriptor limit": (*World).restartWithDescriptorLimit,
					"inherits the descriptor":  (*World).restartWithOpenDescriptor,
					"has the umask":            (*World).restartWithUmask,
				},
				beforeOpening: true,
			},
			{
				Form:          "the driver has the variable {text}",
				Doc:           "Adds `NAME=value` to the driver's environment.",
				run:           (*World).restartWithVariable,
				beforeOpening: true,
			},
			{
				Form:          "the driver has a nearly full disk",
				Doc:           "The driver can write files of 1 MiB, and none of more than 2 MiB.",
				run:           (*World).restartWithFullDisk,
				beforeOpening: true,
			},
			{
				Form:          "the driver has no privileges",
				Doc:           "File permissions apply to the driver, even when root runs the suite.",
				run:           (*World).restartUnprivileged,
				beforeOpening: true,
			},
			{
				Form:          "the driver finds no shell",
				Doc:           "No `sh` exists for the driver. Skips the scenario on a machine without Linux's mount namespaces.",
				run:           (*World).restartWithoutShell,
				beforeOpening: true,
			},
		},
	}
}
