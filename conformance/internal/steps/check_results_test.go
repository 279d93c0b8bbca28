package steps_test

import "github.com/toolparity/toolparity/conformance/internal/steps"

const withJobs = `the options {"background": true}` + "\n"

// after is a scene that has only steps.
func after(lines string) scene { return scene{after: lines} }

// changing is a scene that only changes replies.
func changing(change func(steps.Reply)) scene { return scene{change: change} }

// readJob runs a command as a job, and reads it.
func readJob(command string) string {
	return withJobs + `I start "` + command + `"
		I read "bg1" to its end`
}

// takeForSignal is what a port does that cannot tell an exit code from a signal.
func takeForSignal(code string) func(steps.Reply) {
	return inResultOf("bash_output", func(result object) {
		if at(result, "metadata")["status"] == "exited" {
			replaceInOutput("code "+code, "code -1")(result)
			set("exitCode", -1.0, "metadata")(result)
		}
	})
}

func resultChecks() []check {
	const readsImage = `a file "a.png" with "\x89PNG"
		I call read with {"path": "a.png"}`
	return []check{
		{
			step:  `the result is "hi\n"`,
			right: after(`I run "echo hi"`),
			wrongs: []wrong{
				{"other text", after(`I run "echo ho"`), mismatch("the output differs").seeing("ho\n")},
				{"no newline", after(`I run "printf hi"`), mismatch("the output differs").seeing("hi")},
				{"more text", after(`I run "echo hi; echo"`), mismatch("the output differs").seeing("hi\n\n")},
				{"an error", changing(inResultOf("bash", set("isError", true))), mismatch("isError is true, not false").seeing("hi\n")},
			},
		},
		{
			step:  `the error is "{{*}}exited with code 3"`,
			right: after(`I run "exit 3"`),
			wrongs: []wrong{
				{"other text", after(`I run "exit 33"`), mismatch("the output differs")},
				{"no error", after(`I run "printf 'exited with code 3'"`), mismatch("isError is false, not true").seeing("exited with code 3")},
			},
		},
		{
			step:  `the result is the JSON {"a": [1, 2]}`,
			right: after(`I run "echo '{ \"a\":[1.0,2] }'"`),
			wrongs: []wrong{
				{"another value", after(`I run "printf '{\"a\":[2,1]}'"`), mismatch("the output is not that JSON (isError is false)").seeing(`{"a":[2,1]}`)},
				{"another field", after(`I run "echo '{\"a\":[1,2],\"b\":0}'"`), mismatch("the output is not that JSON")},
				{"no JSON", after(`I run "echo '{\"a\":[1,2]} and more'"`), mismatch("the output is not that JSON")},
				{"an error", changing(inResultOf("bash", set("isError", true))), mismatch("the output is not that JSON (isError is true)")},
			},
		},
		{
			step:  `the output lacks "secret"`,
			right: after(`I run "echo secre t"`),
			wrongs: []wrong{
				{"in the middle", after(`I run "printf 'a secret!'"`), mismatch("the output holds text that it must not").seeing("a secret!")},
			},
		},
		{
			step:  `the output lacks "line {{number}}"`,
			right: after(`I run "echo line one"`),
			wrongs: []wrong{
				{"through a wildcard", after(`I run "echo; echo in line 7; echo"`), mismatch("the output holds text that it must not")},
			},
		},
		{
			step:  `the job printed "x" and exited with 130 or the allowance`,
			right: after(readJob("printf x; exit 130")),
			wrongs: []wrong{
				{"other output", after(readJob("printf y; exit 130")), mismatch("the output differs").seeing("y\n[status: exited with code 130]")},
				{"another code", after(readJob("printf x; exit 131")), mismatch("the output differs")},
				{"another code in the metadata", changing(inResultOf("bash_output", set("exitCode", 2.0, "metadata"))), mismatch("the metadata differs")},
				{"another status in the metadata", changing(inResultOf("bash_output", func(result object) {
					if at(result, "metadata")["status"] == "exited" {
						set("status", "killed", "metadata")(result)
					}
				})), mismatch("the metadata differs")},
				{"-1 without the allowance", changing(takeForSignal("130")), mismatch("the output differs")},
			},
		},
		{
			step:  `the job printed "" and exited with 129 or the allowance`,
			right: scene{after: readJob("exit 129"), change: takeForSignal("129"), driver: driverCommand("+ambiguousSignalExit")},
		},
		{
			step:  `the job printed "" and exited with 128 or the allowance`,
			right: scene{after: readJob("exit 128"), driver: driverCommand("+ambiguousSignalExit")},
			wrongs: []wrong{
				{"-1 below the allowance", changing(takeForSignal("128")), mismatch("the output differs")},
			},
		},
		{
			step:  `the job printed "" and exited with 160 or the allowance`,
			right: scene{after: readJob("exit 160"), driver: driverCommand("+ambiguousSignalExit")},
			wrongs: []wrong{
				{"-1 above the allowance", changing(takeForSignal("160")), mismatch("the output differs")},
			},
		},
		{
			step:  `the metadata has {"exitCode": 3, "backgroundId": null}`,
			right: after(`I run "exit 3"`),
			wrongs: []wrong{
				{"another value", after(`I run "exit 4"`), mismatch("the metadata differs").seeing(`{"exitCode":4}`)},
				{"another type", changing(inResultOf("bash", set("exitCode", "3", "metadata"))), mismatch("the metadata differs").seeing(`{"exitCode":"3"}`)},
				{"a missing field", changing(inResultOf("bash", unset("exitCode", "metadata"))), mismatch("the metadata differs").seeing(`{}`)},
				{"no metadata", changing(inResultOf("bash", unset("metadata"))), mismatch("the metadata differs").seeing(`{}`)},
				{"a field that must be absent", changing(inResultOf("bash", set("backgroundId", "bg1", "metadata"))), mismatch("the metadata differs")},
			},
		},
		{
			step:  `the parts are [{"mimeType": "image/png"}]`,
			right: after(readsImage),
			wrongs: []wrong{
				{"another part", changing(inResultOf("read", set("mimeType", "image/gif", "parts", 0))), mismatch("the parts differ").seeing(`[{"mimeType":"image/gif"}]`)},
				{"no part", changing(inResultOf("read", unset("parts"))), mismatch("the parts differ").seeing(`[]`)},
			},
		},
		{
			step:  `the parts are []`,
			right: after(`I run "true"`),
			wrongs: []wrong{
				{"a part", after(readsImage), mismatch("the parts differ").seeing(`[{}]`)},
			},
		},
		{
			step:  `the call took at least 700 ms`,
			right: after(`I run "sleep 0.7"`),
			wrongs: []wrong{
				{"a quick call", after(readJob("true") + "\nthe host closes all"), mismatch("the call was too quick").seeingNoMore()},
			},
		},
		{
			step:  `the call took less than 700 ms`,
			right: after(readJob("true") + "\nthe host closes all"),
			wrongs: []wrong{
				{"a slow call", after(`I run "sleep 0.7"`), mismatch("the call took too long").seeingNoMore()},
			},
		},
	}
}

