package steps_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

var (
	exampleInManual = regexp.MustCompile("(?s)## ([^\n]+)\n\n```gherkin\n(.*?)```")
	keyword         = regexp.MustCompile(`(?m)^(Given|When|Then|And) `)
)

func TestTheExamplesOfTheManualPass(t *testing.T) {
	manual := steps.Manual()
	examples := exampleInManual.FindAllStringSubmatch(manual, -1)
	if sections := strings.Count(manual, "\n## "); len(examples) != sections || sections == 0 {
		t.Fatalf("%d sections have %d examples", sections, len(examples))
	}
	for _, example := range examples {
		t.Run(example[1], func(t *testing.T) {
			t.Parallel()
			expectPass(t, keyword.ReplaceAllString(example[2], ""))
		})
	}
}

func TestStepsDoWhatTheySay(t *testing.T) {
	for name, lines := range map[string]string{
		"files and links": `
			the files {"a": "1", "d/b": "2"}
			"d/hard" is a hard link to "a"
			"e" is a folder
			"p" is a named pipe
			"d/b" is removed
			I run "echo 2 >>a; test -p p && cat d/hard"
			the result is "12\n"
			the folder holds ["a", "d/hard", "e/", "p"]`,
		"size and mode": `
			a file "f" with "x"
			"f" is given the size 3
			"f" is given the mode 4604
			the file "f" holds "x\u0000\u0000"
			I run "ls -l f"
			the result is "-rwS---r--{{*}}"`,
		"placeholders": `
			a file "f" with "{{2*ab}}"
			I run "cat {{dir}}/f {{reldir}}/f"
			the result is "abababab"`,
		"no baseDir": `
			a file "only-here" with ""
			no baseDir is set
			I run "ls only-here"
			the error is "{{*}}"`,
		"a compressed, repeated page": `
			the server answers "/p?q=1" with {"body": "ab", "times": 2, "gzip": true, "headers": {"Content-Type": "text/plain"}}
			I call webfetch with {"url": "{{url}}/p?q=1"}
			the result is "abab"
			I call webfetch with {"url": "{{url}}/p?q=2"}
			the error is "{{*}}404{{*}}"`,
		"pages that stall": `
			the server answers "/headers" with {"stall": "headers"}
			the server answers "/body" with {"body": "x", "stall": "body"}
			I begin to call webfetch with {"url": "{{url}}/headers"}
			the call has not returned
			I cancel the call
			the call ends somehow
			I begin to call webfetch with {"url": "{{url}}/body"}
			the call has not returned`,
		"a umask": `
			the driver has the umask 27
			I run "umask"
			the result is "{{*}}027\n"`,
		"a limit on descriptors": `
			the driver has the descriptor limit 100
			I run "ulimit -n"
			the result is "100\n"`,
		"only the last driver counts": `
			the driver has the variable "FIRST=1"
			the driver inherits the descriptor 7
			the driver has the variable "LAST=it's"
			I run "echo $FIRST$LAST"
			the result is "it's\n"`,
		"a full disk": `
			the driver has a nearly full disk
			I call write with {"path": "f", "content": "{{3000000*x}}"}
			the error is "{{*}}"`,
		"no privileges": `
			the driver has no privileges
			a file "f" with ""
			"f" is given the mode 0
			I call read with {"path": "f"}
			the error is "{{*}}"`,
		"no shell": `
			the driver finds no shell
			the toolkit cannot be opened: "{{*}}sh{{*}}"`,
		"a cancelled call": `
			I call bash, already cancelled, with {"command": "touch f"}
			the folder holds []`,
		"many calls": `
			I call write 3 times at once with {"path": "{{i}}", "content": ""}
			I call bash 2 times in a row with {"command": "echo x >>1; cat 1; exit 1"}
			the error is "x\nx\n{{*}}"
			the folder holds ["1", "2", "3"]`,
		"answers": `
			I call question with {"questions": [{"question": "Why?"}]}
			I answer with {"ok": true, "data": {"a": 1}}
			the result is the JSON {"a": 1}
			I call question with {"questions": [{"question": "Why?"}]}
			without the arguments, I answer with {"ok": true, "data": {"a": 2}}
			the result is the JSON {"a": 2}`,
		"reading a job in parts": withJobs + `
			I start "exec {{probe}} p"
			the probe "p" writes "ready"
			I read "bg1" until it prints "dy"
			the result is "ready\n[status: running]"
			the probe "p" writes "cba"
			the probe "p" exits with 0
			2 readers read "bg1" to its end
			the result is "abc"`,
		"killing at once": withJobs + `
			2 times, a job "exec {{probe}} p" is killed at once
			the shells are [{"running": false}, {"running": false}]`,
		"closing all spares a bystander": withJobs + `
			a bystander "other"
			I start "{{probe}} p & wait"
			the probe "p" starts a new session
			the host closes all
			the probe "p" is gone
			the probe "other" is alive`,
		"closing the toolkit opens another": withJobs + `
			I start "true"
			the host closes the toolkit
			the shells are []`,
		"the host dies": withJobs + `
			I start "exec {{probe}} p"
			the probe "p" is alive
			the host gets SIGKILL
			the probe "p" ends within 10000 ms`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectPass(t, lines)
		})
	}
}

