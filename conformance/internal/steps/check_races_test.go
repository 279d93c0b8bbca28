package steps_test

func raceChecks() []check {
	reading := func(change func(object)) scene { return changing(inResultOf("bash_output", change)) }
	return []check{
		{
			step:  `3 times, a job "printf END" reads as "END\n[status: exited with code 0]"`,
			right: after(withJobs),
			wrongs: []wrong{
				{"lost output", reading(replaceInOutput("END", "")), mismatch("in round 1: the gathered output differs")},
				{"no job", after(`the options {}`), mismatch("in round 1: bash")},
			},
		},
		{
			step:  `2 times, a job writes "{{1000*x}}", and ends with "END" during a read`,
			right: after(withJobs),
			wrongs: []wrong{
				{"a lost end", reading(replaceInOutput("END", "")), mismatch("the end of the gathered output differs").seeingNoMore()},
			},
		},
		{
			step:  `3 readers share a job that writes "{{1000*A}}", and then 5 times "B"`,
			right: after(withJobs),
			wrongs: []wrong{
				{"lost bytes", reading(replaceInOutput("B", "")), mismatch("the readers did not get each byte once").seeingNoMore()},
				{"repeated bytes", reading(replaceInOutput("A", "AA")), mismatch("the readers did not get each byte once").seeingNoMore()},
			},
		},
	}
}
