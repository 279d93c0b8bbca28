@strict @needs:background @needs:killGraceMs
Feature: Nothing survives, and nothing else is hit
  Scenarios tagged linux hold only there. Elsewhere, leave them out by tag.

  Background:
    Given the options {"background": true, "killGraceMs": 300}

  @id:kill-after-shell-exit @req:JOB-8 @req:STOP-6
  Scenario: A job whose shell has exited is killed through its child
    When I start "echo hi; {{probe}} child &"
    Then the probe "child" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    And the probe "child" is gone
    When I call bash_output with {"id": "bg1"}
    Then the result is "hi\n\n[status: killed]"

  @id:stopped-job @req:STOP-6
  Scenario: A stopped job is continued, and so runs its handler
    Given the options {"killGraceMs": 2500}
    When I start "trap 'echo bye; exit' TERM; (kill -STOP $$; exec {{probe}} a) & wait"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the call took less than 2400 ms
    When I call bash_output with {"id": "bg1"}
    Then the result is "bye\n\n[status: killed]"

  @id:escapee @req:STOP-7 @req:STOP-6 @linux
  Scenario Outline: A kill reaches a process in a new session: <case>
    Given a bystander "other"
    When I start "<command>"
    And the probe "a" starts a new session
    And I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    And the probe "a" is gone
    And the probe "other" is alive

    Examples:
      | case           | command                                      |
      | child          | {{probe}} a & wait                           |
      | quiet          | {{probe}} a >/dev/null 2>&1 & wait           |
      | double-fork    | ({{probe}} a >/dev/null 2>&1 &); {{probe}} b |
      | no-environment | env -i {{probe}} a & wait                    |

  @id:job-control @req:STOP-7 @linux
  Scenario Outline: A kill reaches a process group that job control made: <case>
    When I start "exec bash -c \"set -m; <prefix> {{probe}} a >/dev/null 2>&1 & wait\""
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the probe "a" is gone

    Examples:
      | case           | prefix |
      | plain          |        |
      | no-environment | env -i |

  @id:escapee-grace @req:STOP-7 @linux
  Scenario: An escapee gets SIGTERM and the grace too
    When I start "{{probe}} a >/dev/null 2>&1 & wait"
    And the probe "a" starts a new session
    And the probe "a" ignores SIGTERM
    And I call kill_shell with {"id": "bg1"}
    Then the probe "a" gets SIGTERM
    And the probe "a" is gone
    And the probe "a" ends no sooner than 300 ms

  @id:born-in-grace @req:STOP-7 @linux
  Scenario: A process that starts and escapes during the grace is stopped
    Given the options {"killGraceMs": 6000}
    When I start "trap \"{{probe}} late >/dev/null 2>&1 & {{probe}} handler; exit\" TERM; {{probe}} a & wait"
    Then the probe "a" is alive
    When I begin to call kill_shell with {"id": "bg1"}
    And the probe "late" starts a new session
    And the probe "handler" exits with 0
    And the call returns
    Then the probe "late" is gone

  @id:cancel-escapee @req:STOP-7 @linux
  Scenario: Cancelling a foreground command reaches an escapee
    When I begin to call bash with {"command": "{{probe}} a >/dev/null 2>&1 & wait"}
    And the probe "a" starts a new session
    And I cancel the call
    And the call ends somehow
    Then the probe "a" is gone

  @id:keep-escapees @req:STOP-7 @req:STOP-6 @needs:keepEscapees
  Scenario: With keepEscapees only the group is stopped, even if a daemon holds the output
    Given the options {"keepEscapees": true}
    When I start "{{probe}} daemon & {{probe}} member & wait"
    And the probe "daemon" starts a new session
    And the probe "member" writes "last"
    And I call kill_shell with {"id": "bg1"}
    Then the call took less than 2500 ms
    And the probe "member" is gone
    When I call bash_output with {"id": "bg1"}
    Then the result is "last\n[status: killed]"
    When the host closes all
    And the probe "daemon" writes "more"
    Then the probe "daemon" is alive

  @id:keep-escapees-from-host @req:STOP-7 @req:STOP-9 @needs:keepEscapees
  Scenario: With keepEscapees a daemon outlives the host too
    Given the options {"keepEscapees": true}
    When I start "{{probe}} daemon >/dev/null 2>&1 & exec {{probe}} member"
    And the probe "daemon" starts a new session
    And the probe "member" ignores SIGTERM
    And the host gets SIGKILL
    Then the probe "member" ends within 3000 ms
    And the probe "daemon" is alive

  @id:host-killed-after-close-all @req:STOP-9
  Scenario: A job that starts after closeAll still ends with the host
    When I start "true"
    And the host closes all
    And I start "{{probe}} a"
    Then the probe "a" is alive
    When the host gets SIGKILL
    Then the probe "a" ends within 3000 ms

  @id:kill-leftovers @req:STOP-8
  Scenario: kill_shell on an ended job stops what it left behind
    When I start "{{probe}} a >/dev/null 2>&1 & echo hi"
    And I read "bg1" to its end
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the result is "Background shell bg1 had already exited with code 0"
    And the probe "a" is gone

  @id:close-all-leftovers @req:STOP-8
  Scenario: closeAll stops what ended commands left behind
    When I start "{{probe}} of-job >/dev/null 2>&1 & echo hi"
    And the job "bg1" has ended
    And I run "{{probe}} of-foreground >/dev/null 2>&1 &"
    Then the probe "of-job" is alive
    And the probe "of-foreground" is alive
    When the host closes all
    Then the probe "of-job" is gone
    And the probe "of-foreground" is gone
    When I call bash_output with {"id": "bg1"}
    Then the result is "hi\n\n[status: exited with code 0]"

  @id:close-all-escapees @req:STOP-8 @req:STOP-7 @linux
  Scenario: closeAll finds a daemon that a foreground command left behind
    When I run "{{probe}} a >/dev/null 2>&1 &"
    And the probe "a" starts a new session
    And the host closes all
    Then the probe "a" is gone

  @id:close-all-foreground @req:STOP-8
  Scenario: closeAll cancels a foreground command that still runs
    When I begin to call bash with {"command": "{{probe}} a"}
    And the probe "a" writes "so far"
    And the host closes all
    Then the probe "a" is gone
    When the call returns
    Then the error is "bash: command cancelled\nso far"

  @id:host-killed @req:STOP-9
  Scenario: Jobs end with their host, in the foreground too
    Given a bystander "other"
    When I start "{{probe}} job & wait"
    And I start "exec {{probe}} stubborn"
    And I begin to call bash with {"command": "{{probe}} foreground"}
    And the probe "stubborn" ignores SIGTERM
    Then the probe "job" is alive
    And the probe "foreground" is alive
    When the host gets SIGKILL
    Then the probe "job" ends within 3000 ms
    And the probe "foreground" ends within 3000 ms
    And the probe "stubborn" ends within 3000 ms
    And the probe "stubborn" ends no sooner than 300 ms
    And the probe "other" is alive

  @id:host-killed-escapee @req:STOP-9 @req:STOP-7 @linux
  Scenario Outline: An escapee ends with the host: <case>
    When I start "<command> & wait"
    And the probe "a" starts a new session
    And the host gets SIGKILL
    Then the probe "a" ends within 3000 ms

    Examples:
      | case           | command                     |
      | quiet          | {{probe}} a >/dev/null 2>&1 |
      | no-environment | env -i {{probe}} a          |

  @id:other-jobs-escapee @req:STOP-10
  Scenario: A kill of bg1 spares the escapee of bg11
    When I start "{{probe}} first"
    And 9 times, a job "true" reads as "\n[status: exited with code 0]"
    And I start "{{probe}} eleventh & wait"
    And the probe "eleventh" starts a new session
    Then the probe "first" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the probe "first" is gone
    And the probe "eleventh" is alive

  @id:daemon-on-purpose @req:STOP-10
  Scenario: A process that cuts all three ties is left alone
    When I start "env -i {{probe}} daemon >/dev/null 2>&1 & wait"
    And the probe "daemon" starts a new session
    And I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    When the host closes all
    Then the probe "daemon" is alive

  @id:no-zombie @req:STOP-11
  Scenario: The shell of an ended job has been reaped
    When I start "echo $$ >'{{dir}}/pid'"
    And I read "bg1" to its end
    And I run "kill -0 $(cat '{{dir}}/pid') 2>/dev/null || echo reaped"
    Then the result is "reaped\n"

  @id:no-descriptor-leak @req:STOP-11
  Scenario: More jobs run in a row than there are descriptors
    Given the driver has the descriptor limit 128
    Then 160 times, a job "true" reads as "\n[status: exited with code 0]"
