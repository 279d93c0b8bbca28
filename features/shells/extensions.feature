@extension @needs:background
Feature: Extensions to the shell tools

  @id:extensions-off @req:EXT-1 @needs:wait @needs:list @needs:stdin
  Scenario: An empty list switches nothing on
    Given the options {"background": true, "extensions": []}
    Then the tools fit the spec

  @id:extensions-on @req:EXT-1 @needs:wait @needs:list @needs:stdin @needs:autoBackground @needs:plain
  Scenario: Their tools come last
    Given the options {"background": true, "extensions": ["wait", "list", "stdin", "autoBackground", "plain"]}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite bash_output kill_shell list_shells bash_input"
    And the tools fit the spec

  @id:extension-needs-registry @req:EXT-1 @needs:wait
  Scenario: wait needs a registry
    Given the options {"extensions": ["wait"]}
    Then the toolkit cannot be opened: "{{*}}wait{{*}}"

  @id:extension-alone @req:EXT-1 @needs:wait @needs:list @needs:stdin @needs:autoBackground @needs:plain
  Scenario Outline: <name> switches on nothing else
    Given the options {"background": true, "extensions": ["<name>"]}
    Then the tools fit the spec

    Examples:
      | name           |
      | wait           |
      | list           |
      | stdin          |
      | autoBackground |
      | plain          |

  @id:extension-refused @req:EXT-1 @needs:list @needs:stdin @needs:autoBackground
  Scenario Outline: The toolkit is not built with <name> where background is <background>
    Given the options {"extensions": ["plain", "<name>"], "background": <background>}
    Then the toolkit cannot be opened: "{{*}}"

    Examples:
      | name           | background |
      | list           | false      |
      | stdin          | false      |
      | autoBackground | false      |
      | teleport       | true       |

  Rule: wait

    Background:
      Given the options {"background": true, "extensions": ["wait"]}
      And I start "{{probe}} a"

    @id:wait-schema @req:EXT-2 @needs:wait
    Scenario: bash_output takes wait and until
      Then the schema of bash_output is:
        """
        {"type": "object", "additionalProperties": false, "required": ["id"], "properties": {
          "id": {"type": "string"}, "wait": {"type": "number", "maximum": 600000}, "until": {"type": "string"}}}
        """

    @id:wait-any-output @req:EXT-2 @needs:wait
    Scenario: Without until, any output ends the wait
      When I begin to call bash_output with {"id": "bg1", "wait": 600000}
      Then the probe "a" is alive
      And the call has not returned
      When the probe "a" writes "x"
      And the call returns
      Then the result is "x\n[status: running]"
      And the metadata has {"matched": false}

    @id:wait-until @req:EXT-2 @needs:wait
    Scenario: until matches across writes, and old unread output counts
      When the probe "a" writes "starting\nlist"
      And I begin to call bash_output with {"id": "bg1", "wait": 600000, "until": "^listening on \\d+$"}
      And the probe "a" writes "ening "
      Then the call has not returned
      When the probe "a" writes "on 80\n"
      And the call returns
      Then the result is "starting\nlistening on 80\n\n[status: running]"
      And the metadata has {"matched": true}

    @id:wait-end @req:EXT-2 @needs:wait
    Scenario: The end of the job ends the wait
      When I begin to call bash_output with {"id": "bg1", "until": "never"}
      And the probe "a" writes "failed\n"
      And the probe "a" exits with 2
      And the call returns
      Then the result is "failed\n\n[status: exited with code 2]"
      And the metadata has {"matched": false, "exitCode": 2}

    @id:wait-time-up @req:EXT-2 @needs:wait
    Scenario: When the time is up, the output so far comes back
      When the probe "a" writes "so far"
      And I call bash_output with {"id": "bg1", "wait": 300, "until": "never"}
      Then the result is "so far\n[status: running]"
      And the metadata has {"matched": false}
      And the call took at least 300 ms

    @id:wait-cancelled @req:EXT-2 @needs:wait
    Scenario: A cancelled wait consumes nothing
      When the probe "a" writes "kept"
      And I begin to call bash_output with {"id": "bg1", "wait": 600000, "until": "never"}
      Then the call has not returned
      When I cancel the call
      And the call returns
      Then the error is "bash_output: {{*}}cancelled{{*}}"
      When I read "bg1" until it prints "kept"
      Then the result is "kept\n[status: running]"

    @id:wait-not-needed @req:EXT-2 @needs:wait
    Scenario Outline: A wait that is already over returns at once: <case>
      When the probe "a" writes "ready\n"
      And I call bash_output with {"id": "bg1", <arguments>}
      Then the result is "ready\n\n[status: running]"
      And the metadata has {"matched": <matched>}

      Examples:
        | case       | arguments                   | matched |
        | any-output | "wait": 600000, "until": "" | false   |
        | until      | "until": "^ready$"          | true    |

    @id:wait-zero @req:EXT-2 @needs:wait
    Scenario Outline: A wait of <wait> does not wait
      When I call bash_output with {"id": "bg1", "wait": <wait>, "until": "never"}
      Then the result is "\n[status: running]"
      And the metadata has {"matched": false}

      Examples:
        | wait |
        | 0    |
        | -1   |

    @id:wait-absent @req:EXT-2 @needs:wait
    Scenario: Without wait and until, a read is an ordinary one
      When I call bash_output with {"id": "bg1"}
      Then the result is "\n[status: running]"
      And the metadata has {"matched": null}

    @id:wait-no-match @req:EXT-2 @needs:wait
    Scenario Outline: What until does not match: <case>
      When the probe "a" writes "old\n"
      And I read "bg1" until it prints "old\n"
      And the probe "a" writes "one\ntwo\n"
      And I call bash_output with {"id": "bg1", "wait": 100, "until": "<until>"}
      Then the metadata has {"matched": false}
      And the call took at least 100 ms

      Examples:
        | case         | until   |
        | already-read | old     |
        | other-case   | ONE     |
        | across-lines | one.two |
        | the-status   | running |

    @id:wait-is-total @req:EXT-2 @needs:wait
    Scenario: Output that does not match does not restart the wait
      When I start "for i in $(seq 100); do echo tick; sleep 0.05; done"
      And I call bash_output with {"id": "bg2", "wait": 300, "until": "never"}
      Then the result is "{{*}}\n[status: running]"
      And the call took less than 2000 ms

    @id:wait-ended-job @req:EXT-2 @needs:wait
    Scenario: An ended job is not waited for, and its output can still match
      When the probe "a" writes "one\ntwo"
      And the probe "a" exits with 0
      And the job "bg1" has ended
      And I call bash_output with {"id": "bg1", "until": "one\\ntwo$"}
      Then the metadata has {"matched": true, "status": "exited"}
      When I call bash_output with {"id": "bg1", "wait": 600000}
      Then the metadata has {"matched": false, "status": "exited"}

    @id:wait-killed @req:EXT-2 @needs:wait
    Scenario: A wait blocks no kill, and the kill ends it
      When I begin to call bash_output with {"id": "bg1", "wait": 600000}
      Then the probe "a" is alive
      When I call kill_shell with {"id": "bg1"}
      And the call returns
      Then the result is "\n[status: killed]"

    @id:wait-longest @req:EXT-2 @needs:wait @within:bash_output.wait.maximum=600000 @beyond:bash_output.wait.maximum=600000
    Scenario: A refused wait consumes nothing, and ten minutes are allowed
      When the probe "a" writes "kept"
      And I call bash_output with {"id": "bg1", "wait": 600001}
      Then the error is "bash_output: wait must be {{*}}600000{{*}}"
      When I call bash_output with {"id": "bg1", "until": "{{65537*a}}"}
      Then the error is "bash_output: until {{*}}65536{{*}}"
      When I call bash_output with {"id": "bg1", "wait": 600000}
      Then the result is "kept\n[status: running]"

    @id:wait-refused @req:EXT-2 @needs:wait
    Scenario Outline: A bad <argument> is named
      When I call bash_output with {"id": "bg1", "<argument>": <value>}
      Then the error is "bash_output: <argument> {{*}}<cause>{{*}}"

      Examples:
        | argument | value  | cause  |
        | wait     | 600001 | 600000 |
        | until    | "("    | regex  |

  Rule: list

    Background:
      Given the options {"background": true, "extensions": ["list"]}

    @id:list-shells-none @req:EXT-3 @needs:list
    Scenario: No jobs
      Then the schema of list_shells is {"type": "object", "additionalProperties": false, "properties": {}}
      And the hints of list_shells are "readOnly"
      When I call list_shells with {}
      Then the result is "(no background shells)"
      And the metadata has {"shells": []}

    @id:list-shells @req:EXT-3 @needs:list
    Scenario: Every job, one a line, and no output consumed
      When I start "echo out\nexit 3"
      And I start "{{probe}} a"
      And I start "{{probe}} b"
      And I start "true"
      And the job "bg1" has ended
      And the job "bg4" has ended
      And the host kills "bg3"
      And I call list_shells with {}
      Then the result is "bg1 [exited with code 3] echo out exit 3\nbg2 [running] {{*}}\nbg3 [killed] {{*}}\nbg4 [exited with code 0] true"
      And the metadata has {"shells": [{"id": "bg1", "status": "exited", "exitCode": 3, "command": "echo out\nexit 3"}, {"id": "bg2", "status": "running", "exitCode": null}, {"id": "bg3", "status": "killed"}, {"id": "bg4"}]}
      When I call bash_output with {"id": "bg1"}
      Then the result is "out\n\n[status: exited with code 3]"

    @id:list-shells-long @req:EXT-3 @needs:list @within:listedCommandCharacters=200 @beyond:listedCommandCharacters=200
    Scenario: A command is cut after 200 characters, but not in the metadata
      When I start "#\r\n#\r{{195*😀}}"
      And I start "#{{200*😀}}"
      And the job "bg1" has ended
      And the job "bg2" has ended
      And I call list_shells with {}
      Then the result is "bg1 [exited with code 0] # # {{195*😀}}\nbg2 [exited with code 0] #{{199*😀}}…"
      And the metadata has {"shells": [{"exitCode": 0}, {"command": "#{{200*😀}}"}]}

    @id:list-shells-order @req:EXT-3 @needs:list
    Scenario: bg10 comes after bg9
      When 10 times, a job "true" reads as "\n[status: exited with code 0]"
      And I call list_shells with {}
      Then the result is "bg1 {{*}}\nbg9 [exited with code 0] true\nbg10 [exited with code 0] true"

  Rule: stdin

    Background:
      Given the options {"background": true, "extensions": ["stdin"]}

    @id:stdin-schemas @req:EXT-4 @needs:stdin
    Scenario: bash takes keep_stdin, and bash_input exists
      Then the schema of bash is:
        """
        {"type": "object", "additionalProperties": false, "required": ["command"], "properties": {
          "command": {"type": "string"}, "workdir": {"type": "string"}, "timeout": {"type": "number"},
          "description": {"type": "string"}, "run_in_background": {"type": "boolean"}, "keep_stdin": {"type": "boolean"}}}
        """
      And the schema of bash_input is:
        """
        {"type": "object", "additionalProperties": false, "required": ["id", "text"], "properties": {
          "id": {"type": "string"}, "text": {"type": "string"}, "close": {"type": "boolean"}}}
        """
      And the hints of bash_input are "destructive openWorld"

    @id:stdin-dialogue @req:EXT-4 @needs:stdin
    Scenario: A job reads what is written, up to the end of file
      When I call bash with {"command": "cat", "run_in_background": true, "keep_stdin": true}
      And I call bash_input with {"id": "bg1", "text": "é\n"}
      Then the result is "Wrote 3 bytes to background shell bg1"
      And the metadata has {"id": "bg1", "bytes": 3}
      When I read "bg1" until it prints "é\n"
      And I call bash_input with {"id": "bg1", "text": "end", "close": true}
      Then the result is "Wrote 3 bytes to background shell bg1 and closed its stdin"
      When I read "bg1" to its end
      Then the result is "end\n[status: exited with code 0]"

    @id:stdin-as-given @req:EXT-4 @needs:stdin
    Scenario: Text is written unchanged, however long, and an empty one can close
      When I call bash with {"command": "cat; {{probe}} a", "run_in_background": true, "keep_stdin": true}
      And I call bash_input with {"id": "bg1", "text": " a\r\n\u0000{{100000*€}} ", "close": false}
      Then the result is "Wrote 300006 bytes to background shell bg1"
      When I call bash_input with {"id": "bg1", "text": "", "close": true}
      Then the result is "Wrote 0 bytes to background shell bg1 and closed its stdin"
      When I call bash_input with {"id": "bg1", "text": "x"}
      Then the error is "bash_input: background shell bg1 has no open stdin; it needs keep_stdin and must still be running"
      When the probe "a" exits with 0
      And I read "bg1" to its end
      Then the result is " a\r\n\u0000{{100000*€}} \n[status: exited with code 0]"

    @id:stdin-reader-gone @req:EXT-4 @needs:stdin
    Scenario: A job that has closed its stdin gives an error, and the host lives
      When I call bash with {"command": "exec {{probe}} a <&-", "run_in_background": true, "keep_stdin": true}
      Then the probe "a" is alive
      When I call bash_input with {"id": "bg1", "text": "x"}
      Then the error is "bash_input: background shell bg1 has no open stdin; it needs keep_stdin and must still be running"

    @id:stdin-patience @req:EXT-4 @needs:stdin @within:stdinPatienceMs=2000 @beyond:stdinPatienceMs=2000 @heavy
    Scenario: bash_input gives up two seconds after the job last took something
      When I call bash with {"command": "sleep 1.5; head -c 500000 >/dev/null; {{probe}} a", "run_in_background": true, "keep_stdin": true}
      And I call bash_input with {"id": "bg1", "text": "{{2000000*x}}"}
      Then the error is "bash_input: background shell bg1 is not reading its stdin; {{number}} bytes were written"
      And the call took at least 3000 ms
      And the call took less than 4900 ms

    @id:stdin-cancelled @req:EXT-4 @needs:stdin
    Scenario: A write that is stuck can be cancelled
      When I call bash with {"command": "{{probe}} a", "run_in_background": true, "keep_stdin": true}
      And I begin to call bash_input with {"id": "bg1", "text": "{{300000*x}}"}
      Then the probe "a" is alive
      And the call has not returned
      When I cancel the call
      And the call returns
      Then the error is "bash_input: {{*}}"
      And the call took less than 1000 ms

    @id:stdin-no-descriptor-leak @req:EXT-4 @needs:stdin
    Scenario: An ended job's stdin is closed
      Given the driver has the descriptor limit 128
      When I call bash 200 times in a row with {"command": "true", "run_in_background": true, "keep_stdin": true}
      Then the metadata has {"backgroundId": "bg200"}

    @id:stdin-closed @req:EXT-4 @needs:stdin
    Scenario Outline: There is no stdin to write to: <case>
      When I call bash with {"command": "<command>", "run_in_background": true, "keep_stdin": <keep>}
      And the job "bg1" has ended
      And I call bash_input with {"id": "bg1", "text": "x"}
      Then the error is "bash_input: background shell bg1 has no open stdin; it needs keep_stdin and must still be running"

      Examples:
        | case     | command | keep  |
        | not-kept | cat     | false |
        | ended    | true    | true  |

    @id:stdin-unknown @req:EXT-4 @needs:stdin
    Scenario: An unknown id
      When I call bash_input with {"id": "bg1", "text": "x"}
      Then the error is "bash_input: no background shell \"bg1\""

    @id:stdin-not-read @req:EXT-4 @needs:stdin
    Scenario: A job that does not read gives an error, and goes on
      When I call bash with {"command": "{{probe}} a", "run_in_background": true, "keep_stdin": true}
      And I call bash_input with {"id": "bg1", "text": "{{2000000*x}}"}
      Then the error is "bash_input: background shell bg1 is not reading its stdin; {{number}} bytes were written"
      When I call bash_input with {"id": "bg1", "text": "{{100000*x}}"}
      Then the error is "bash_input: background shell bg1 is not reading its stdin; 0 bytes were written"
      And the probe "a" is alive

    @id:stdin-foreground @req:EXT-4 @needs:stdin
    Scenario: Only a background command can keep its stdin
      When I call bash with {"command": "cat", "keep_stdin": true}
      Then the error is "bash: {{*}}run_in_background{{*}}"

  Rule: autoBackground

    Background:
      Given the options {"background": true, "extensions": ["autoBackground"]}

    @id:auto-background @req:EXT-5 @needs:autoBackground
    Scenario: At its timeout a command becomes a job
      When I call bash with {"command": "echo early; {{probe}} a", "timeout": 700}
      Then the result is "early\n\n[still running after 700ms, now background shell bg1. Read its output with bash_output, stop it with kill_shell.]"
      And the metadata has {"backgroundId": "bg1", "timedOut": null, "exitCode": null}
      When the probe "a" writes "late\n"
      And the probe "a" exits with 4
      And I read "bg1" to its end
      Then the result is "late\n\n[status: exited with code 4]"

    @id:auto-background-not-needed @req:EXT-5 @needs:autoBackground
    Scenario: A command that ends, or is cancelled, becomes no job
      When I run "echo quick"
      Then the result is "quick\n"
      When I begin to call bash with {"command": "{{probe}} a"}
      Then the probe "a" is alive
      When I cancel the call
      And the call returns
      Then the probe "a" is gone
      And the shells are []

    @id:auto-background-full @req:EXT-5 @needs:autoBackground @needs:maxJobs
    Scenario: Without room for a job, the timeout stops it
      Given the options {"maxJobs": 1}
      When I start "{{probe}} a"
      And I call bash with {"command": "{{probe}} b", "timeout": 100}
      Then the error is "bash: command timed out after 100ms\n"

    @id:auto-background-is-a-job @req:EXT-5 @needs:autoBackground @needs:maxJobs
    Scenario: It is a job like any other: it is listed, takes a place and can be killed
      Given the options {"maxJobs": 1}
      When I call bash with {"command": "{{probe}} a", "timeout": 50}
      Then the shells are [{"id": "bg1", "command": "{{probe}} a", "running": true}]
      And the list tells when "bg1" was started
      When I call bash with {"command": "true", "run_in_background": true}
      Then the error is "bash: too many background shells: the limit is 1 running at once; stop one with kill_shell"
      And the probe "a" is alive
      When I call kill_shell with {"id": "bg1"}
      Then the probe "a" is gone
      When I start "true"
      Then the metadata has {"backgroundId": "bg2"}

    @id:auto-background-off @req:EXT-5 @needs:autoBackground
    Scenario: A registry alone does not save a command from its timeout
      Given the options {"extensions": []}
      When I call bash with {"command": "{{probe}} a", "timeout": 50}
      Then the error is "bash: command timed out after 50ms\n"

  Rule: plain

    @id:plain @req:EXT-6 @needs:plain
    Scenario Outline: Output as a terminal leaves it: <case>
      Given the options {"extensions": ["plain"]}
      When I begin to call bash with {"command": "{{probe}} a"}
      And the probe "a" writes "<written>"
      And the probe "a" exits with 0
      And the call returns
      Then the result is "<text>"

      Examples:
        | case            | written                                        | text           |
        | progress        | 10%\r\x1b[32m99%\x1b[0m\n                      | 99%\n          |
        | crlf            | a\r\nb\r\r\n                                   | a\nb\n         |
        | last-redraw     | one\rtwo\r                                     | two            |
        | cursor          | \x1b[?25l\x1b[2K\x1b[1;1Hé\x1b(B\x1b7          | é              |
        | title           | \x1b]0;title\x07a\x1b]8;;url\x1b\x5cb          | ab             |
        | nul             | a\x00b\tc                                      | ab\tc          |
        | stray-escape    | a\x1b]never ended\nb                           | a\nb           |
        | backspace       | aé\b\bxy\n\bz                                  | xy\nz          |
        | controls        | a\x07\x7f\x0e ~                                | a ~            |
        | long-colour     | \x1b[38;2;1;2;3ma\x1b[m\x1b[0 qb               | ab             |
        | device-string   | \x1bPq#0\x1b\x5ca\x1b_x\x1b\x5cb\x1b=c\x1b#8d  | abcd           |
        | wide-title      | \x1b]0;é [x]\x07a                              | a              |
        | broken-sequence | \x1b[1éa\x1b\tb\x1b[3\x1b[0mc                  | éa\tbc         |
        | edge-finals     | \x1b[@a\x1b[~b\x1b[?~c\x1b0d\x1b/Ae\x1b([f     | abcdef         |
        | other-strings   | \x1bXs\x07a\x1b^p\x1b\x1b\x5cb\x1b]x\x1by\x07c | abc            |
        | blank-lines     | \u0020a \n\n\r\n                               | \u0020a \n\n\n |
        | long-line       | {{70000*é}}\n                                  | {{70000*é}}\n  |

    @id:plain-split @req:EXT-6 @needs:plain
    Scenario: A sequence and a redraw may be split between reads
      Given the options {"background": true, "extensions": ["plain"]}
      When I start "{{probe}} a"
      And the probe "a" writes "first\n10%\r\x1b[3"
      And I read "bg1" until it prints "first\n"
      Then the result is "first\n\n[status: running]"
      When the probe "a" writes "2m99%\nName: "
      And I read "bg1" until it prints "Name: "
      Then the result is "99%\nName: \n[status: running]"

    @id:plain-redraw-of-read-text @req:EXT-6 @needs:plain
    Scenario: A redraw of text that was already read starts a new line
      Given the options {"background": true, "extensions": ["plain"]}
      When I start "{{probe}} a"
      And the probe "a" writes "10%"
      And I read "bg1" until it prints "10%"
      And the probe "a" writes "\r50%\r99%\nold\rnew\n"
      And I read "bg1" until it prints "new\n"
      Then the result is "\n99%\nnew\n\n[status: running]"

    @id:plain-before-bound @req:EXT-6 @needs:plain @needs:maxOutputBytes
    Scenario: Only what is left counts towards the bound, in a failure too
      Given the options {"extensions": ["plain"], "maxOutputBytes": 16}
      When I run "printf '{{50*working\\r}}\\033[31mfailed\\n' >&2; exit 1"
      Then the error is "failed\n\nbash: command exited with code 1"

    @id:plain-wait @req:EXT-6 @req:EXT-2 @needs:plain @needs:wait
    Scenario: until sees a prompt as the terminal shows it
      Given the options {"background": true, "extensions": ["plain", "wait"]}
      When I start "{{probe}} a"
      And the probe "a" writes "Na\x1b[1mme: "
      And I call bash_output with {"id": "bg1", "until": "Name: "}
      Then the result is "Name: \n[status: running]"
      And the metadata has {"matched": true}

    @id:plain-wait-redrawn @req:EXT-6 @req:EXT-2 @needs:plain @needs:wait
    Scenario: until does not see a line that is about to be redrawn
      Given the options {"background": true, "extensions": ["plain", "wait"]}
      When I start "{{probe}} a"
      And the probe "a" writes "first\nready\r"
      And I call bash_output with {"id": "bg1", "until": "ready", "wait": 100}
      Then the result is "first\n\n[status: running]"
      And the metadata has {"matched": false}
