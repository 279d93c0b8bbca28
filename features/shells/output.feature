@strict @needs:background
Feature: Output is whole, valid and bounded

  Background:
    Given the options {"background": true}

  @id:last-read-complete @req:OUT-1
  Scenario: The read that sees the end has the last output
    Then 300 times, a job "echo done" reads as "done\n\n[status: exited with code 0]"

  @id:last-read-complete-large @req:OUT-1
  Scenario: It has it even when the job ends on a full pipe
    Then 10 times, a job "yes abc | head -c 400000" reads as "{{100000*abc\n}}\n[status: exited with code 0]"

  @id:end-during-read @req:OUT-1 @heavy
  Scenario: It has it even when the job ends while that read is busy
    Then 6 times, a job writes "{{900000*\xff}}", and ends with "END" during a read

  @id:read-after-kill-complete @req:OUT-1
  Scenario: The first read after a kill has all that the handler printed
    When I start "trap 'yes bye | head -n 30000; exit' TERM; {{probe}} a & wait"
    Then the probe "a" is alive
    When I call kill_shell with {"id": "bg1"}
    And I call bash_output with {"id": "bg1"}
    Then the result is "{{30000*bye\n}}\n[status: killed]"

  @id:concurrent-readers @req:OUT-2
  Scenario: Four readers of a busy job get each byte once
    When I start "i=0; while [ $i -lt 30000 ]; do printf ab; i=$((i+1)); done"
    And 4 readers read "bg1" to its end
    Then the result is "{{30000*a}}{{30000*b}}"

  @id:readers-overlap @req:OUT-2 @heavy
  Scenario: They get it once even when output arrives in the middle of their reads
    Then 6 readers share a job that writes "{{900000*.}}", and then 1000 times "x"

  @id:split-character @req:OUT-3
  Scenario: Half a character waits for its other half
    When I start "{{probe}} a"
    And the probe "a" writes "price: \xe2\x82"
    And I read "bg1" until it prints "price: "
    Then the result is "price: \n[status: running]"
    When the probe "a" writes "\xac"
    And the probe "a" exits with 0
    And I read "bg1" to its end
    Then the result is "€\n[status: exited with code 0]"

  @id:many-characters @req:OUT-3
  Scenario: A megabyte of three-byte characters comes through intact
    When I start "{{probe}} a"
    And the probe "a" writes "{{333333*€}}"
    And the probe "a" exits with 0
    And the job "bg1" has ended
    And I call bash_output with {"id": "bg1"}
    Then the result is "{{333333*€}}\n[status: exited with code 0]"

  @id:invalid-bytes @req:OUT-3
  Scenario: Invalid bytes are replaced, and so is a character that never ends
    When I start "printf 'a\\377b\\342'"
    And I read "bg1" to its end
    Then the result is "a\ufffdb\ufffd\n[status: exited with code 0]"

  @id:job-bounded @req:OUT-4
  Scenario: By default 1 MiB of a flood is kept
    When I start "yes abc | head -c 33554432"
    And the job "bg1" has ended
    And I call bash_output with {"id": "bg1"}
    Then the result is "{{65536*abc\n}}\n[... 32505856 bytes dropped ...]\n{{196608*abc\n}}\n[status: exited with code 0]"
    And the metadata has {"droppedBytes": 32505856}

  @id:bound @req:OUT-4 @req:OUT-3 @needs:maxOutputBytes
  Scenario Outline: With a bound of 40 bytes: <case>
    Given the options {"maxOutputBytes": 40}
    When I start "printf %s <text>"
    And the job "bg1" has ended
    And I call bash_output with {"id": "bg1"}
    Then the result is "<output>\n[status: exited with code 0]"
    And the metadata has {"droppedBytes": <dropped>}

    Examples:
      | case       | text                      | output                                          | dropped |
      | exact      | {{40*a}}                  | {{40*a}}                                        | null    |
      | one-more   | {{10*a}}b{{30*c}}         | {{10*a}}\n[... 1 bytes dropped ...]\n{{30*c}}   | 1       |
      | many-times | {{10*a}}{{999*b}}{{30*c}} | {{10*a}}\n[... 999 bytes dropped ...]\n{{30*c}} | 999     |
      | characters | {{50*€}}z                 | {{3*€}}\n[... 114 bytes dropped ...]\n{{9*€}}z  | 114     |

  @id:bound-is-on-unread @req:OUT-4 @needs:maxOutputBytes
  Scenario: What was read no longer counts
    Given the options {"maxOutputBytes": 40}
    When I start "{{probe}} a"
    And the probe "a" writes "{{39*a}}."
    And I read "bg1" until it prints "."
    And the probe "a" writes "{{39*b}}."
    And I read "bg1" until it prints "."
    Then the result is "{{39*b}}.\n[status: running]"
    And the metadata has {"droppedBytes": null}

  @id:max-jobs @req:LIM-1 @needs:maxJobs
  Scenario: One job too many is refused until another ends
    Given the options {"maxJobs": 2}
    When I start "{{probe}} a"
    And I start "{{probe}} b"
    And I call bash with {"command": "true", "run_in_background": true}
    Then the error is "bash: too many background shells: the limit is 2 running at once; stop one with kill_shell"
    When I run "echo foreground"
    Then the result is "foreground\n"
    When I call kill_shell with {"id": "bg1"}
    And I start "true"
    Then the metadata has {"backgroundId": "bg3"}

  @id:remembered-jobs @req:LIM-2 @slow @within:rememberedJobs=4096 @beyond:rememberedJobs=4096
  Scenario: The oldest ended job is forgotten, and one that runs never
    When I start "{{probe}} old"
    And 4097 times, a job "exit" reads as "\n[status: exited with code 0]"
    And I call bash_output with {"id": "bg2"}
    Then the error is "bash_output: no background shell \"bg2\""
    When I call bash_output with {"id": "bg3"}
    Then the result is "\n[status: exited with code 0]"
    And 2 times, a job "exit" reads as "\n[status: exited with code 0]"
    When I call bash_output with {"id": "bg3"}
    Then the error is "bash_output: no background shell \"bg3\""
    When I call bash_output with {"id": "bg5"}
    Then the result is "\n[status: exited with code 0]"
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: running]"
