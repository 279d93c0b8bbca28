Feature: What a host can do with a toolkit

  @id:host-tool-replaces @core @req:TOOL-8 @needs:hostTools @needs:read
  Scenario: A host's tool replaces the builtin of its name
    Given the host has a tool "read" that answers "mine"
    Then the tool "read" is the host's own
    When I call read with {"path": "{{dir}}/gone"}
    Then the result is "mine"

  @id:host-tool-beside @core @req:TOOL-8 @needs:hostTools @needs:bash
  Scenario: A host's tool of another name leaves the builtins as they are
    Given the host has a tool "Bash" that answers "mine"
    Then the tool "Bash" is the host's own
    When I run "echo builtin"
    Then the result is "builtin\n"

  @id:host-tool-stays @core @req:TOOL-8 @needs:hostTools @needs:bash
  Scenario Outline: Switching builtins off leaves a host's tool: <case>
    Given the host has a tool "bash" that answers "mine"
    And the options <options>
    When I run "echo builtin"
    Then the result is "mine"

    Examples:
      | case     | options                    |
      | disabled | {"disabled": true}         |
      | dropped  | {"tools": {"bash": false}} |

  @id:host-bash-needs-no-shell @strict @req:OPT-10 @needs:hostTools @needs:bash @needs:shell
  Scenario: No shell is needed where the host brings its own bash
    Given the driver finds no shell
    And the host has a tool "bash" that answers "mine"
    Then the tool "bash" is the host's own

  @id:dropped-tool-never-runs @core @req:OPT-2 @needs:bash
  Scenario: A tool that is left out cannot be called
    Given the options {"tools": {"bash": false}}
    When I begin to call bash with {"command": "echo >'{{dir}}/ran'"}
    And the call ends somehow
    Then the folder holds []

  @id:provider-shapes @core @req:TOOL-9 @needs:providerShapes
  Scenario: Each provider's shape has the tools, and no hints
    Then the provider shapes fit the tools

  @id:provider-shapes-follow-options @core @req:TOOL-9 @needs:providerShapes @needs:background
  Scenario: The shapes follow the options
    Given the options {"background": true, "tools": {"read": false}}
    Then the provider shapes fit the tools

  @id:cancelled-changes-nothing @strict @req:TOOL-10 @needs:cancelledCall @needs:write @needs:edit @needs:apply_patch @needs:grep @needs:glob @needs:read
  Scenario Outline: A call that was cancelled before it began does nothing: <tool>
    Given a file "f" with "a\n"
    When I call <tool>, already cancelled, with <arguments>
    Then the error is "<tool>: {{*}}"
    And the file "f" holds "a\n"

    Examples:
      | tool        | arguments                                                                   |
      | write       | {"path": "{{dir}}/f", "content": "b"}                                       |
      | edit        | {"path": "{{dir}}/f", "oldString": "a", "newString": "b"}                   |
      | apply_patch | {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/f\n*** End Patch"} |
      | grep        | {"path": "{{dir}}", "pattern": "a"}                                         |
      | glob        | {"path": "{{dir}}", "pattern": "*"}                                         |
      | read        | {"path": "{{dir}}/f", "limit": 1}                                           |
