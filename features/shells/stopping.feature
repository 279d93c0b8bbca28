@needs:background
Feature: Stopping jobs

  Background:
    Given the options {"background": true}

  @id:kill @core @req:STOP-1
  Scenario: kill_shell stops a running job
    When I start "{{probe}} a"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    And the metadata has {"id": "bg1", "killed": true}
    And the probe "a" is gone
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: killed]"
    And the metadata has {"id": "bg1", "status": "killed", "exitCode": null}

  @id:kill-twice @core @req:STOP-1
  Scenario: A second kill says that the job had been killed
    When I start "{{probe}} a"
    And I call kill_shell with {"id": "bg1"}
    And I call kill_shell with {"id": "bg1"}
    Then the result is "Background shell bg1 had already killed"
    And the metadata has {"id": "bg1", "killed": false}

  @id:kill-ended @core @req:STOP-1
  Scenario Outline: Killing a job that exited with <code> changes nothing
    When I start "echo out; exit <code>"
    And the job "bg1" has ended
    And I call kill_shell with {"id": "bg1"}
    Then the result is "Background shell bg1 had already exited with code <code>"
    And the metadata has {"id": "bg1", "killed": false}
    When I read "bg1" to its end
    Then the result is "out\n\n[status: exited with code <code>]"

    Examples:
      | code |
      | 0    |
      | 3    |

  @id:kill-keeps-output @core @req:STOP-1 @req:JOB-2
  Scenario: Output from before the kill can still be read
    When I start "{{probe}} a"
    And the probe "a" writes "before\n"
    And I call kill_shell with {"id": "bg1"}
    And I read "bg1" to its end
    Then the result is "before\n\n[status: killed]"

  @id:term-handler @core @req:STOP-5 @req:STOP-1
  Scenario Outline: A TERM handler that exits with <code> is heard, and the job is still killed
    When I start "trap 'echo bye; exit <code>' TERM; {{probe}} a & wait"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    And I read "bg1" to its end
    Then the result is "bye\n\n[status: killed]"
    And the metadata has {"status": "killed", "exitCode": null}

    Examples:
      | code |
      | 0    |
      | 5    |

  @id:slow-term-handler @core @req:STOP-5 @req:STOP-3 @req:STOP-4 @needs:killGraceMs
  Scenario: A handler may take its time, and the call waits just that long
    Given the options {"killGraceMs": 8000}
    When I start "exec {{probe}} a"
    And the probe "a" ignores SIGTERM
    And I begin to call kill_shell with {"id": "bg1"}
    Then the probe "a" gets SIGTERM
    And the call has not returned
    When the probe "a" writes "saved\n"
    And the probe "a" exits with 0
    And the call returns
    Then the call took less than 5000 ms
    When I read "bg1" to its end
    Then the result is "saved\n\n[status: killed]"

  @id:kill-tree @core @req:STOP-2
  Scenario Outline: A kill reaches a <case>, and no bystander
    Given a bystander "other"
    When I start "<command>"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    And the probe "a" is gone
    And the probe "other" is alive

    Examples:
      | case        | command                              |
      | child       | {{probe}} a & wait                   |
      | grandchild  | ( ({{probe}} a; true) & wait) & wait |
      | quiet-child | {{probe}} a >/dev/null 2>&1 & wait   |
      | pipeline    | {{probe}} a \| cat                   |
      | orphan      | ({{probe}} a &); {{probe}} b         |

  @id:kill-one-of-two @core @req:STOP-2
  Scenario: A kill leaves other jobs alone
    When I start "{{probe}} a"
    And I start "{{probe}} b"
    Then the probe "a" is alive
    And the probe "b" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the probe "a" is gone
    And the probe "b" is alive
    And the shells are [{"running": false}, {"running": true, "killed": false}]

  @id:kill-at-once @core @req:STOP-2
  Scenario: A job that is killed while it starts leaves nothing
    When 100 times, a job "{{probe}} racer; true" is killed at once
    And I start "{{probe}} later"
    Then the probe "later" is alive
    And no probe "racer" is left

  @id:grace @core @req:STOP-3 @req:OPT-6 @needs:killGraceMs
  Scenario Outline: What ignores SIGTERM gets the grace, and then SIGKILL: <case>
    Given the options {"killGraceMs": 400}
    When I start "<command>"
    And the probe "a" ignores SIGTERM
    And I call kill_shell with {"id": "bg1"}
    Then the result is "Killed background shell bg1"
    And the probe "a" gets SIGTERM
    And the probe "a" is gone
    And the probe "a" ends no sooner than 400 ms
    And the call took less than 1900 ms

    Examples:
      | case        | command                            |
      | shell       | exec {{probe}} a                   |
      | child       | {{probe}} a & wait                 |
      | quiet-child | {{probe}} a >/dev/null 2>&1 & wait |

  @id:default-grace @core @req:OPT-6
  Scenario Outline: The grace is two seconds: <case>
    Given the options <options>
    When I start "exec {{probe}} a"
    And the probe "a" ignores SIGTERM
    And I call kill_shell with {"id": "bg1"}
    Then the probe "a" is gone
    And the probe "a" ends no sooner than 2000 ms
    And the call took less than 2900 ms

    @default:options.killGraceMs=2000
    Examples:
      | case  | options |
      | unset | {}      |

    Examples:
      | case     | options             |
      | zero     | {"killGraceMs": 0}  |
      | negative | {"killGraceMs": -1} |

  @id:no-sleeping-through @core @req:STOP-4 @needs:killGraceMs
  Scenario: A job that dies at once is not waited for
    Given the options {"killGraceMs": 6000}
    When I start "{{probe}} a & wait"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    Then the call took less than 3000 ms
    And the probe "a" is gone

  @id:host-kill @core @req:JOB-7 @req:STOP-1
  Scenario: The host kills a job
    When I start "{{probe}} a & wait"
    Then the probe "a" is alive
    When the host kills "bg1"
    Then the probe "a" is gone
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: killed]"

  @id:host-kill-unknown @core @req:JOB-7 @req:JOB-4
  Scenario: The host cannot kill an unknown job
    Then the host cannot kill "bg9": "no background shell \"bg9\""

  @id:close-all @core @req:JOB-7
  Scenario: closeAll stops what runs, keeps what ended, and leaves the registry usable
    Given a bystander "other"
    When I start "{{probe}} a & wait"
    And I start "exit 3"
    And I start "{{probe}} c"
    And the job "bg2" has ended
    Then the probe "a" is alive
    And the probe "c" is alive
    When the host closes all
    Then the probe "a" is gone
    And the probe "c" is gone
    And the probe "other" is alive
    And the shells are [{"running": false, "killed": true}, {"killed": false, "exitCode": 3}, {"running": false, "killed": true}]
    When I start "echo again"
    And I read "bg4" to its end
    Then the result is "again\n\n[status: exited with code 0]"

  @id:close-all-together @core @req:JOB-7 @req:STOP-3 @needs:killGraceMs
  Scenario: closeAll spends one grace on all jobs
    Given the options {"killGraceMs": 1000}
    When I start "exec {{probe}} a"
    And I start "exec {{probe}} b"
    And I start "exec {{probe}} c"
    And the probe "a" ignores SIGTERM
    And the probe "b" ignores SIGTERM
    And the probe "c" ignores SIGTERM
    And the host closes all
    Then the call took less than 2900 ms
    And the probe "a" ends no sooner than 1000 ms
    And the probe "b" is gone
    And the probe "c" is gone

  @id:close-stops-jobs @core @req:JOB-7
  Scenario: Closing the toolkit stops its jobs
    When I start "{{probe}} a"
    Then the probe "a" is alive
    When the host closes the toolkit
    Then the probe "a" is gone
