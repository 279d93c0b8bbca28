@needs:bash
Feature: The schemas and arguments of the shell tools

  @id:bash-schema @core @req:TOOL-3 @req:TOOL-2
  Scenario: Without a registry, bash has no run_in_background
    Then the schema of bash is:
      """
      {"type": "object", "additionalProperties": false, "required": ["command"], "properties": {
        "command": {"type": "string"}, "workdir": {"type": "string"},
        "timeout": {"type": "number"}, "description": {"type": "string"}}}
      """

  @id:bash-schema-background @core @req:TOOL-3 @req:TOOL-2 @needs:background
  Scenario: With a registry, bash has run_in_background
    Given the options {"background": true}
    Then the schema of bash is:
      """
      {"type": "object", "additionalProperties": false, "required": ["command"], "properties": {
        "command": {"type": "string"}, "workdir": {"type": "string"},
        "timeout": {"type": "number"}, "description": {"type": "string"},
        "run_in_background": {"type": "boolean"}}}
      """

  @id:job-tool-schema @core @req:TOOL-3 @needs:background
  Scenario Outline: <tool> takes an id
    Given the options {"background": true}
    Then the schema of <tool> is {"type": "object", "additionalProperties": false, "required": ["id"], "properties": {"id": {"type": "string"}}}

    Examples:
      | tool        |
      | bash_output |
      | kill_shell  |

  @id:shell-hints @core @req:TOOL-4 @needs:background @needs:hints
  Scenario Outline: The hints of <tool>
    Given the options {"background": true}
    Then the hints of <tool> are "<hints>"

    Examples:
      | tool        | hints                 |
      | bash        | destructive openWorld |
      | bash_output | readOnly              |
      | kill_shell  | destructive           |

  @id:command-required @core @req:TOOL-5
  Scenario Outline: A command is required: <case>
    When I call bash with <arguments>
    Then the error is "bash: command is required"

    Examples:
      | case    | arguments       |
      | missing | {}              |
      | empty   | {"command": ""} |

  @id:bash-bad-argument @strict @req:TOOL-6
  Scenario Outline: A bad argument is named, and nothing runs: <case>
    When I call bash with {"command": "echo >'{{dir}}/ran'", <argument>}
    Then the error is "<error>"
    And the folder holds []

    Examples:
      | case        | argument                  | error                                                         |
      | text-number | "timeout": "5000"         | bash: timeout must be {{*}}number{{*}}                        |
      | number-text | "workdir": 7              | bash: workdir must be {{*}}string{{*}}                        |
      | unknown     | "cwd": "."                | bash: unknown argument \"cwd\"; accepted: {{*}}workdir{{*}}   |
      | no-registry | "run_in_background": true | bash: unknown argument \"run_in_background\"; accepted: {{*}} |
      | flag-number | "timeout": true           | bash: timeout must be {{*}}number{{*}}                        |
      | description | "description": 1          | bash: description must be {{*}}string{{*}}                    |

  @id:job-tool-bad-argument @strict @req:TOOL-6 @needs:background
  Scenario Outline: A bad argument of a job tool is named: <case>
    Given the options {"background": true}
    When I call <tool> with <arguments>
    Then the error is "<error>"

    Examples:
      | case          | tool        | arguments                                        | error                                                |
      | read-no-id    | bash_output | {}                                               | bash_output: id is required                          |
      | kill-null-id  | kill_shell  | {"id": null}                                     | kill_shell: id is required                           |
      | number-id     | kill_shell  | {"id": 1}                                        | kill_shell: id must be {{*}}string{{*}}              |
      | text-flag     | bash        | {"command": "true", "run_in_background": "true"} | bash: run_in_background must be {{*}}boolean{{*}}    |
      | list-command  | bash        | {"command": ["echo", "hi"]}                      | bash: command must be {{*}}string{{*}}               |
      | extension-off | bash_output | {"id": "bg1", "wait": 10}                        | bash_output: unknown argument \"wait\"; accepted: id |

  @id:bash-odd-numbers @strict @req:TOOL-7
  Scenario Outline: An odd timeout does no harm: <case>
    When I call bash with {"command": "sleep 0.05; echo ok", "timeout": <timeout>, "workdir": null}
    Then the result is "ok\n"

    Examples:
      | case       | timeout       |
      | null       | null          |
      | negative   | -5            |
      | zero       | 0             |
      | below-one  | 0.5           |
      | past-int32 | 4294967297    |
      | past-nanos | 9223372036855 |
      | past-int64 | 1e300         |

  @id:timeout-fraction @strict @req:TOOL-7
  Scenario: A fraction is cut off
    When I call bash with {"command": "{{probe}} a", "timeout": 100.9}
    Then the error is "bash: command timed out after 100ms\n"