// Some steps that do not count as checks can still show a fault of the port.
func TestActionsThatFail(t *testing.T) {
	const (
		runningJob = withJobs + `I start "exec {{probe}} p"` + "\n"
		cancelled  = `I begin to call bash with {"command": "exec {{probe}} p"}
			the probe "p" is alive
			I cancel the call`
	)
	for name, c := range map[string]struct {
		scene scene
		step  string
		want  verdict
	}{
		"a job that does not start": {
			scene: after(withJobs + `I run "rmdir {{dir}}"`),
			step:  `I start "true"`,
			want:  mismatch("the job did not start"),
		},
		"a read of no job": {
			scene: after(withJobs),
			step:  `I read "bg1" to its end`,
			want:  mismatch("bash_output failed"),
		},
		"a read that breaks the spec": {
			scene: scene{after: runningJob, change: inResultOf("bash_output", set("output", "no status"))},
			step:  `I read "bg1" to its end`,
			want:  breach("the result breaks the spec"),
		},
		"a text that never comes": {
			scene: after(withJobs + `I start "echo no"`),
			step:  `I read "bg1" until it prints "yes"`,
			want:  mismatch("the job ended without printing the text"),
		},
		"a read without an end": {
			scene: scene{after: runningJob, runsOutOfTime: true},
			step:  `I read "bg1" to its end`,
			want:  hang("bg1 is still running after").seenAs("the job is still running"),
		},
		"a job without an end": {
			scene: scene{after: runningJob, runsOutOfTime: true},
			step:  `the job "bg1" has ended`,
			want:  hang("bg1 has not ended after").seenAs("the job has not ended"),
		},
		"an error among calls at once": {
			step: `I call bash 3 times at once with {"command": "test {{i}} != 2"}`,
			want: mismatch("bash failed"),
		},
		"an error reply in place of a result": {
			scene: scene{after: cancelled, driver: driverCommand("naive-bash")},
			step:  `the call returns`,
			want:  breach("the call of bash: bash panicked"),
		},
		"a call that has returned": {
			scene: scene{driver: greeting + replies(`{}`, `{"output": "", "isError": false}`, `{"tools": []}`, `{}`, `{}`), after: `I begin to call x with {}`},
			step:  `the call has not returned`,
			want:  mismatch("the call has returned"),
		},
		"a write to a closed output": {
			scene: after(runningJob + `the probe "p" closes its output`),
			step:  `the probe "p" writes "x"`,
			want:  mismatch("file already closed"),
		},
		"a file that the port has put in the way": {
			scene: after(`I run "touch d"`),
			step:  `"d" is a folder`,
			want:  mismatch("file exists"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.want.expect(t, c.scene.play(t, c.step))
		})
	}

	t.Run("an error reply is an end somehow", func(t *testing.T) {
		t.Parallel()
		s := scene{after: cancelled, driver: driverCommand("naive-bash")}
		expectNoFailure(t, s.play(t, `the call ends somehow`))
	})
}

