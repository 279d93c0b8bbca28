@needs:bash
Feature: Timeouts and cancellation of a foreground command

  @id:timeout-is-total @core @req:CMD-3
  Scenario: Output does not restart the timeout, and stderr is kept
    When I call bash with {"command": "for i in $(seq 100); do echo tick >&2; sleep 0.05; done", "timeout": 400}
    Then the error is "bash: command timed out after 400ms\ntick\n{{*}}"
    And the call took less than 2000 ms

  @id:timeout-own-call @strict @req:TOOL-7 @req:CMD-3
  Scenario: A timeout belongs to its own call
    When I call bash with {"command": "true", "timeout": 1}
    And I run "sleep 0.1; echo ok"
    Then the result is "ok\n"

  @id:timeout-handler @core @req:CMD-3 @req:STOP-5 @needs:shell
  Scenario: A command whose TERM handler exits with 0 has still timed out
    When I call bash with {"command": "trap 'echo bye; exit 0' TERM; echo ' early '; {{probe}} a & wait", "timeout": 500}
    Then the error is "bash: command timed out after 500ms\n early \nbye\n"
    And the metadata has {"timedOut": true, "exitCode": null}

  @id:cancel-handler @core @req:CMD-4 @req:STOP-5 @req:STOP-4
  Scenario: A cancelled command gets SIGTERM first, and the call returns when it is gone
    When I begin to call bash with {"command": "trap 'echo bye; exit 0' TERM; {{probe}} a & wait"}
    Then the probe "a" is alive
    When I cancel the call
    And the call returns
    Then the error is "bash: command cancelled\nbye\n"
    And the call took less than 1800 ms

  @id:cancel-grace @core @req:CMD-4 @req:STOP-3 @needs:killGraceMs
  Scenario Outline: Cancelling gives the grace, and then kills: <case>
    Given the options {"killGraceMs": 200}
    When I begin to call bash with {"command": "<command>"}
    And the probe "a" ignores SIGTERM
    And I cancel the call
    And the call ends somehow
    Then the probe "a" is gone
    And the probe "a" ends no sooner than 200 ms
    And the call took less than 1900 ms

    Examples:
      | case  | command            |
      | shell | exec {{probe}} a   |
      | child | {{probe}} a & wait |

  @id:timeout-after-shell-exit @core @req:CMD-3
  Scenario: A child that holds the output keeps no call beyond its timeout
    When I call bash with {"command": "sleep 4 & echo ok", "timeout": 200}
    Then the call took less than 3500 ms

  @id:cancel-after-shell-exit @core @req:CMD-4
  Scenario: Nor beyond its cancellation
    # The child starts the probe once the shell's exit has closed the pipe.
    Given "pipe" is a named pipe
    When I begin to call bash with {"command": "(cat pipe; exec {{probe}} a) & exec 3>pipe", "workdir": "{{dir}}"}
    Then the probe "a" is alive
    When I cancel the call
    And the call ends somehow
    Then the call took less than 3500 ms

  @id:cancel-spares-others @core @req:CMD-4 @req:STOP-2
  Scenario: A timeout stops its own command only
    When I begin to call bash with {"command": "{{probe}} other"}
    Then the probe "other" is alive
    When I call bash with {"command": "{{probe}} a", "timeout": 50}
    Then the probe "other" is alive
    When the probe "other" exits with 0
    And the call returns
    Then the result is ""

  @id:cancelled-before @core @req:CMD-4 @needs:cancelledCall
  Scenario: A call that was cancelled before it began does not run to its end
    When I call bash, already cancelled, with {"command": "sleep 3"}
    Then the error is "bash: command cancelled\n"
    And the metadata has {"timedOut": false, "killedTree": true}

  @id:cancelled-never-starts @strict @req:TOOL-10 @needs:cancelledCall
  Scenario: It does not even try to start, so it never finds that its workdir is missing
    When I call bash, already cancelled, with {"command": "true", "workdir": "{{dir}}/nowhere"}
    Then the error is "bash: command cancelled\n"

  @id:cancelled-job-never-starts @strict @req:TOOL-10 @needs:cancelledCall @needs:background
  Scenario: It starts no job either
    Given the options {"background": true}
    When I call bash, already cancelled, with {"command": "true", "run_in_background": true}
    Then the error is "bash: command cancelled\n"
    And the shells are []

  @id:linger @strict @req:JOB-9
  Scenario: A call returns within a second of its shell's exit, with the shell's code
    When I run "{{probe}} child & printf ok; exit 3"
    Then the error is "ok\nbash: command exited with code 3"
    And the call took less than 1300 ms
    And the probe "child" is alive

  @id:linger-collects @strict @req:JOB-9
  Scenario: What a child prints just after the shell's exit is still in the result
    When I run "(sleep 0.05; echo late) & echo early"
    Then the result is "early\nlate\n"

  @id:linger-outlives-timeout @strict @req:JOB-9
  Scenario: The timeout of a call that has returned does not stop its child
    When I call bash with {"command": "{{probe}} child >/dev/null 2>&1 &", "timeout": 600}
    Then the result is ""
    When I call bash with {"command": "{{probe}} clock", "timeout": 700}
    Then the probe "child" is alive

  @id:run-no-descriptor-leak @strict @req:STOP-11
  Scenario Outline: More commands run in a row than there are descriptors: <case>
    Given the driver has the descriptor limit 128
    When I call bash 140 times in a row with <arguments>
    And I run "echo ok"
    Then the result is "ok\n"

    Examples:
      | case        | arguments                                         |
      | ended       | {"command": "exit 1"}                             |
      | not-started | {"command": "true", "workdir": "{{dir}}/nowhere"} |

  @id:no-helpers-pile-up @strict @req:STOP-11 @linux
  Scenario: Toolkits without a registry do not each leave a helper process behind
    Given the driver has the variable "FRESH=1"
    When I run "true"
    And the host closes the toolkit
    And I run "true"
    And the host closes the toolkit
    And I call bash with {"command": "until [ $(grep -ls \"^PPid:.$PPID$\" /proc/[0-9]*/status | wc -l) -le 2 ]; do sleep 0.05; done", "timeout": 8000}
    Then the result is ""

  @id:host-killed-no-registry @strict @req:STOP-9 @needs:killGraceMs
  Scenario: Without a registry too, commands and what they left behind end with the host
    Given the options {"killGraceMs": 300}
    When I run "{{probe}} left >/dev/null 2>&1 &"
    And I begin to call bash with {"command": "{{probe}} running"}
    Then the probe "left" is alive
    And the probe "running" is alive
    When the host gets SIGKILL
    Then the probe "left" ends within 3000 ms
    And the probe "running" ends within 3000 ms
