@needs:background
Feature: Starting and reading background jobs

  Background:
    Given the options {"background": true}

  @id:start @core @req:JOB-1
  Scenario: A start returns while the command runs
    When I call bash with {"command": "{{probe}} a", "run_in_background": true}
    Then the result is "Started background shell bg1. Read its output with bash_output, stop it with kill_shell."
    And the metadata has {"backgroundId": "bg1", "shell": "{{*}}sh -c", "exitCode": null}
    And the probe "a" is alive

  @id:ids-count @core @req:JOB-1
  Scenario: Ids count up, skip foreground commands and are not reused
    When I start "true"
    And the job "bg1" has ended
    And I run "true"
    And I start "true"
    Then the result is "Started background shell bg2. Read its output with bash_output, stop it with kill_shell."
    And the metadata has {"backgroundId": "bg2"}

  @id:ids-per-registry @core @req:JOB-1
  Scenario: A new registry counts from one
    When I start "true"
    And the host closes the toolkit
    And I start "true"
    Then the metadata has {"backgroundId": "bg1"}

  @id:ids-concurrent @core @req:JOB-1
  Scenario: Concurrent starts get distinct ids
    When I call bash 10 times at once with {"command": "true", "run_in_background": true}
    And I start "true"
    Then the metadata has {"backgroundId": "bg11"}

  @id:background-false @core @req:JOB-1
  Scenario: run_in_background false is the foreground
    When I call bash with {"command": "echo hi", "run_in_background": false}
    Then the result is "hi\n"
    And the shells are []

  @id:read-nothing @core @req:JOB-2
  Scenario: A read with nothing new gives only the status
    When I start "{{probe}} a"
    And I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: running]"
    And the metadata has {"id": "bg1", "status": "running", "exitCode": null, "matched": null}

  @id:read-once @core @req:JOB-2
  Scenario: Each read gives what came since the last
    When I start "{{probe}} a"
    And the probe "a" writes "one\n"
    And I read "bg1" until it prints "one\n"
    Then the result is "one\n\n[status: running]"
    When the probe "a" writes "two"
    And I read "bg1" until it prints "two"
    Then the result is "two\n[status: running]"
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: running]"

  @id:read-after-end @core @req:JOB-2 @req:JOB-3
  Scenario: An ended job keeps its status, and its output until it is read
    When I start "echo built"
    And the job "bg1" has ended
    And I read "bg1" to its end
    Then the result is "built\n\n[status: exited with code 0]"
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: exited with code 0]"
    And the metadata has {"id": "bg1", "status": "exited", "exitCode": 0}

  @id:job-one-stream @strict @req:CMD-8 @req:JOB-2
  Scenario: Stdout and stderr are one stream
    When I start "echo 1; echo 2 >&2; echo 3"
    And I read "bg1" to its end
    Then the result is "1\n2\n3\n\n[status: exited with code 0]"

  @id:jobs-apart @core @req:JOB-2
  Scenario: Jobs keep their output apart
    When I start "echo first"
    And I start "echo second; exit 3"
    And I read "bg2" to its end
    Then the result is "second\n\n[status: exited with code 3]"
    When I read "bg1" to its end
    Then the result is "first\n\n[status: exited with code 0]"

  @id:unread-output-flows @core @req:JOB-2
  Scenario: A job is not blocked by output that nobody reads
    When I start "{{probe}} a"
    And the probe "a" writes "{{300000*x}}"
    And the probe "a" exits with 0
    And I read "bg1" to its end
    Then the result is "{{300000*x}}\n[status: exited with code 0]"

  @id:job-workdir @core @req:OPT-4 @needs:baseDir
  Scenario: A job runs in its workdir
    Given "sub" is a folder
    When I call bash with {"command": "pwd -P", "workdir": "sub", "run_in_background": true}
    And I read "bg1" to its end
    Then the result is "{{dir}}/sub\n\n[status: exited with code 0]"

  @id:job-exit-code @core @req:JOB-3
  Scenario Outline: Exit code <code> is a status, not an error
    When I start "echo out; exit <code>"
    And I read "bg1" to its end
    Then the result is "out\n\n[status: exited with code <code>]"
    And the metadata has {"id": "bg1", "status": "exited", "exitCode": <code>}

    Examples:
      | code |
      | 0    |
      | 1    |
      | 127  |
      | 128  |
      | 160  |
      | 255  |

  @id:job-signal-like-code @core @req:JOB-3
  Scenario Outline: Exit code <code> is not a signal
    When I start "exit <code>"
    And I read "bg1" to its end
    Then the job printed "" and exited with <code> or the allowance

    Examples:
      | code |
      | 129  |
      | 130  |
      | 137  |
      | 143  |
      | 159  |

  @id:job-foreign-signal @core @req:JOB-3
  Scenario Outline: SIG<signal> from elsewhere is -1, not killed
    When I start "echo last; kill -<signal> $$"
    And I read "bg1" to its end
    Then the result is "last\n\n[status: exited with code -1]"
    And the metadata has {"status": "exited", "exitCode": -1}

    Examples:
      | signal |
      | TERM   |
      | KILL   |

  @id:unknown-id @core @req:JOB-4
  Scenario Outline: <tool> names an unknown id
    When I start "true"
    And I call <tool> with {"id": "bg2"}
    Then the error is "<tool>: no background shell \"bg2\""

    Examples:
      | tool        |
      | bash_output |
      | kill_shell  |

  @id:no-timeout @core @req:JOB-5
  Scenario: A job has no timeout
    When I call bash with {"command": "{{probe}} job", "timeout": 1, "run_in_background": true}
    And I call bash with {"command": "{{probe}} clock", "timeout": 200}
    Then the probe "job" is alive

  @id:outlives-cancel @core @req:JOB-5
  Scenario: A job outlives the cancellation of its own call and of others
    When I begin to call bash with {"command": "{{probe}} job", "run_in_background": true}
    Then the probe "job" is alive
    When I cancel the call
    And the call ends somehow
    And I begin to call bash with {"command": "{{probe}} other"}
    Then the probe "other" is alive
    When I cancel the call
    And the call ends somehow
    Then the probe "job" is alive

  @id:list @core @req:JOB-6
  Scenario: The list shows every state, oldest first
    When I start "{{probe}} a"
    And I start "exit 7"
    And I start "{{probe}} c"
    And the job "bg2" has ended
    And the host kills "bg3"
    Then the shells are:
      """
      [{"id": "bg1", "command": "{{probe}} a", "running": true, "killed": false},
       {"id": "bg2", "command": "exit 7", "running": false, "killed": false, "exitCode": 7},
       {"id": "bg3", "command": "{{probe}} c", "running": false, "killed": true}]
      """

  @id:list-order @core @req:JOB-6
  Scenario: bg10 comes after bg9
    When 11 times, a job "true" reads as "\n[status: exited with code 0]"
    Then the shells are:
      """
      [{"id": "bg1"}, {"id": "bg2"}, {"id": "bg3"}, {"id": "bg4"}, {"id": "bg5"}, {"id": "bg6"},
       {"id": "bg7"}, {"id": "bg8"}, {"id": "bg9"}, {"id": "bg10"}, {"id": "bg11"}]
      """

  @id:job-empty-stdin @strict @req:ISO-1
  Scenario: A job that reads stdin ends
    When I start "cat"
    And I read "bg1" to its end
    Then the result is "\n[status: exited with code 0]"

  @id:late-child-output @strict @req:JOB-8
  Scenario: A job runs while a child holds its output, and keeps the code of the shell
    When I start "echo $$ >'{{dir}}/pid'; echo hi; {{probe}} child & exit 3"
    Then the probe "child" is alive
    When I run "while kill -0 $(cat '{{dir}}/pid') 2>/dev/null; do :; done"
    And I call bash_output with {"id": "bg1"}
    Then the result is "hi\n\n[status: running]"
    When the probe "child" writes "late\n"
    And the probe "child" exits with 9
    And I read "bg1" to its end
    Then the result is "late\n\n[status: exited with code 3]"

  @id:closed-output-still-running @strict @req:JOB-8
  Scenario: A job that closes its output runs until its shell exits
    When I start "exec {{probe}} a"
    And the probe "a" closes its output
    And I run "true"
    And I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: running]"
    When the probe "a" exits with 4
    And I read "bg1" to its end
    Then the result is "\n[status: exited with code 4]"

  @id:failed-start-uses-no-id @strict @req:CMD-6
  Scenario: A failed start uses no id
    When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere", "run_in_background": true}
    Then the error is "bash: {{*}}nowhere{{*}}"
    When I start "true"
    Then the metadata has {"backgroundId": "bg1"}
    And the shells are [{"id": "bg1"}]