func TestOnlyTheCoreTierReadsOnceMoreAfterTheEnd(t *testing.T) {
	t.Parallel()
	for tier, want := range map[spec.Tier]int{spec.Core: 2, spec.Strict: 1} {
		reads := 0
		s := scene{
			after:  withJobs + `I start "true"` + "\n" + `the job "bg1" has ended`,
			change: inResultOf("bash_output", func(object) { reads++ }),
			tier:   tier,
		}
		expectNoFailure(t, s.play(t, `I read "bg1" to its end`))
		if reads != want {
			t.Errorf("%s: %d reads, want %d", tier, reads, want)
		}
	}
}

// A mistake in a scenario must neither pass nor count against the port.
func TestMistakesInAScenarioAreTheRunnersTrouble(t *testing.T) {
	const (
		noResult = "no call has given a result"
		notBegun = "no call has been begun"
		tooLate  = "this step must come before the first call"
		called   = `I run "true"`
	)
	for _, c := range []struct{ after, step, says string }{
		{step: `the result is ""`, says: noResult},
		{step: `the error is "{{*}}"`, says: noResult},
		{step: `the result is the JSON {}`, says: noResult},
		{step: `the output lacks "x"`, says: noResult},
		{step: `the metadata has {}`, says: noResult},
		{step: `the parts are []`, says: noResult},
		{step: `the diff changes "f" from "" to ""`, says: noResult},
		{step: `the job printed "" and exited with 0 or the allowance`, says: noResult},
		{step: `the call took at least 0 ms`, says: noResult},
		{step: `the call took less than 100 ms`, says: noResult},
		{step: `I answer with {}`, says: noResult},
		{after: readJob("true") + "\n" + `2 readers read "bg1" to its end`, step: `I answer with {}`, says: noResult},
		{after: `a bystander "p"` + "\n" + `the probe "p" exits with 0`, step: `the probe "p" ends no sooner than 5000 ms`, says: noResult},

		{step: `I cancel the call`, says: notBegun},
		{step: `the call returns`, says: notBegun},
		{step: `the call ends somehow`, says: notBegun},
		{step: `the call has not returned`, says: notBegun},
		{after: `I begin to call glob with {"pattern": "*"}`, step: `I begin to call glob with {}`, says: "another call has been begun"},

		{after: called, step: `the options {}`, says: tooLate},
		{after: called, step: `no baseDir is set`, says: tooLate},
		{after: called, step: `the host has a tool "a" that answers "b"`, says: tooLate},
		{after: called, step: `the driver has the umask 22`, says: tooLate},

		{step: `0 times, a job "true" reads as ""`, says: "zero times checks nothing"},
		{step: `I call bash 0 times at once with {}`, says: "the number must be from 1 to 1000"},
		{step: `I call bash 1001 times at once with {}`, says: "the number must be from 1 to 1000"},
		{step: `the server leads from "/a" to "/b" in 101 redirects`, says: "the number must be from 1 to 100"},
		{step: `10001 files "{{i}}" with ""`, says: "at most 10000 files"},

		{step: `the options ["background"]`, says: "the step's JSON must be an object"},
		{step: `the tools stay the same with the options []`, says: "the step's JSON must be an object"},
		{step: `the files []`, says: "the files must be a JSON object"},
		{step: `the files {"f": 1}`, says: `the content of "f" is no string`},
		{step: `the server answers "/" with {"stats": 200}`, says: `unknown field "stats"`},
		{step: `the driver has the variable "x y"`, says: "is not of the form NAME=value"},
		{step: `"." is given the mode 8`, says: "the mode must be octal"},
		{step: `the file "f" has kept its owner and attributes`, says: "no step has given f an owner"},
		{step: `the file "f" holds ""`, says: "no such file"}, // and the port has had no request
		{step: `a file "../../f" with ""`, says: "path escapes"},
	} {
		t.Run(c.step, func(t *testing.T) {
			t.Parallel()
			trouble(c.says).expect(t, after(c.after).play(t, c.step))
		})
	}
}
