@needs:apply_patch @needs:baseDir
Feature: apply_patch

  @id:patch-add @core @req:PATCH-1
  Scenario Outline: A file is added: <case>
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: d/é f\n<lines>*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the metadata has {"added": 1, "updated": 0, "deleted": 0}
    And the file "d/é f" holds "<text>"

    Examples:
      | case          | lines         | text      |
      | lines         | +a\n+b\n      | a\nb      |
      | final-newline | +a\n+\n       | a\n       |
      | empty         |               |           |
      | marks-as-text | ++a\n+*** b\n | +a\n*** b |

  @id:patch-update @core @req:PATCH-1
  Scenario Outline: A file is updated: <case>
    Given a file "f" with "a\nb\nc\nb\nd\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n<hunks>\n*** End Patch\n"}
    Then the result is "Applied patch: 1 file operation"
    And the metadata has {"added": 0, "updated": 1, "deleted": 0}
    And the file "f" holds "<text>"

    Examples:
      | case        | hunks                  | text                  |
      | replace     | @@\n-a\n+x             | x\nb\nc\nb\nd\n       |
      | no-header   | -c\n+x\n+y             | a\nb\nx\ny\nb\nd\n    |
      | first-match | @@\n-b\n+x             | a\nx\nc\nb\nd\n       |
      | by-context  | @@\n c\n-b\n+x         | a\nb\nc\nx\nd\n       |
      | remove      | @@\n a\n-b\n c         | a\nc\nb\nd\n          |
      | two-hunks   | @@\n-a\n+x\n@@\n-d\n+y | x\nb\nc\nb\ny\n       |
      | append      | @@\n+x                 | a\nb\nc\nb\nd\nx{{*}} |
      | no-template | @@\n-a\n+$& $1         | $& $1\nb\nc\nb\nd\n   |

  @id:patch-several @core @req:PATCH-1 @req:OPT-4
  Scenario: Operations of every kind, with relative and absolute paths
    Given the files {"old": "x\n", "older": "y\n", "kept": "a\n"}
    When I call apply_patch with {"patchText": "\n*** Begin Patch\n*** Delete File: old\n*** Delete File: {{dir}}/older\n*** Update File: kept\n-a\n+b\n*** Add File: new\n+n\n*** End Patch"}
    Then the result is "Applied patch: 4 file operations"
    And the metadata has {"added": 1, "updated": 1, "deleted": 2}
    And the folder holds ["kept", "new"]
    And the file "kept" holds "b\n"

  @id:patch-changes @core @req:SAVE-1 @needs:fileChanges
  Scenario: Each file is reported
    Given the files {"b": "a\n", "c": "x\ny\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: a\n+n\n*** Update File: b\n-a\n+b\n*** Delete File: c\n*** End Patch"}
    Then the metadata has:
      """
      {"diff": "{{*}}\n+n\n{{*}}\n-a\n+b\n{{*}}\n-x\n-y\n", "files": [
        {"path": "a", "status": "added", "additions": 1, "deletions": 0},
        {"path": "b", "status": "modified", "additions": 1, "deletions": 1},
        {"path": "c", "status": "deleted", "additions": 0, "deletions": 2}]}
      """

  @id:patch-no-begin @core @req:PATCH-2
  Scenario: A patch needs its first line
    When I call apply_patch with {"patchText": "*** Add File: new\n+n\n*** End Patch"}
    Then the error is "apply_patch: missing '*** Begin Patch'"

  @id:patch-unexpected @core @req:PATCH-2
  Scenario: A line outside any operation is named
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Rename File: f\n*** End Patch"}
    Then the error is "apply_patch: unexpected line: *** Rename File: f"

  @id:patch-refused @core @req:PATCH-2
  Scenario Outline: A fault undoes the operations before it: <case>
    Given the files {"f": "a\n", "g": "b\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: d/new\n+n\n*** Delete File: g\n<rest>"}
    Then the error is "apply_patch: <error>"
    And the folder holds ["f", "g"]
    And the file "f" holds "a\n"

    Examples:
      | case           | rest                                              | error                             |
      | no-end         | *** Update File: f\n-a\n+b                        | missing '*** End Patch'           |
      | mismatch       | *** Update File: f\n-z\n+b\n*** End Patch         | hunk does not match file contents |
      | second-hunk    | *** Update File: f\n-a\n+b\n@@\n-z\n*** End Patch | hunk does not match file contents |
      | exists         | *** Add File: f\n+b\n*** End Patch                | file already exists: {{*}}f       |
      | delete-missing | *** Delete File: gone\n*** End Patch              | file not found: {{*}}gone         |
      | update-missing | *** Update File: gone\n-a\n+b\n*** End Patch      | {{*}}gone{{*}}                    |

  @id:patch-placement @strict @req:PATCH-3 @req:EDIT-3
  Scenario Outline: Where a hunk goes, and which bytes stay: <case>
    Given a file "f" with "<before>"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n<hunks>\n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the file "f" holds "<after>"

    Examples:
      | case             | before          | hunks                   | after           |
      | whole-lines      | ba\na\n         | -a\n+x                  | ba\nx\n         |
      | in-order         | a\nb\na\n       | -b\n+x\n@@\n-a\n+y      | a\nx\ny\n       |
      | anchor           | f\na\ng\na\n    | @@ g\n-a\n+x            | f\na\ng\nx\n    |
      | anchor-insert    | a\nb\n          | @@ a\n+x                | a\nx\nb\n       |
      | nested-anchors   | g\na\nc\ng\na\n | @@ c\n@@ g\n-a\n+x      | g\na\nc\ng\nx\n |
      | end-of-file      | a\nb\na\n       | -a\n+x\n*** End of File | a\nb\nx\n       |
      | delete-line      | a\nb\nc\n       | -b                      | a\nc\n          |
      | append-line      | a\n             | +x                      | a\nx\n          |
      | crlf             | a\r\nb\r\n      | -a\n+x\n+y\n b          | x\r\ny\r\nb\r\n |
      | mixed            | a\nb\r\nc\n     | -b\n+x                  | a\nx\r\nc\n     |
      | bom              | \ufeffa\nb\n    | -a\n+x                  | \ufeffx\nb\n    |
      | latin-1          | a\n\xe9\n       | -a\n+x                  | x\n\xe9\n       |
      | no-final-newline | a\nb            | -b\n+x\n+y              | a\nx\ny         |

  @id:patch-misplaced @strict @req:PATCH-3
  Scenario Outline: A hunk is not applied just anywhere: <case>
    Given a file "f" with "alpha\nbeta\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n<hunks>\n*** End Patch"}
    Then the error is "apply_patch: hunk does not match file contents"
    And the file "f" holds "alpha\nbeta\n"

    Examples:
      | case          | hunks                     |
      | part-of-line  | -alph\n+x                 |
      | out-of-order  | -beta\n+x\n@@\n-alpha\n+y |
      | before-anchor | @@ beta\n-alpha\n+x       |
      | no-anchor     | @@ gamma\n+x              |

  @id:patch-update-missing @strict @req:PATCH-3
  Scenario: Updating a missing file has the same message as deleting one
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: gone\n-a\n+b\n*** End Patch"}
    Then the error is "apply_patch: file not found: {{*}}gone"

  @id:patch-rewrite @strict @req:PATCH-3
  Scenario: A file may be deleted and added again
    Given a file "f" with "old"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: f\n*** Add File: f\n+new\n*** End Patch"}
    Then the result is "Applied patch: 2 file operations"
    And the file "f" holds "new"

  @id:patch-builds-up @strict @req:PATCH-3
  Scenario: Operations on one file build on each other
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: f\n+a\n+b\n*** Update File: ./f\n-a\n+x\n*** Update File: f\n-b\n+y\n*** End Patch"}
    Then the result is "Applied patch: 3 file operations"
    And the file "f" holds "x\ny"

  @id:patch-move @strict @req:PATCH-3 @req:SAVE-2
  Scenario: A moved file is updated and keeps its mode
    Given a file "f" with "a\n"
    And "f" is given the mode 750
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n*** Move to: d/g\n@@\n-a\n+b\n*** End Patch"}
    Then the folder holds ["d/g"]
    And the file "d/g" holds "b\n"
    And the file "d/g" has the mode 750

  @id:patch-move-onto @strict @req:PATCH-3
  Scenario: A move overwrites nothing
    Given the files {"f": "a\n", "g": "precious"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n*** Move to: g\n*** End Patch"}
    Then the error is "apply_patch: file already exists: {{*}}g"
    And the folder holds ["f", "g"]
    And the file "g" holds "precious"

  @id:patch-crlf @strict @req:PATCH-3
  Scenario: A patch with CRLF works on a file without
    Given a file "f" with "a\nb\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\r\n*** Update File: f\r\n@@\r\n-a\r\n+x\r\n b\r\n*** End Patch\r\n"}
    Then the file "f" holds "x\nb\n"

  @id:patch-delete-link @strict @req:SAVE-2
  Scenario: Deleting a link leaves its target
    Given a file "real" with "a"
    And "soft" is a symbolic link to "real"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: soft\n*** End Patch"}
    Then the folder holds ["real"]

  @id:patch-rolled-back @strict @req:SAVE-3
  Scenario: A patch that fails while writing is rolled back
    Given the files {"f": "a\n", "g": "b\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n-a\n+x\n*** Delete File: g\n*** Add File: d/new\n+n\n*** Add File: d/new/below-a-file\n+n\n*** End Patch"}
    Then the error is "apply_patch: {{*}}"
    And the folder holds ["f", "g"]
    And the file "f" holds "a\n"
