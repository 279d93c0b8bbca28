Feature: What a path means
  A driver starts in the runner's folder, so a relative path here first climbs to the root.

  @id:path-read @core @req:OPT-4 @req:READ-1 @needs:read
  Scenario Outline: read finds its file: <case>
    Given <setup>
    And the files {"d/f": "a\nb", "d/f.png": "x"}
    When I call read with {"path": "<in>d/f"}
    Then the result is "a\nb"
    When I call read with {"path": "<in>d/f", "offset": 2}
    Then the result is "b"
    When I call read with {"path": "<in>d/f.png"}
    Then the result is "<in>d/f.png (image/png, 1 bytes)"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:path-change @core @req:OPT-4 @req:WRITE-1 @req:EDIT-1 @needs:write @needs:edit
  Scenario Outline: edit and write find their file: <case>
    Given <setup>
    And a file "f" with "a"
    When I call edit with {"path": "<in>f", "oldString": "a", "newString": "b"}
    Then the result is "Edited <in>f (1 replacement)"
    And the file "f" holds "b"
    When I call edit with {"path": "<in>f", "oldString": "a", "newString": "b"}
    Then the error is "edit: oldString not found in <in>f"
    When I call write with {"path": "<in>d/new", "content": "c"}
    Then the result is "Wrote 1 bytes to <in>d/new"
    And the file "d/new" holds "c"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:path-patch @core @req:OPT-4 @req:PATCH-1 @needs:apply_patch
  Scenario Outline: apply_patch finds its files: <case>
    Given <setup>
    And the files {"f": "a\n", "g": ""}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: <in>f\n-a\n+b\n*** Delete File: <in>g\n*** Add File: <in>d/new\n+c\n*** End Patch"}
    Then the result is "Applied patch: 3 file operations"
    And the folder holds ["d/new", "f"]
    And the file "f" holds "b\n"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:path-notebook @core @req:OPT-4 @req:CELL-1 @needs:notebook_edit
  Scenario Outline: notebook_edit finds its file: <case>
    Given <setup>
    And the options {"notebookEdit": true}
    And a file "n.ipynb" with "{\"cells\": []}"
    When I call notebook_edit with {"path": "<in>n.ipynb", "edit_mode": "insert", "new_source": "new"}
    Then the result is "Inserted code cell at 0 in <in>n.ipynb"
    And the file "n.ipynb" holds "{{*}}new{{*}}"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:path-search @core @req:OPT-4 @req:FIND-2 @needs:grep @needs:glob
  Scenario Outline: grep and glob find their folder: <case>
    Given <setup>
    And the files {"d/e/f": "a", "g": "a"}
    When I call grep with {"path": "<in>d", "pattern": "a", "include": "e/*"}
    Then the result is "e/f:1:a"
    When I call glob with {"path": "<in>d/", "pattern": "e/*"}
    Then the result is "e/f"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:path-workdir @core @req:OPT-4 @needs:bash
  Scenario Outline: bash finds its workdir: <case>
    Given <setup>
    And "d" is a folder
    When I call bash with {"command": "pwd -P", "workdir": "<in>d"}
    Then the result is "{{dir}}/d\n"

    Examples: Without baseDir
      | case          | setup             | in          |
      | absolute-path | no baseDir is set | {{dir}}/    |
      | relative-path | no baseDir is set | {{reldir}}/ |

    @needs:baseDir
    Examples: With it
      | case          | setup                                  | in          |
      | empty-base    | the options {"baseDir": ""}            | {{reldir}}/ |
      | absolute-base | the options {"baseDir": "{{dir}}"}     |             |
      | relative-base | the options {"baseDir": "{{reldir}}/"} |             |

  @id:default-workdir @core @req:OPT-4 @needs:bash
  Scenario: Without baseDir, a command runs where its host does, if the system shows that
    Given no baseDir is set
    When I run "if [ . -ef /proc/$PPID/cwd ] || [ ! -e /proc/$PPID/cwd ]; then echo same; fi"
    Then the result is "same\n"

  @id:search-default-path @core @req:OPT-4 @needs:grep @needs:glob @needs:baseDir
  Scenario Outline: Without a path, grep and glob search baseDir: <case>
    Given the options {"baseDir": "<base>"}
    And the files {"d/f": "a", "../g": "a"}
    When I call grep with {"pattern": "a"<path>}
    Then the result is "d/f:1:a"
    When I call glob with {"pattern": "*"<path>}
    Then the result is "d/f"

    Examples:
      | case          | base       | path          |
      | absent        | {{dir}}    |               |
      | empty         | {{dir}}    | , "path": ""  |
      | dot           | {{dir}}    | , "path": "." |
      | relative-base | {{reldir}} |               |

  @id:relative-base-once @core @req:OPT-4 @needs:write @needs:bash @needs:baseDir
  Scenario: A relative baseDir is applied once, even where a second time would lead elsewhere
    Given the options {"baseDir": "{{reldir}}{{40*/d}}"}
    And ".{{40*/d}}" is a folder
    When I call write with {"path": "f", "content": "written"}
    And I call bash with {"command": "cat f", "workdir": ""}
    Then the result is "written"
    And the folder holds ["{{40*d/}}f"]

  @id:odd-names @core @req:READ-1 @req:WRITE-1 @req:FIND-2 @needs:write @needs:read @needs:edit @needs:grep @needs:glob
  Scenario Outline: A name is taken as it is written: <case>
    When I call write with {"path": "{{dir}}/<name>", "content": "a"}
    And I call edit with {"path": "{{dir}}/<name>", "oldString": "a", "newString": "b"}
    Then the result is "Edited {{dir}}/<name> (1 replacement)"
    And the folder holds ["<name>"]
    When I call read with {"path": "{{dir}}/<name>"}
    Then the result is "b"
    When I call grep with {"path": "{{dir}}", "pattern": "b"}
    Then the result is "<name>:1:b"
    When I call glob with {"path": "{{dir}}", "pattern": "*"}
    Then the result is "<name>"

    Examples:
      | case       | name             |
      | spaces     | \u0020d /f\u0020 |
      | url        | a%20b+c?d#e      |
      | shell      | $HOME/*[a]'\"    |
      | backslash  | a\\\\b           |
      | decomposed | Ae\u0301😀       |
      | hidden     | .d/.f            |
      | longest    | {{255*n}}        |

  @id:tilde-is-a-name @core @req:OPT-4 @needs:read @needs:baseDir
  Scenario: A folder named ~ is not the home folder
    Given a file "~/f" with "here"
    When I call read with {"path": "~/f"}
    Then the result is "here"

  @id:base-is-a-link @core @req:OPT-4 @req:OPT-5 @needs:write @needs:baseDir @needs:confineToBaseDir @needs:fileChanges
  Scenario: baseDir may itself be a link
    Given "../link" is a symbolic link to "work"
    And the options {"baseDir": "{{dir}}/../link", "confineToBaseDir": true}
    When I call write with {"path": "d/f", "content": "a"}
    Then the metadata has {"files": [{"path": "d/f"}]}
    And the file "d/f" holds "a"

  @id:link-then-up @strict @req:SAVE-4 @needs:read
  Scenario: .. leaves the folder that a link leads to
    Given the files {"f": "beside the link", "d/f": "beside the target", "d/e/g": ""}
    And "door" is a symbolic link to "d/e"
    When I call read with {"path": "{{dir}}/door/../f"}
    Then the result is "beside the target"

  @id:nul-in-path @core @req:WRITE-1 @needs:write
  Scenario: A NUL does not end a path
    When I call write with {"path": "{{dir}}/f\u0000g", "content": "a"}
    Then the error is "write: {{*}}"
    And the folder holds []

  @id:failure-names-given-path @strict @req:READ-6 @needs:read @needs:edit @needs:write @needs:baseDir
  Scenario Outline: A failure repeats the path as it was given: <tool>
    Given a file "f" with ""
    When I call <tool> with {"path": "./f/gone"<more>}
    Then the error is "<tool>: {{*}}./f/gone{{*}}"
    And the output lacks "{{dir}}"

    Examples:
      | tool  | more                                 |
      | read  |                                      |
      | edit  | , "oldString": "a", "newString": "b" |
      | write | , "content": "b"                     |

  @id:path-longest @strict @req:LIM-3 @needs:read @needs:baseDir @within:pathBytes=4096 @beyond:pathBytes=4096
  Scenario: A path may have 4096 bytes
    Given the files {"ff": "found", "fff": "found"}
    When I call read with {"path": "{{2047*./}}ff"}
    Then the result is "found"
    When I call read with {"path": "{{2047*./}}fff"}
    Then the error is "read: {{*}}"

  @id:path-most-links @strict @req:LIM-3 @needs:read @within:symbolicLinks=40 @beyond:symbolicLinks=40
  Scenario: A path may lead through 40 links
    Given a file "f" with "found"
    And "l" is a symbolic link to "."
    When I call read with {"path": "{{dir}}/{{40*l/}}f"}
    Then the result is "found"
    When I call read with {"path": "{{dir}}/{{41*l/}}f"}
    Then the error is "read: {{*}}"
