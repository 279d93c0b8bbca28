@needs:bash
Feature: What a command is given: its text, folder, environment and shell

  @id:command-text @core @req:CMD-1
  Scenario Outline: The shell gets the command as it was written: <case>
    When I run "<command>"
    Then the result is "<output>"

    Examples:
      | case               | command                    | output         |
      | lines              | echo a\necho b\n           | a\nb\n         |
      | comment-last       | echo a # b                 | a\n            |
      | here-document      | cat <<END\n  a\n\nEND      | \u0020 a\n\n   |
      | escaped-space-last | printf '[%s]' a\\\\\u0020  | [a ]           |
      | quotes             | printf %s '\"$x` \\\\n !*' | \"$x` \\\\n !* |
      | carriage-return    | printf %s 'a\r\nb'         | a\r\nb         |
      | only-a-space       | \u0020                     |                |
      | early-failure      | false; false \| true       |                |

  @id:syntax-error @core @req:CMD-2
  Scenario: The shell's own complaint is in the output
    When I run "echo 'unclosed"
    Then the error is "{{*}}sh: {{*}}\n\nbash: command exited with code 2"

  @id:no-state-between-calls @core @req:CMD-1
  Scenario: A call leaves neither its folder nor its variables to the next
    Given a file "sub/only-in-sub" with ""
    When I call bash with {"command": "export LEFT=over; cd .", "workdir": "{{dir}}/sub"}
    And I run "test -e only-in-sub || echo \"elsewhere$LEFT\""
    Then the result is "elsewhere\n"

  @id:description-is-inert @core @req:CMD-1
  Scenario: The description changes nothing
    When I call bash with {"command": "echo a", "description": "'; echo b\n$(echo c)"}
    Then the result is "a\n"

  @id:workdir-name @core @req:OPT-4
  Scenario Outline: A workdir is a name, not a pattern: <case>
    Given "<name>" is a folder
    When I call bash with {"command": "pwd -P", "workdir": "{{dir}}/<name>"}
    Then the result is "{{dir}}/<name>\n"

    Examples:
      | case    | name               |
      | spaces  | \u0020a b\u0020    |
      | shell   | $HOME 'a' \"b\" *; |
      | accents | é😀                |

  @id:workdir-is-a-file @core @req:CMD-5
  Scenario: A workdir that is a file runs nothing
    Given a file "f" with ""
    When I call bash with {"command": "echo ran", "workdir": "{{dir}}/f"}
    Then the error is "bash: {{*}}"
    And the output lacks "ran\n"

  @id:missing-workdir-not-made @core @req:CMD-5
  Scenario: A missing workdir is not created
    When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere"}
    Then the folder holds []

  @id:workdir-closed @strict @req:CMD-6
  Scenario: A workdir that may not be entered is named
    Given the driver has no privileges
    And "closed" is a folder
    And "closed" is given the mode 600
    When I call bash with {"command": "true", "workdir": "{{dir}}/closed"}
    Then the error is "bash: {{*}}{{dir}}/closed{{*}}"

  @id:command-longest @strict @req:CMD-6
  Scenario: A command may be as long as Linux allows
    When I run "echo ok #{{131062*x}}"
    Then the result is "ok\n"

  @id:inherits-environment @core @req:CMD-9
  Scenario: A command inherits the variables of the host
    Given the driver has the variable "MY_API_KEY= a=b\n$c "
    When I run "printf '[%s]' \"$MY_API_KEY\""
    Then the result is "[ a=b\n$c ]"

  @id:job-inherits-environment @core @req:CMD-9 @needs:background
  Scenario: So does a job
    Given the driver has the variable "MY_API_KEY=a"
    And the options {"background": true}
    When I start "printf %s \"$MY_API_KEY\""
    And I read "bg1" to its end
    Then the result is "a\n[status: exited with code 0]"

  @id:inherits-umask @core @req:CMD-9
  Scenario: A command inherits the umask of the host
    Given the driver has the umask 027
    When I run "umask"
    Then the result is "{{*}}027\n"

  @id:ascii-locale @strict @req:OUT-3
  Scenario: Text is UTF-8 whatever the locale of the host
    Given the driver has the variable "LC_ALL=C"
    When I run "printf 'é \\342\\202\\254 %s' \"$LC_ALL\""
    Then the result is "é € C"

  @id:env-values @strict @req:OPT-7 @needs:env
  Scenario Outline: The env option wins over the host's variable: <case>
    Given the driver has the variable "Mixed_Case=host"
    And the options {"env": {"Mixed_Case": "<value>"}}
    When I run "printf '[%s]' \"${Mixed_Case-unset}\""
    Then the result is "[<value>]"

    Examples:
      | case     | value           |
      | empty    |                 |
      | as-given | \u0020é $PATH\n |

  @id:env-malformed @strict @req:OPT-7 @needs:env
  Scenario: A variable that no command could get is refused by name
    Given the options {"env": {"TOKEN": "a\u0000b"}}
    Then the toolkit cannot be opened: "{{*}}TOKEN{{*}}"

  @id:env-keeps-hosts @strict @req:OPT-7 @needs:env @needs:background
  Scenario: A job gets the env option on top of the host's variables
    Given the driver has the variable "OF_HOST=host"
    And the options {"background": true, "env": {"FIRST": "1", "SECOND": "2"}}
    When I start "echo $OF_HOST $FIRST $SECOND"
    And I read "bg1" to its end
    Then the result is "host 1 2\n\n[status: exited with code 0]"

  @id:env-stays-in-toolkit @strict @req:OPT-7 @needs:env
  Scenario: The env option does not change the host's own environment
    Given the options {"env": {"OF_FIRST_TOOLKIT": "leaked"}}
    When I run "true"
    And the host closes the toolkit
    Given the options {"env": {}}
    When I run "echo \"[$OF_FIRST_TOOLKIT]\""
    Then the result is "[]\n"

  @id:output-not-logged @core @req:CMD-10
  Scenario: A command's output is not logged
    When I run "printf 'sec%s\\n' ret; printf 'sec%s\\n' ret >&2"
    And I run "printf 'sec%s\\n' ret; exit 1"
    Then the driver has not logged "secret"

  @id:job-output-not-logged @core @req:CMD-10 @needs:background
  Scenario: Nor is a job's
    Given the options {"background": true}
    When I start "printf 'sec%s\\n' ret; printf 'sec%s\\n' ret >&2"
    And I read "bg1" to its end
    Then the driver has not logged "secret"

  Rule: The shell

    @id:shell-empty @core @req:OPT-3 @needs:shell
    Scenario: An empty shell option means the default
      Given the options {"shell": []}
      When I run "echo $((1+1))"
      Then the result is "2\n"
      And the metadata has {"shell": "{{*}}sh -c"}

    @id:job-shell @core @req:OPT-3 @needs:shell @needs:background
    Scenario: A job runs in the configured shell, after other commands too
      Given the options {"background": true, "shell": ["printf", "[%s]", ""]}
      When I run "first"
      And I start "a b"
      Then the metadata has {"shell": "printf [%s] "}
      When I read "bg1" to its end
      Then the result is "[][a b]\n[status: exited with code 0]"

    @id:shell-on-failed-start @core @req:OPT-8 @needs:shell
    Scenario: A command that cannot start names the shell
      When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere"}
      Then the metadata has {"shell": "{{*}}sh -c"}

    @id:shell-on-failed-job-start @core @req:OPT-8 @needs:shell @needs:background
    Scenario: So does a job that cannot start
      Given the options {"background": true}
      When I call bash with {"command": "true", "workdir": "{{dir}}/nowhere", "run_in_background": true}
      Then the metadata has {"shell": "{{*}}sh -c", "backgroundId": null}

    @id:shell-on-confined-workdir @core @req:OPT-8 @needs:shell @needs:baseDir @needs:confineToBaseDir
    Scenario: So does a command whose workdir is refused
      Given the options {"confineToBaseDir": true}
      When I call bash with {"command": "true", "workdir": ".."}
      Then the metadata has {"shell": "{{*}}sh -c"}

    @id:shell-on-cancel @core @req:OPT-8 @needs:shell
    Scenario: So does a cancelled command
      When I begin to call bash with {"command": "{{probe}} a"}
      Then the probe "a" is alive
      When I cancel the call
      And the call returns
      Then the metadata has {"shell": "{{*}}sh -c"}

    @id:shell-on-refusal @strict @req:OPT-10 @needs:shell
    Scenario: So does a call that is refused for its arguments
      When I call bash with {"command": ""}
      Then the metadata has {"shell": "{{*}}sh -c"}

    @id:shell-not-in-tools @core @req:OPT-8 @needs:shell
    Scenario: The shell changes no name, description or schema
      Then the tools stay the same with the options {"shell": ["bash", "-e", "-c"]}

    @id:toolkit-shell @core @req:OPT-8 @needs:shell @needs:toolkitShell
    Scenario Outline: A host reads the shell from the toolkit: <case>
      Given the options <options>
      Then the toolkit's shell is <shell>

      Examples:
        | case       | options                        | shell               |
        | default    | {}                             | ["{{*}}sh", "-c"]   |
        | configured | {"shell": ["sh", "-e", "a b"]} | ["sh", "-e", "a b"] |

    @id:no-shell @core @req:OPT-9 @needs:shell
    Scenario: Without a shell the toolkit is not built, and the error names what was tried
      Given the driver finds no shell
      Then the toolkit cannot be opened: "{{*}}/bin/sh{{*}}"

    @id:no-shell-needed @core @req:OPT-9 @needs:shell
    Scenario Outline: No shell is needed where bash is off: <case>
      Given the driver finds no shell
      And the options <options>
      Then the tools are "<tools>"

      Examples:
        | case     | options                    | tools                                                             |
        | dropped  | {"tools": {"bash": false}} | read write edit grep glob webfetch question apply_patch todowrite |
        | disabled | {"disabled": true}         |                                                                   |

    @id:not-the-login-shell @core @req:OPT-3 @needs:shell
    Scenario: The default is sh, not the user's login shell
      Given the driver has the variable "SHELL=/bin/false"
      When I run "echo ran"
      Then the result is "ran\n"
