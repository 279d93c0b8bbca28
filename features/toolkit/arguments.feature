@needs:read @needs:write @needs:edit @needs:grep @needs:glob @needs:apply_patch @needs:webfetch @needs:question @needs:todowrite
Feature: Arguments and paths, across the default tools

  @id:required @core @req:TOOL-5
  Scenario Outline: <tool> needs <field>: <case>
    When I call <tool> with <arguments>
    Then the error is "<tool>: <field> is required"

    Examples:
      | case        | tool        | field     | arguments                                                |
      | read        | read        | path      | {}                                                       |
      | read-empty  | read        | path      | {"path": ""}                                             |
      | write       | write       | path      | {"path": "", "content": "x"}                             |
      | edit-path   | edit        | path      | {"oldString": "a", "newString": "b"}                     |
      | edit-old    | edit        | oldString | {"path": "{{dir}}/f", "oldString": "", "newString": "b"} |
      | grep        | grep        | pattern   | {"pattern": ""}                                          |
      | glob        | glob        | pattern   | {}                                                       |
      | webfetch    | webfetch    | url       | {"url": ""}                                              |
      | apply-patch | apply_patch | patchText | {"patchText": ""}                                        |

  @id:bad-argument @strict @req:TOOL-6
  Scenario Outline: A bad argument is named, and changes nothing: <case>
    Given a file "f" with "a a"
    When I call <tool> with <arguments>
    Then the error is "<tool>: <error>"
    And the file "f" holds "a a"

    Examples:
      | case            | tool      | arguments                                                                                           | error                                             |
      | no-content      | write     | {"path": "{{dir}}/f"}                                                                               | content is required                               |
      | null-content    | write     | {"path": "{{dir}}/f", "content": null}                                                              | content is required                               |
      | object          | write     | {"path": "{{dir}}/f", "content": {"a": 1}}                                                          | content must be {{*}}string{{*}}                  |
      | no-new          | edit      | {"path": "{{dir}}/f", "oldString": "a a"}                                                           | newString is required                             |
      | text-flag       | edit      | {"path": "{{dir}}/f", "oldString": "a a", "newString": "", "replaceAll": "no"}                      | replaceAll must be {{*}}boolean{{*}}              |
      | unknown         | write     | {"path": "{{dir}}/f", "content": "b", "append": true}                                               | unknown argument \"append\"; accepted: {{*}}      |
      | enum            | webfetch  | {"url": "{{url}}/", "format": "pdf"}                                                                | format must be {{*}}text, markdown, html          |
      | no-todos        | todowrite | {}                                                                                                  | todos is required                                 |
      | in-item         | todowrite | {"todos": [{"id": "1", "text": "x"}]}                                                               | todos[0].completed is required                    |
      | not-a-list      | question  | {"questions": "why?"}                                                                               | questions must be {{*}}array{{*}}                 |
      | other-case      | write     | {"path": "{{dir}}/f", "content": "b", "Content": "c"}                                               | unknown argument \"Content\"; accepted: {{*}}     |
      | built-in-key    | write     | {"path": "{{dir}}/f", "content": "b", "constructor": 1}                                             | unknown argument \"constructor\"; accepted: {{*}} |
      | unknown-null    | write     | {"path": "{{dir}}/f", "content": "b", "append": null}                                               | unknown argument \"append\"; accepted: {{*}}      |
      | number-for-text | write     | {"path": "{{dir}}/f", "content": 0}                                                                 | content must be {{*}}string{{*}}                  |
      | number-for-flag | edit      | {"path": "{{dir}}/f", "oldString": "a", "newString": "b", "replaceAll": 1}                          | replaceAll must be {{*}}boolean{{*}}              |
      | flag-for-number | read      | {"path": "{{dir}}/f", "limit": true}                                                                | limit must be {{*}}number{{*}}                    |
      | empty-number    | grep      | {"path": "{{dir}}", "pattern": "a", "limit": ""}                                                    | limit must be {{*}}number{{*}}                    |
      | enum-case       | webfetch  | {"url": "{{url}}/", "format": "HTML"}                                                               | format must be {{*}}text, markdown, html          |
      | enum-empty      | webfetch  | {"url": "{{url}}/", "format": ""}                                                                   | format must be {{*}}text, markdown, html          |
      | later-item      | todowrite | {"todos": [{"id": "1", "text": "x", "completed": true}, {"id": 2, "text": "y", "completed": true}]} | todos[1].id must be {{*}}string{{*}}              |
      | null-item       | todowrite | {"todos": [null]}                                                                                   | todos[0] must be {{*}}object{{*}}                 |
      | deep-item       | question  | {"questions": [{"question": "Which?", "options": ["a", 1]}]}                                        | questions[0].options[1] must be {{*}}string{{*}}  |
      | no-questions    | question  | {}                                                                                                  | questions is required                             |

  @id:null-is-absent @strict @req:TOOL-7
  Scenario Outline: Null means absent: <tool>
    Given a file "f" with "a"
    And the server has "/p" as "text/html" with "<p>a"
    When I call <tool> with <arguments>
    Then the result is "<output>"

    Examples:
      | tool     | arguments                                                                     | output                           |
      | grep     | {"path": "{{dir}}", "pattern": "a", "include": null, "limit": null}           | f:1:a                            |
      | glob     | {"path": "{{dir}}", "pattern": "*", "limit": null}                            | f                                |
      | edit     | {"path": "{{dir}}/f", "oldString": "a", "newString": "b", "replaceAll": null} | Edited {{dir}}/f (1 replacement) |
      | webfetch | {"url": "{{url}}/p", "format": null, "timeout": null}                         | a                                |

  @id:search-odd-limits @strict @req:TOOL-7
  Scenario Outline: The limit <limit> of grep and glob gives <count>
    Given the files {"a": "x", "b": "x", "c": "x"}
    When I call grep with {"path": "{{dir}}", "pattern": "x", "limit": <limit>}
    Then the metadata has {"count": <count>}
    When I call glob with {"path": "{{dir}}", "pattern": "*", "limit": <limit>}
    Then the metadata has {"count": <count>}

    Examples:
      | limit      | count |
      | 1.9        | 1     |
      | -1         | 0     |
      | 4294967297 | 3     |
      | -1e300     | 0     |

  @id:confined @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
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

  @id:confined-patch @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
  Scenario: One path outside refuses a whole patch
    Given the options {"confineToBaseDir": true}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: in\n+a\n*** Add File: ../out\n+b\n*** End Patch"}
    Then the error is "apply_patch: ../out resolves outside baseDir {{dir}}"
    And the folder holds []

  @id:confined-inside @core @req:OPT-5 @needs:confineToBaseDir @needs:baseDir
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

  @id:unconfined @core @req:OPT-4 @needs:baseDir
  Scenario: Without confinement, baseDir is only a starting point
    Given a file "../outside" with "seen"
    When I call read with {"path": "../outside"}
    Then the result is "seen"

  @id:confined-tricky @strict @req:SAVE-4 @needs:confineToBaseDir @needs:baseDir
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
