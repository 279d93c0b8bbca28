Feature: Which tools a toolkit has
  A port is expected to offer only the tools whose capability it declares.

  @id:default-tools @core @req:TOOL-1 @req:TOOL-2 @default:options.enabled=true
  Scenario: The default tools, in order, and no opt-in one
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite"

  @id:background-tools @core @req:TOOL-2 @needs:background
  Scenario: A registry adds two tools at the end
    Given the options {"background": true}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite bash_output kill_shell"

  @id:all-off @core @req:OPT-1 @needs:bash
  Scenario Outline: No builtin at all: <case>
    Given the options <options>
    Then the tools are ""

    Examples:
      | case            | options                                     |
      | disabled        | {"disabled": true}                          |
      | not-enabled     | {"enabled": false}                          |
      | disabled-wins   | {"disabled": true, "enabled": true}         |
      | not-disabled    | {"disabled": false, "enabled": false}       |
      | tools-not-asked | {"disabled": true, "tools": {"bash": true}} |

  @id:still-on @core @req:OPT-1 @req:OPT-2 @needs:bash
  Scenario Outline: Options that leave every default tool in: <case>
    Given the options <options>
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite"

    Examples:
      | case         | options                                             |
      | enabled      | {"enabled": true, "disabled": false}                |
      | unknown-name | {"tools": {"teleport": false}}                      |
      | true-is-noop | {"tools": {"read": true}}                           |
      | no-switch-on | {"tools": {"bash_output": true, "websearch": true}} |
      | empty-map    | {"tools": {}}                                       |
      | other-case   | {"tools": {"Bash": false}}                          |
      | switches-off | {"background": false, "notebookEdit": false}        |

  @id:drop-tools @core @req:OPT-2 @needs:bash
  Scenario: False leaves a tool out
    Given the options {"tools": {"bash": false, "edit": false}}
    Then the tools are "read write grep glob webfetch question apply_patch todowrite"

  @id:drop-opt-in-tool @core @req:OPT-2 @needs:background
  Scenario: False leaves an opt-in tool out too
    Given the options {"background": true, "tools": {"kill_shell": false}}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite bash_output"

  @id:disabled-with-registry @core @req:OPT-1 @needs:background
  Scenario: A registry adds nothing when all is off
    Given the options {"background": true, "disabled": true}
    Then the tools are ""

  @id:fits-spec @core @req:TOOL-3 @req:TOOL-4
  Scenario: The default tools are those of the spec
    Then the tools fit the spec

  @id:fits-spec-background @core @req:TOOL-2 @req:TOOL-3 @needs:background
  Scenario: The tools with a registry are those of the spec
    Given the options {"background": true}
    Then the tools fit the spec

  @id:all-fourteen @core @req:TOOL-2 @req:TOOL-3 @needs:background @needs:websearch @needs:notebook_edit
  Scenario: The opt-in tools follow the default ones, in order
    Given the options {"notebookEdit": true, "webSearch": {"results": []}, "background": true}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite bash_output kill_shell websearch notebook_edit"
    And the tools fit the spec

  @id:notebook-only @core @req:TOOL-2 @needs:notebook_edit
  Scenario: Each opt-in tool has its own switch
    Given the options {"notebookEdit": true}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite notebook_edit"

  @id:search-only @core @req:TOOL-2 @needs:websearch
  Scenario: A search provider adds websearch alone
    Given the options {"webSearch": {"results": []}}
    Then the tools are "bash read write edit grep glob webfetch question apply_patch todowrite websearch"

  @id:drop-any-tool @core @req:OPT-2 @needs:background @needs:websearch @needs:notebook_edit
  Scenario: Each tool can be left out by its own name
    Given the options {"background": true, "notebookEdit": true, "webSearch": {"results": []}}
    And the options {"tools": {"bash": false, "apply_patch": false, "todowrite": false, "websearch": false, "notebook_edit": false}}
    Then the tools are "read write edit grep glob webfetch question bash_output kill_shell"

  @id:registry-leaves-no-trace @core @req:TOOL-2 @needs:background
  Scenario: One toolkit's registry does not change the next toolkit's schema
    Given the options {"background": true}
    Then the tools fit the spec
    When the host closes the toolkit
    Given the options {"background": false}
    Then the tools fit the spec
