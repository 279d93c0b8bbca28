package steps_test

import (
	"time"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// listingStart changes the start of the first job in the registry's list.
func listingStart(start func() string) func(steps.Reply) {
	return inReplyTo("list", func(result object) { at(result, "shells", 0)["started"] = start() })
}

func timeFromNow(offset time.Duration) func() string {
	return func() string { return time.Now().Add(offset).Format(time.RFC3339Nano) }
}

func hostChecks() []check {
	const (
		oneJob = withJobs + `I start "exit 3"
			the job "bg1" has ended
			`
		tellsStart = `the list tells when "bg1" was started`
	)
	return []check{
		{
			step:  `the shells are [{"id": "bg1", "exitCode": 3}]`,
			right: after(oneJob),
			wrongs: []wrong{
				{"another code", changing(inReplyTo("list", set("exitCode", 0.0, "shells", 0))), mismatch("the list of shells differs").seeing(`[{"exitCode":0,"id":"bg1"}]`)},
				{"no job", after(withJobs), mismatch("the list of shells differs").seeing(`[]`)},
				{"another job", after(oneJob + `I start "true"`), mismatch("the list of shells differs")},
				{"no registry", after(`the options {}`), breach("list: the toolkit was opened without background")},
			},
		},
		{
			step:  tellsStart,
			right: after(oneJob + tellsStart),
			wrongs: []wrong{
				{"no job", after(withJobs), mismatch("the list lacks the job").seeing(`[]`)},
				{"no time", scene{after: oneJob, change: listingStart(func() string { return "noon" })}, mismatch("the start of bg1 is not true").seeing("noon")},
				{"too early", scene{after: oneJob, change: listingStart(timeFromNow(-time.Hour))}, mismatch("the start of bg1 is not true").seeing("{{time}}")},
				{"too late", scene{after: oneJob, change: listingStart(timeFromNow(time.Hour))}, mismatch("the start of bg1 is not true")},
				{"the time of the listing", changing(listingStart(timeFromNow(0))), mismatch("the start of bg1 has changed").seeing("{{time}}")},
			},
		},
		{
			step:  `the host cannot kill "bg1": "no background shell \"bg1\""`,
			right: after(withJobs),
			wrongs: []wrong{
				{"it can", after(oneJob), mismatch("kill succeeded").seeingNoMore()},
				{"another error", after(`the options {}`), mismatch("the error differs").seeing("the toolkit was opened without background")},
			},
		},
		{
			step:  `the host cannot kill "bg1": "{{*}}"`,
			right: after(withJobs),
			wrongs: []wrong{
				{"it is the opening that fails", after(`the options {"nonsense": true}`), breach("open: ")},
			},
		},
		{
			step:  `the toolkit cannot be opened: "{{*}}nonsense{{*}}"`,
			right: after(`the options {"nonsense": true}`),
			wrongs: []wrong{
				{"it can", after(`the options {}`), mismatch("open succeeded").seeingNoMore()},
				{"another error", after(`the options {"rubbish": true}`), mismatch("the error differs")},
				{"a crash", scene{driver: greeting + "read -r _; echo nonsense >&2; exit 3"}, crash("open: the driver exited without replying (exit status 3)")},
			},
		},
		{
			step:  `the driver has not logged "secret"`,
			right: scene{after: `I run "echo secret"`, driver: "echo harmless >&2; " + driverCommand()},
			wrongs: []wrong{
				{
					"long before its end",
					scene{driver: "echo secret >&2; seq 10000 >&2; " + driverCommand()},
					mismatch("the driver has logged text that it must not").seeingNoMore(),
				},
				{
					"as it exits",
					scene{driver: "(" + driverCommand() + "); echo secret >&2"},
					mismatch("the driver has logged text that it must not"),
				},
			},
		},
	}
}
