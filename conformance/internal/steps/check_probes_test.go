package steps_test

func probeChecks() []check {
	const (
		alive = withJobs + `I start "exec {{probe}} p"
			the probe "p" is alive
			`
		exited   = alive + `the probe "p" exits with 0`
		stubborn = `the options {"killGraceMs": 700}
			` + alive + `the probe "p" ignores SIGTERM
			`
		kills = `the host kills "bg1"`
	)
	outOfTime := func(lines string) scene { return scene{after: lines, runsOutOfTime: true} }
	neverStarted := wrong{"it never started", outOfTime(`I run "true"`), hang(`the probe "p" never connected`)}

	return []check{
		{
			step:  `the probe "p" is alive`,
			right: after(alive),
			wrongs: []wrong{
				{"it has exited", after(exited), mismatch(`the probe "p": it is gone`).seenAs("it is gone")},
				neverStarted,
			},
		},
		{
			step:  `the probe "p" is gone`,
			right: after(alive + kills),
			wrongs: []wrong{
				{"it lives", after(alive), mismatch(`the probe "p": it is still alive`).seenAs("it is still alive")},
				neverStarted,
			},
		},
		{
			step:  `the probe "p" gets SIGTERM`,
			right: after(stubborn + kills),
			wrongs: []wrong{
				{"it ends without", after(stubborn + `the probe "p" exits with 0`), mismatch("it ended without a SIGTERM").seeingNoMore()},
				{"none comes", outOfTime(`the options {"killGraceMs": 1}` + "\n" + alive), hang("it got no SIGTERM").seeingNoMore()},
			},
		},
		{
			step:  `the probe "p" is outside the session of the host`,
			right: after(`I begin to call bash with {"command": "exec {{probe}} p"}`),
			wrongs: []wrong{
				{"it is inside", scene{driver: driverCommand("naive-bash")}, mismatch("it shares the session of the host")},
			},
		},
		{
			step:  `the probe "p" ends within 50 ms`,
			right: after(exited),
			wrongs: []wrong{
				{"it lives on", after(alive), mismatch("it is still alive").seeingNoMore()},
			},
		},
		{
			step:  `the probe "p" ends no sooner than 700 ms`,
			right: after(stubborn + kills),
			wrongs: []wrong{
				{"it ends before the call", after(exited + "\n" + kills), mismatch("it ended too early").seeingNoMore()},
				{"it ends at once", after(alive + kills), mismatch("it ended too early")},
				{"it never ends", outOfTime(alive), hang("it is still alive").seeingNoMore()},
			},
		},
		{
			step:  `no probe "p" is left`,
			right: after(exited),
			wrongs: []wrong{
				{"one lives", after(alive), mismatch(`a probe "p": it is still alive`)},
			},
		},
	}
}
