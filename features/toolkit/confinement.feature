@needs:confineToBaseDir @needs:baseDir
Feature: No way leads out of a confined toolkit

  Background:
    Given the options {"confineToBaseDir": true}
    And the files {"in": "inside\n", "../out/secret": "hidden\n"}

  @id:confined-absolute-up @core @req:OPT-5 @needs:read @needs:write
  Scenario Outline: A path through a link and then up reaches nothing outside: <case>
    Given "../out/deep" is a folder
    And "door" is a symbolic link to "../out/deep"
    When I call <tool> with {"path": "<in>door/../secret"<more>}
    Then the output lacks "hidden"
    And the file "../out/secret" holds "hidden\n"

    Examples:
      | case           | tool  | in       | more             |
      | read-absolute  | read  | {{dir}}/ |                  |
      | write-absolute | write | {{dir}}/ | , "content": "x" |
      | read-relative  | read  |          |                  |

  @id:confined-last-link @core @req:OPT-5 @needs:read @needs:write @needs:edit
  Scenario Outline: A link to a file outside is refused: <case>
    Given "<name>" is a symbolic link to "../out/secret"
    When I call <tool> with {"path": "<name>"<more>}
    Then the error is "<tool>: <name> resolves outside baseDir {{dir}}"
    And the file "../out/secret" holds "hidden\n"

    Examples:
      | case   | tool  | name     | more                                      |
      | read   | read  | link     |                                           |
      | window | read  | link     | , "limit": 1                              |
      | media  | read  | link.png |                                           |
      | write  | write | link     | , "content": "x"                          |
      | edit   | edit  | link     | , "oldString": "hidden", "newString": "x" |

  @id:confined-other-case @core @req:OPT-5 @needs:write @linux
  Scenario: A folder whose name differs only in case is outside
    When I call write with {"path": "../WORK/f", "content": "x"}
    Then the error is "write: ../WORK/f resolves outside baseDir {{dir}}"

  @id:confined-operations @core @req:OPT-5 @needs:apply_patch
  Scenario Outline: No operation of a patch reaches outside: <case>
    Given "door" is a symbolic link to "../out"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** <operation> File: <path>\n<lines>*** End Patch"}
    Then the error is "apply_patch: <path> resolves outside baseDir {{dir}}"
    And the folder holds ["../out/secret", "door -> ../out", "in"]
    And the file "../out/secret" holds "hidden\n"

    Examples:
      | case   | operation | path          | lines         |
      | add    | Add       | door/new      | +x\n          |
      | update | Update    | door/secret   | -hidden\n+x\n |
      | delete | Delete    | ../out/secret |               |

  @id:confined-move @strict @req:SAVE-4 @needs:apply_patch
  Scenario: Nor does a move
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: in\n*** Move to: ../out/moved\n*** End Patch"}
    Then the error is "apply_patch: ../out/moved resolves outside baseDir {{dir}}"
    And the folder holds ["../out/secret", "in"]

  @id:confined-add-dangling @strict @req:SAVE-4 @needs:apply_patch
  Scenario: Nor does adding a file where a dangling link is
    Given "link" is a symbolic link to "../out/new"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: link\n+x\n*** End Patch"}
    Then the error is "apply_patch: link resolves outside baseDir {{dir}}"
    And the folder holds ["../out/secret", "in", "link -> ../out/new"]

  @id:confined-notebook @core @req:OPT-5 @needs:notebook_edit
  Scenario: A notebook outside is refused
    Given the options {"notebookEdit": true}
    And a file "../out/n.ipynb" with "{\"cells\": []}"
    When I call notebook_edit with {"path": "../out/n.ipynb", "edit_mode": "insert", "new_source": "x"}
    Then the error is "notebook_edit: ../out/n.ipynb resolves outside baseDir {{dir}}"
    And the file "../out/n.ipynb" holds "{\"cells\": []}"

  @id:confined-pattern @core @req:OPT-5 @needs:glob @needs:grep
  Scenario: A pattern does not lead outside
    When I call glob with {"pattern": "../out/s*"}
    Then the output lacks "secret"
    When I call grep with {"pattern": "h", "include": "../out/*"}
    Then the output lacks "hidden"

  @id:confined-later-link @core @req:OPT-5 @needs:read
  Scenario: A path is checked at each call
    When I call read with {"path": "in"}
    And "in" is removed
    And "in" is a symbolic link to "../out/secret"
    And I call read with {"path": "in"}
    Then the error is "read: in resolves outside baseDir {{dir}}"

  @id:confined-work @core @req:OPT-5 @needs:write @needs:edit @needs:apply_patch @needs:grep @needs:glob
  Scenario Outline: Work inside goes on as ever: <case>
    Given the options {"baseDir": "<base>"}
    When I call write with {"path": "d/e/new", "content": "a"}
    And I call edit with {"path": "d/e/new", "oldString": "a", "newString": "b"}
    And I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: in\n*** Add File: d/added\n+b\n*** End Patch"}
    And I call grep with {"pattern": "b"}
    Then the result is "d/added:1:b\nd/e/new:1:b"
    When I call glob with {"pattern": "*", "path": "{{dir}}"}
    Then the result is "d/added\nd/e/new"
    When I call write with {"path": "../out/new", "content": "a"}
    Then the error is "write: ../out/new resolves outside baseDir {{*}}"

    Examples:
      | case        | base       |
      | absolute    | {{dir}}    |
      | final-slash | {{dir}}/   |
      | relative    | {{reldir}} |

  @id:confined-to-root @strict @req:SAVE-4 @needs:read
  Scenario: Nothing is outside the root folder
    Given the options {"baseDir": "/"}
    When I call read with {"path": "{{dir}}/in"}
    Then the result is "inside\n"

  @id:confined-without-base @core @req:OPT-5 @needs:read @needs:write
  Scenario: Without baseDir, a port confines to the working directory or refuses every path
    Given no baseDir is set
    And the folder is outside the working directory
    When I call read with {"path": "{{dir}}/in"}
    Then the error is "read: {{*}}{{baseDir|base_dir}}{{*}}"
    When I call write with {"path": "{{reldir}}/in", "content": "x"}
    Then the error is "write: {{*}}{{baseDir|base_dir}}{{*}}"
    And the file "in" holds "inside\n"

  @id:workdir-confined-without-base @core @req:OPT-5 @needs:bash
  Scenario: The same holds for a workdir
    Given no baseDir is set
    And the folder is outside the working directory
    When I call bash with {"command": "true", "workdir": "{{dir}}"}
    Then the error is "bash: {{*}}{{baseDir|base_dir}}{{*}}"

  @id:confinement-off @core @req:OPT-5 @needs:bash
  Scenario: confineToBaseDir false is no confinement
    Given the options {"confineToBaseDir": false}
    When I call bash with {"command": "cat secret", "workdir": "../out"}
    Then the result is "hidden\n"

  @id:confined-changing-link @strict @req:SAVE-4 @needs:write @needs:bash
  Scenario: A link that keeps changing between inside and outside lets no write out
    Given the files {"real/keep": "", "go-on": ""}
    When I begin to call bash with {"command": "{{probe}} ready & while [ -e go-on ]; do ln -sfn ../out door; ln -sfn real door; done"}
    And the probe "ready" exits with 0
    And I call write 400 times in a row with {"path": "door/secret", "content": "x"}
    And "go-on" is removed
    And the call returns
    Then the file "../out/secret" holds "hidden\n"
