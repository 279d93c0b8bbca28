@needs:bash
Feature: Commands in the foreground

  @id:run @req:CMD-1
  Scenario Outline: The output comes back unchanged: <case>
    When I call bash with {"command": "<command>", "description": "print something"}
    Then the result is "<output>"
    And the metadata has {"exitCode": 0, "timedOut": null, "backgroundId": null, "droppedBytes": null}

    @core
    Examples: From one stream
      | case       | command                        | output                |
      | line       | echo hi                        | hi\n                  |
      | nothing    | true                           |                       |
      | no-newline | printf ' a '; printf b         | \u0020a b             |
      | blank-ends | echo; echo x; echo             | \nx\n\n               |
      | accents    | echo 'déjà vu €😀'             | déjà vu €😀\n         |
      | large      | yes 123456789 \| head -n 20000 | {{20000*123456789\n}} |

    @strict @req:CMD-8
    Examples: From both, in the order written
      | case       | command                                | output       |
      | one-stream | echo 1; echo 2 >&2; echo 3; echo 4 >&2 | 1\n2\n3\n4\n |

  @id:terminal-codes-kept @core @req:CMD-1
  Scenario: Colours and carriage returns are left alone
    When I run "printf '10%%\\r\\033[32m99%%\\033[0m\\r\\n'"
    Then the result is "10%\r\u001b[32m99%\u001b[0m\r\n"

  @id:run-exit-code @core @req:CMD-2
  Scenario Outline: Exit code <code> is an error
    When I run "echo bad >&2; exit <code>"
    Then the error is "bad\n\nbash: command exited with code <code>"
    And the metadata has {"exitCode": <code>, "timedOut": null}

    Examples:
      | code |
      | 1    |
      | 2    |
      | 128  |
      | 130  |
      | 255  |

  @id:silent-failure @core @req:CMD-2
  Scenario: Without output, the error still starts with a newline
    When I run "false"
    Then the error is "\nbash: command exited with code 1"

  @id:command-not-found @core @req:CMD-2
  Scenario: The shell reports an unknown command
    When I run "no-such-command-anywhere"
    Then the error is "{{*}}no-such-command-anywhere{{*}}\n\nbash: command exited with code 127"
    And the metadata has {"exitCode": 127}

  @id:run-foreign-signal @strict @req:CMD-7
  Scenario: A signal from elsewhere gives -1
    When I run "echo last; kill -KILL $$"
    Then the error is "last\n\nbash: command exited with code -1"
    And the metadata has {"exitCode": -1}

  @id:timeout @core @req:CMD-3
  Scenario: A timeout keeps the output so far
    When I call bash with {"command": "echo early; {{probe}} a", "timeout": 700}
    Then the error is "bash: command timed out after 700ms\nearly\n"
    And the call took at least 700 ms

  @id:timeout-stops-children @core @req:CMD-3 @req:STOP-2 @needs:shell
  Scenario: A timeout stops the children too
    When I begin to call bash with {"command": "{{probe}} child >/dev/null 2>&1 & wait", "timeout": 1500}
    Then the probe "child" is alive
    When the call returns
    Then the error is "bash: command timed out after 1500ms\n"
    And the metadata has {"shell": "{{*}}sh -c", "timedOut": true, "killedTree": true, "exitCode": null}
    And the probe "child" ends within 2000 ms

  @id:timeout-grace @core @req:CMD-3 @req:STOP-3 @needs:killGraceMs
  Scenario: A timeout gives the grace, and then kills
    Given the options {"killGraceMs": 300}
    When I begin to call bash with {"command": "{{probe}} a; true", "timeout": 1500}
    And the probe "a" ignores SIGTERM
    And the call returns
    Then the probe "a" gets SIGTERM
    And the probe "a" is gone
    And the probe "a" ends no sooner than 1800 ms

  @id:cancel @core @req:CMD-4
  Scenario: A cancelled call says so, with the output so far
    When I begin to call bash with {"command": "echo early; {{probe}} a"}
    Then the probe "a" is alive
    When I cancel the call
    And the call returns
    Then the error is "bash: command cancelled\nearly\n"
    And the metadata has {"timedOut": false, "killedTree": true, "exitCode": null}

  @id:cancel-stops-children @core @req:CMD-4 @req:STOP-2
  Scenario: Cancelling stops the children, and no other process
    Given a bystander "other"
    When I begin to call bash with {"command": "{{probe}} child & wait"}
    Then the probe "child" is alive
    When I cancel the call
    And the call ends somehow
    Then the probe "child" is gone
    And the probe "other" is alive

  @id:calls-overlap @core @req:CMD-1
  Scenario: One call does not wait for another, nor get its output
    When I begin to call bash with {"command": "{{probe}} slow"}
    And the probe "slow" writes "mine"
    And I run "echo quick"
    Then the result is "quick\n"
    When the probe "slow" exits with 0
    And the call returns
    Then the result is "mine"

  @id:default-shell @core @req:OPT-3 @needs:shell
  Scenario: The default shell is sh -c
    When I run "true"
    Then the metadata has {"shell": "{{*}}sh -c"}

  @id:own-shell @core @req:OPT-3 @needs:shell
  Scenario: The shell option is an argv prefix
    Given the options {"shell": ["sh", "-e", "-c"]}
    When I run "echo one; false; echo two"
    Then the error is "one\n\nbash: command exited with code 1"
    And the metadata has {"shell": "sh -e -c"}

  @id:shell-as-given @core @req:OPT-3 @needs:shell
  Scenario: The command is one more argument, with nothing added
    Given the options {"shell": ["printf", "[%s]", "a b"]}
    When I run "c 'd' $HOME"
    Then the result is "[a b][c 'd' $HOME]"

  @id:cannot-start @core @req:CMD-5
  Scenario: A command that cannot start is an error result
    When I call bash with {"command": "echo ran", "workdir": "{{dir}}/nowhere"}
    Then the error is "bash: {{*}}"
    And the metadata has {"exitCode": null}

  @id:shell-cannot-start @core @req:CMD-5 @needs:shell
  Scenario: So is a shell that does not exist
    Given the options {"shell": ["{{dir}}/no-shell", "-c"]}
    When I run "echo ran"
    Then the error is "bash: {{*}}"

  @id:workdir @core @req:OPT-4 @needs:baseDir
  Scenario Outline: Where a command runs: <case>
    Given "sub dir" is a folder
    When I call bash with {"command": "pwd -P"<workdir>}
    Then the result is "{{dir}}<path>\n"

    Examples:
      | case     | workdir                        | path     |
      | default  |                                |          |
      | relative | , "workdir": "sub dir"         | /sub dir |
      | absolute | , "workdir": "{{dir}}/sub dir" | /sub dir |

  @id:workdir-confined @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
  Scenario Outline: A workdir outside is refused: <case>
    Given the options {"confineToBaseDir": true}
    And "../workshop" is a folder
    And "door" is a symbolic link to "../workshop"
    When I call bash with {"command": "echo ran", "workdir": "<path>"}
    Then the error is "bash: <path> resolves outside baseDir {{dir}}"

    Examples:
      | case        | path        |
      | parent      | ..          |
      | link        | door        |
      | same-prefix | {{dir}}shop |

  @id:confinement-no-sandbox @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
  Scenario: Confinement does not restrict the command itself
    Given the options {"confineToBaseDir": true}
    And a file "../outside" with "seen"
    When I call bash with {"command": "cat ../outside", "workdir": "."}
    Then the result is "seen"

  @id:env @strict @req:OPT-7 @needs:env
  Scenario: The env option adds variables and keeps the rest
    Given the options {"env": {"GREETING": "a b=c"}}
    When I run "echo \"$GREETING\"; env | grep -c '^PATH='"
    Then the result is "a b=c\n1\n"

  @id:missing-workdir @strict @req:CMD-6
  Scenario: A missing workdir is named
    When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere"}
    Then the error is "bash: {{*}}{{dir}}/nowhere{{*}}"

  @id:base-deleted @strict @req:CMD-6 @needs:baseDir
  Scenario: A base folder that was deleted is named
    Given the options {"baseDir": "{{dir}}/base"}
    And "base" is a folder
    And I run "true"
    And "base" is removed
    When I run "pwd"
    Then the error is "bash: {{*}}{{dir}}/base{{*}}"

  @id:nul-in-command @strict @req:CMD-6
  Scenario: A NUL in the command is named
    When I run "echo a\u0000b"
    Then the error is "bash: {{*}}{{NUL|Nul|nul}}{{*}}"

  @id:command-too-long @strict @req:CMD-6
  Scenario: A command that is too long for the system is named as such
    When I run ": {{3000000*x}}"
    Then the error is "bash: {{*}}too long{{*}}"

  @id:child-holds-output @strict @req:JOB-9
  Scenario: A child that holds the output neither delays the call nor suffers
    When I call bash with {"command": "{{probe}} child & echo ok", "timeout": 5000}
    Then the result is "ok\n"
    And the call took less than 3000 ms
    When the probe "child" writes "{{300000*x}}"
    Then the probe "child" is alive

  @id:run-empty-stdin @strict @req:ISO-1
  Scenario: Stdin is empty
    When I call bash with {"command": "cat; echo done", "timeout": 3000}
    Then the result is "done\n"

  @id:no-terminal @strict @req:ISO-1
  Scenario: A command cannot reach the terminal of the host
    When I begin to call bash with {"command": "{{probe}} a; (read x </dev/tty) 2>/dev/null || echo refused"}
    Then the probe "a" is outside the session of the host
    When the probe "a" exits with 0
    And the call returns
    Then the result is "refused\n"

  @id:no-inherited-descriptor @strict @req:ISO-1
  Scenario: A descriptor that the host inherited stops there
    Given the driver inherits the descriptor 7
    When I run "(exec <&7) 2>/dev/null && echo open || echo closed"
    Then the result is "closed\n"

  @id:sigpipe @strict @req:ISO-1
  Scenario: A closed pipe ends an endless writer
    When I call bash with {"command": "while :; do echo y; done | head -n 1", "timeout": 3000}
    Then the result is "y\n"

  @id:run-invalid-utf8 @strict @req:OUT-3
  Scenario: An invalid byte becomes U+FFFD, and a NUL stays
    When I run "printf 'a\\000b\\377'"
    Then the result is "a\u0000b\ufffd"

  @id:run-bounded @strict @req:OUT-4
  Scenario: By default 1 MiB is kept
    When I run "yes abc | head -c 3145728"
    Then the result is "{{65536*abc\n}}\n[... 2097152 bytes dropped ...]\n{{196608*abc\n}}"
    And the metadata has {"droppedBytes": 2097152, "exitCode": 0}

  @id:run-bound-option @strict @req:OUT-4 @needs:maxOutputBytes
  Scenario: The bound is an option, and holds for a failed command too
    Given the options {"maxOutputBytes": 40}
    When I run "printf %s {{10*a}}{{50*b}}{{30*c}}; exit 1"
    Then the error is "{{10*a}}\n[... 50 bytes dropped ...]\n{{30*c}}\nbash: command exited with code 1"
    And the metadata has {"droppedBytes": 50}
