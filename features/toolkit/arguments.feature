@needs:read @needs:write @needs:edit @needs:grep @needs:glob @needs:apply_patch @needs:webfetch @needs:question @needs:todowrite @needs:baseDir
Feature: Arguments and paths, across the default tools

  @id:required @core @req:TOOL-5
  Scenario Outline: <tool> needs <field>: <case>
    When I call <tool> with <arguments>
    Then the error is "<tool>: <field> is required"

    Examples:
      | case        | tool        | field     | arguments                                        |
      | read        | read        | path      | {}                                               |
      | read-empty  | read        | path      | {"path": ""}                                     |
      | write       | write       | path      | {"path": "", "content": "x"}                     |
      | edit-path   | edit        | path      | {"oldString": "a", "newString": "b"}             |
      | edit-old    | edit        | oldString | {"path": "f", "oldString": "", "newString": "b"} |
      | grep        | grep        | pattern   | {"pattern": ""}                                  |
      | glob        | glob        | pattern   | {}                                               |
      | webfetch    | webfetch    | url       | {"url": ""}                                      |
      | apply-patch | apply_patch | patchText | {"patchText": ""}                                |

  @id:bad-argument @strict @req:TOOL-6
  Scenario Outline: A bad argument is named, and changes nothing: <case>
    Given a file "f" with "a a"
    When I call <tool> with <arguments>
    Then the error is "<tool>: <error>"
    And the file "f" holds "a a"

    Examples:
      | case         | tool      | arguments                                                              | error                                        |
      | no-content   | write     | {"path": "f"}                                                          | content is required                          |
      | null-content | write     | {"path": "f", "content": null}                                         | content is required                          |
      | object       | write     | {"path": "f", "content": {"a": 1}}                                     | content must be {{*}}string{{*}}             |
      | no-new       | edit      | {"path": "f", "oldString": "a a"}                                      | newString is required                        |
      | text-flag    | edit      | {"path": "f", "oldString": "a a", "newString": "", "replaceAll": "no"} | replaceAll must be {{*}}boolean{{*}}         |
      | unknown      | write     | {"path": "f", "content": "b", "append": true}                          | unknown argument \"append\"; accepted: {{*}} |
      | enum         | webfetch  | {"url": "{{url}}/", "format": "pdf"}                                   | format must be {{*}}text, markdown, html     |
      | no-todos     | todowrite | {}                                                                     | todos is required                            |
      | in-item      | todowrite | {"todos": [{"id": "1", "text": "x"}]}                                  | todos[0].completed is required               |
      | not-a-list   | question  | {"questions": "why?"}                                                  | questions must be {{*}}array{{*}}            |

  @id:confined @core @req:OPT-5 @needs:confineToBaseDir
  Scenario Outline: A path outside is refused: <case>
    Given the options {"confineToBaseDir": true}
    And a file "../out/secret" with "a"
    And "door" is a symbolic link to "../out"
    When I call <tool> with {"path": "<path>"<more>}
    Then the error is "<tool>: <path> resolves outside baseDir {{dir}}"
    And the folder holds ["../out/secret", "door -> ../out"]
    And the file "../out/secret" holds "a"

    Examples:
      | case        | tool  | path                  | more                                 |
      | read        | read  | ../out/secret         |                                      |
      | absolute    | read  | {{dir}}/../out/secret |                                      |
      | link        | read  | door/secret           |                                      |
      | write       | write | door/new/file         | , "content": "b"                     |
      | same-prefix | write | {{dir}}shop/file      | , "content": "b"                     |
      | edit        | edit  | door/secret           | , "oldString": "a", "newString": "b" |
      | grep        | grep  | door                  | , "pattern": "a"                     |
      | glob        | glob  | ..                    | , "pattern": "*"                     |

  @id:confined-patch @core @req:OPT-5 @needs:confineToBaseDir
  Scenario: One path outside refuses a whole patch
    Given the options {"confineToBaseDir": true}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: in\n+a\n*** Add File: ../out\n+b\n*** End Patch"}
    Then the error is "apply_patch: ../out resolves outside baseDir {{dir}}"
    And the folder holds []

  @id:confined-inside @core @req:OPT-5 @needs:confineToBaseDir
  Scenario Outline: A path that ends up inside is allowed: <case>
    Given the options {"confineToBaseDir": true}
    And the files {"sub/f": "in", "..f": "in"}
    And "link" is a symbolic link to "{{dir}}/sub"
    When I call read with {"path": "<path>"}
    Then the result is "in"

    Examples:
      | case          | path          |
      | absolute      | {{dir}}/sub/f |
      | out-and-back  | ../work/sub/f |
      | absolute-link | link/f        |
      | dots-in-name  | ..f           |

  @id:unconfined @core @req:OPT-4
  Scenario: Without confinement, baseDir is only a starting point
    Given a file "../outside" with "seen"
    When I call read with {"path": "../outside"}
    Then the result is "seen"

  @id:confined-tricky @strict @req:SAVE-4 @needs:confineToBaseDir
  Scenario Outline: Confinement follows links as the system does: <case>
    Given the options {"confineToBaseDir": true}
    And "../out/deep" is a folder
    And "dangling" is a symbolic link to "../out/new"
    And "door" is a symbolic link to "../out/deep"
    When I call write with {"path": "<path>", "content": "x"}
    Then the error is "write: <path> resolves outside baseDir {{dir}}"
    And the folder holds ["../out/deep/", "dangling -> ../out/new", "door -> ../out/deep"]

    Examples:
      | case         | path                |
      | dangling     | dangling            |
      | link-then-up | door/../new         |
      | missing-up   | missing/../door/new |
