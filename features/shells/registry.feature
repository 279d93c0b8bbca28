@needs:background
Feature: The registry: ids, the list and the number of jobs

  Background:
    Given the options {"background": true}

  @id:id-is-exact @core @req:JOB-4
  Scenario Outline: An id is compared exactly: <case>
    When I start "true"
    And I call bash_output with {"id": "<id>"}
    Then the error is "bash_output: no background shell \"<id>\""
    When I call kill_shell with {"id": "<id>"}
    Then the error is "kill_shell: no background shell \"<id>\""

    Examples:
      | case         | id          |
      | capitals     | BG1         |
      | space        | bg1\u0020   |
      | zero-padded  | bg01        |
      | number       | 1           |
      | prefix       | bg          |
      | empty        |             |
      | built-in-key | constructor |
      | accent       | é           |

  @id:list-command-as-given @core @req:JOB-6
  Scenario: The list has the whole command, and consumes no output
    When I start " echo 'é'\n# {{300*x}} "
    And the job "bg1" has ended
    Then the shells are [{"command": " echo 'é'\n# {{300*x}} ", "exitCode": 0, "killed": false}]
    When I read "bg1" to its end
    Then the result is "é\n\n[status: exited with code 0]"
    And the shells are [{"id": "bg1"}]

  @id:list-started @core @req:JOB-6
  Scenario: The start of a job is true in any time zone, and stays the same
    Given the driver has the variable "TZ=XYZ-9"
    When I start "{{probe}} a"
    Then the list tells when "bg1" was started
    When the probe "a" exits with 0
    And I read "bg1" to its end
    Then the list tells when "bg1" was started

  @id:list-no-foreground @core @req:JOB-6
  Scenario: A foreground command is not listed while it runs
    When I begin to call bash with {"command": "{{probe}} a"}
    Then the probe "a" is alive
    And the shells are []

  @id:list-signal @core @req:JOB-6 @req:JOB-3 @req:STOP-1
  Scenario: A signal from elsewhere is -1 in the list and to kill_shell
    When I start "kill -KILL $$"
    And the job "bg1" has ended
    Then the shells are [{"exitCode": -1, "killed": false}]
    When I call kill_shell with {"id": "bg1"}
    Then the result is "Background shell bg1 had already exited with code -1"

  @id:host-kill-ended @core @req:JOB-7
  Scenario: The host's kill of an ended job is no error, and changes nothing
    When I start "exit 3"
    And the job "bg1" has ended
    And the host kills "bg1"
    Then the shells are [{"exitCode": 3, "killed": false}]

  @id:host-stop-is-gentle @core @req:JOB-7 @req:STOP-5
  Scenario Outline: The host's <case> sends SIGTERM first, and keeps the output
    When I start "trap 'echo bye; exit' TERM; echo hi; {{probe}} a & wait"
    Then the probe "a" is alive
    When the host <stops>
    And I read "bg1" to its end
    Then the result is "hi\nbye\n\n[status: killed]"

    Examples:
      | case     | stops       |
      | kill     | kills "bg1" |
      | closeAll | closes all  |

  @id:close-all-nothing @core @req:JOB-7
  Scenario: closeAll may come before any job, and more than once
    When the host closes all
    And I start "{{probe}} a"
    Then the probe "a" is alive
    When the host closes all
    And the host closes all
    Then the probe "a" is gone

  @id:job-confined @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
  Scenario: The workdir of a job is confined too
    Given the options {"confineToBaseDir": true}
    When I call bash with {"command": "true", "workdir": "..", "run_in_background": true}
    Then the error is "bash: .. resolves outside baseDir {{dir}}"
    And the shells are []

  @id:job-base-dir @core @req:OPT-4 @needs:baseDir
  Scenario: Without a workdir, a job runs in baseDir
    When I start "pwd -P"
    And I read "bg1" to its end
    Then the result is "{{dir}}\n\n[status: exited with code 0]"

  @id:job-command-required @core @req:TOOL-5
  Scenario: A job needs a command too
    When I call bash with {"command": "", "run_in_background": true}
    Then the error is "bash: command is required"

  @id:stop-blocks-nothing @core @req:STOP-3 @req:JOB-2 @needs:killGraceMs
  Scenario: During its grace a job still runs, and the registry serves other calls
    Given the options {"killGraceMs": 8000}
    When I start "exec {{probe}} a"
    And the probe "a" ignores SIGTERM
    And I begin to call kill_shell with {"id": "bg1"}
    Then the probe "a" gets SIGTERM
    When I start "true"
    And I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: running]"
    And the probe "a" is alive

  @id:running-during-kill @strict @req:STOP-12 @needs:killGraceMs
  Scenario: A job does not read as killed while some of it lives
    Given the options {"killGraceMs": 3000}
    When I start "{{probe}} child >/dev/null 2>&1 & exec {{probe}} shell"
    And the probe "child" ignores SIGTERM
    And the probe "shell" is alive
    And I begin to call kill_shell with {"id": "bg1"}
    Then the probe "child" gets SIGTERM
    And the probe "shell" ends within 1000 ms
    When I call bash_output 20 times in a row with {"id": "bg1"}
    Then the result is "\n[status: running]"
    When the probe "child" exits with 0
    And the call returns
    Then the result is "Killed background shell bg1"

  @id:kill-during-kill @strict @req:STOP-12 @needs:killGraceMs
  Scenario: A second stop returns only when the job is gone, and does not claim it
    Given the options {"killGraceMs": 500}
    When I start "exec {{probe}} a"
    And the probe "a" ignores SIGTERM
    And I begin to call kill_shell with {"id": "bg1"}
    Then the probe "a" gets SIGTERM
    When I call kill_shell with {"id": "bg1"}
    Then the probe "a" is gone
    And the result is "Background shell bg1 had already killed"

  @id:close-all-during-kill @strict @req:STOP-12 @needs:killGraceMs
  Scenario: closeAll waits for a stop that is under way
    Given the options {"killGraceMs": 500}
    When I start "exec {{probe}} a"
    And the probe "a" ignores SIGTERM
    And I begin to call kill_shell with {"id": "bg1"}
    Then the probe "a" gets SIGTERM
    When the host closes all
    Then the shells are [{"running": false, "killed": true}]
    And the probe "a" is gone

  @id:handler-helper @strict @req:STOP-12 @req:STOP-5 @needs:killGraceMs
  Scenario: A helper that the TERM handler starts may finish its work
    Given the options {"killGraceMs": 8000}
    When I start "trap 'sleep 0.3 && echo saved; exit' TERM; {{probe}} a & wait"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    And I read "bg1" to its end
    Then the result is "saved\n\n[status: killed]"

  @id:stop-with-held-output @strict @req:STOP-6 @needs:killGraceMs
  Scenario: A stop returns within the grace and a second while an escapee holds the output
    Given the options {"killGraceMs": 200}
    When I start "{{probe}} a & wait"
    And the probe "a" starts a new session
    And the probe "a" ignores SIGTERM
    And I call kill_shell with {"id": "bg1"}
    Then the call took less than 1200 ms

  @id:job-isolated @strict @req:ISO-1
  Scenario: A job has neither the session nor the descriptors of the host
    Given the driver inherits the descriptor 7
    When I start "(exec <&7) 2>/dev/null || echo closed; {{probe}} a"
    Then the probe "a" is outside the session of the host
    When the probe "a" exits with 0
    And I read "bg1" to its end
    Then the result is "closed\n\n[status: exited with code 0]"

  @id:killed-no-descriptor-leak @strict @req:STOP-11
  Scenario: More jobs are killed in a row than there are descriptors
    Given the driver has the descriptor limit 128
    When 140 times, a job "exec sleep 5" is killed at once
    And I run "echo ok"
    Then the result is "ok\n"

  @id:slot-after-failed-start @strict @req:LIM-1 @needs:maxJobs
  Scenario: A failed start keeps no place among the jobs, and frees none
    Given the options {"maxJobs": 1}
    When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere", "run_in_background": true}
    And I start "{{probe}} a"
    And I call bash with {"command": "true", "workdir": "{{dir}}/nowhere"}
    And I call bash with {"command": "true", "run_in_background": true}
    Then the error is "bash: too many background shells: the limit is 1 running at once; stop one with kill_shell"

  @id:slot-not-for-foreground @strict @req:LIM-1 @needs:maxJobs
  Scenario: A foreground command takes no place among the jobs, and frees none
    Given the options {"maxJobs": 1}
    When I begin to call bash with {"command": "{{probe}} foreground"}
    Then the probe "foreground" is alive
    When I start "{{probe}} job"
    And the probe "foreground" exits with 0
    And the call returns
    And I call bash with {"command": "echo >'{{dir}}/ran'", "run_in_background": true}
    Then the error is "bash: too many background shells: the limit is 1 running at once; stop one with kill_shell"
    And the shells are [{"id": "bg1"}]
    And the folder holds []

  @id:slot-freed @strict @req:LIM-1 @needs:maxJobs
  Scenario Outline: A job's place is freed once, unread output or not: <case>
    Given the options {"maxJobs": 1}
    When I start "echo unread; {{probe}} a"
    Then the probe "a" is alive
    When <end>
    And the job "bg1" has ended
    And I start "{{probe}} b"
    And I call kill_shell with {"id": "bg1"}
    And I call bash with {"command": "true", "run_in_background": true}
    Then the error is "bash: too many background shells: the limit is 1 running at once; stop one with kill_shell"

    Examples:
      | case     | end                        |
      | exit     | the probe "a" exits with 1 |
      | kill     | the host kills "bg1"       |
      | closeAll | the host closes all        |

  @id:max-jobs-unset @strict @req:LIM-1 @needs:maxJobs
  Scenario Outline: maxJobs <limit> means the default
    Given the options {"maxJobs": <limit>}
    When I start "{{probe}} a"
    And I start "{{probe}} b"
    Then the metadata has {"backgroundId": "bg2"}

    Examples:
      | limit |
      | 0     |
      | -1    |

  @id:default-max-jobs @strict @req:LIM-1 @default:options.maxJobs=1024 @slow @waits:30s
  Scenario: By default 1024 jobs run at once
    Given the driver has the descriptor limit 8192
    When I call bash 1024 times in a row with {"command": "exec sleep 600", "run_in_background": true}
    Then the metadata has {"backgroundId": "bg1024"}
    When I call bash with {"command": "true", "run_in_background": true}
    Then the error is "bash: too many background shells: the limit is 1024 running at once; stop one with kill_shell"