// diffChecks gives the step diffs that our own port would never write.
func diffChecks() []check {
	const (
		header = "--- a/f\n+++ b/f\n"
		edits  = `a file "f" with "x\n"
			I call edit with {"path": "f", "oldString": "x", "newString": "y"}`
	)
	giving := func(diff string) scene {
		return scene{after: edits, change: inResultOf("edit", set("diff", diff, "metadata"))}
	}
	return []check{
		{
			step:  `the diff changes "f" from "x\n" to "y\n"`,
			right: after(edits),
			wrongs: []wrong{
				{"no diff", giving(""), mismatch("the diff does not name the file")},
				{"another file", giving("--- a/g\n+++ b/g\n@@ -1 +1 @@\n-x\n+y\n"), mismatch("the diff does not name the file")},
				{"a hunk cut short", giving(header + "@@ -1,2 +1,2 @@\n-x\n+y\n"), mismatch("the diff is malformed")},
				{"another old text", giving(header + "@@ -1 +1 @@\n-w\n+y\n"), mismatch("the diff does not apply")},
				{"another new text", giving(header + "@@ -1 +1 @@\n-x\n+z\n"), mismatch("applying the diff gives another text").seeing("z\n")},
				{"a wrong line", giving(header + "@@ -1 +2 @@\n-x\n+y\n"), mismatch("a hunk of the diff names the wrong line of the new file")},
			},
		},
		{
			step:  `the diff changes "f" from "x\n" to "first\nx\nlast\n"`,
			right: giving(header + "@@ -0,0 +1 @@\n+first\n@@ -1,0 +3 @@\n+last\n"),
		},
		{
			step:  `the diff changes "f" from "1\n2\n3\n" to "1\nnew\n2\nthree\n"`,
			right: giving(header + "@@ -1,0 +2 @@\n+new\n@@ -3 +4 @@\n-3\n+three\n"),
			wrongs: []wrong{
				{
					"an insertion one line late",
					giving(header + "@@ -2,0 +3 @@\n+new\n@@ -3 +4 @@\n-3\n+three\n"),
					mismatch("applying the diff gives another text").seeing("1\n2\nnew\nthree\n"),
				},
				{
					"a second hunk that ignores the first",
					giving(header + "@@ -1,0 +2 @@\n+new\n@@ -3 +3 @@\n-3\n+three\n"),
					mismatch("a hunk of the diff names the wrong line of the new file"),
				},
			},
		},
	}
}
