@needs:apply_patch
Feature: apply_patch

  @id:patch-add @core @req:PATCH-1
  Scenario Outline: A file is added: <case>
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/d/é f\n<lines>*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the metadata has {"added": 1, "updated": 0, "deleted": 0}
    And the file "d/é f" holds "<text>"

    Examples:
      | case            | lines                      | text                  |
      | lines           | +a\n+b\n                   | a\nb                  |
      | final-newline   | +a\n+\n                    | a\n                   |
      | empty           |                            |                       |
      | marks-as-text   | ++a\n+*** b\n              | +a\n*** b             |
      | markers-as-text | +*** End Patch\n+@@\n+-a\n | *** End Patch\n@@\n-a |
      | blank-ends      | +\n+\t a \n+ \n            | \n\t a \n\u0020       |
      | separators      | +a\fb\u2028c\u0085\n       | a\fb\u2028c\u0085     |
      | unmarked-blank  | +a\n\n+b\n                 | a\n\nb                |

  @id:patch-update @core @req:PATCH-1
  Scenario Outline: A file is updated: <case>
    Given a file "f" with "a\nb\nc\nb\nd\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n<hunks>\n*** End Patch\n"}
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

  @id:patch-lines @core @req:PATCH-1
  Scenario Outline: Only the first character of a line is a mark: <case>
    Given a file "f" with "<before>"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n<hunk>\n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the file "f" holds "<after>"

    Examples:
      | case           | before                   | hunk                            | after                    |
      | like-headers   | -- a\n@@ b\n             | --- a\n+++ x\n @@ b             | ++ x\n@@ b\n             |
      | indentation    | \u0020 a\n\tb\n          | \u0020  a\n-\tb\n+\t\tx\u0020   | \u0020 a\n\t\tx \n       |
      | blank-context  | a\nb\na\n\nb\n           | \u0020a\n \n-b\n+x              | a\nb\na\n\nx\n           |
      | unmarked-blank | a\nb\na\n\nb\n           | \u0020a\n\n-b\n+x               | a\nb\na\n\nx\n           |
      | adds-blank     | a\n                      | \u0020a\n+\n+x                  | a\n\nx\n                 |
      | separators     | é\fa\u2028b\n😀\n        | \u0020é\fa\u2028b\n-😀\n+\u0085 | é\fa\u2028b\n\u0085\n    |
      | false-start    | a\na\nb\na\na\na\nb\nc\n | \u0020a\n a\n b\n-c\n+x         | a\na\nb\na\na\na\nb\nx\n |
      | not-a-regex    | abc\na.c\n               | -a.c\n+\\\\1                    | abc\n\\\\1\n             |
      | blank-end      | a\n\n\n                  | -a\n+x                          | x\n\n\n                  |

  @id:patch-near-miss @core @req:PATCH-2
  Scenario Outline: A hunk that only nearly fits is refused: <case>
    Given a file "f" with "one\n\ttwo\nthree\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n<hunk>\n*** End Patch"}
    Then the error is "apply_patch: hunk does not match file contents"

    Examples:
      | case          | hunk                   |
      | context       | \u0020zero\n-three\n+x |
      | context-after | -one\n+x\n four        |
      | case          | -One\n+x               |
      | indentation   | \u0020one\n-two\n+x    |
      | final-space   | -one \n+x              |
      | gap           | -one\n-three\n+x       |
      | past-the-end  | -three\n-four\n+x      |

  @id:patch-any-file @core @req:PATCH-1 @req:PATCH-2
  Scenario: An empty file exists, a binary one can be deleted, and their folder stays
    Given the files {"d/empty": ""}
    And a file "d/binary" with "\xff\xfe\x00"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/d/empty\n+a\n*** End Patch"}
    Then the error is "apply_patch: file already exists: {{*}}empty"
    When I call apply_patch with {"patchText": "*** Begin Patch\n\n*** Delete File: {{dir}}/d/empty\n\n*** Delete File: {{dir}}/d/binary \n*** End Patch\n\n"}
    Then the result is "Applied patch: 2 file operations"
    And the folder holds ["d/"]

  @id:patch-two-files @core @req:PATCH-1
  Scenario: Each file gets its own hunks, and nothing is left beside them
    Given the files {"f": "a\nb\nc\n", "g": "a\nb\nc\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n-c\n+x\n*** Update File: {{dir}}/g\n-a\n+y\n*** End Patch"}
    Then the metadata has {"updated": 2}
    And the file "f" holds "a\nb\nx\n"
    And the file "g" holds "y\nb\nc\n"
    And the folder holds ["f", "g"]

  @id:patch-text-before @core @req:PATCH-2
  Scenario Outline: The first line must be the marker: <case>
    When I call apply_patch with {"patchText": "<text>"}
    Then the error is "apply_patch: missing '*** Begin Patch'"

    Examples:
      | case  | text                                        |
      | prose | Here it is:\n*** Begin Patch\n*** End Patch |
      | blank | \u0020\n                                    |

  @id:patch-several @core @req:PATCH-1 @req:OPT-4 @needs:baseDir
  Scenario: Operations of every kind, with relative and absolute paths
    Given the files {"old": "x\n", "older": "y\n", "kept": "a\n"}
    When I call apply_patch with {"patchText": "\n*** Begin Patch\n*** Delete File: old\n*** Delete File: {{dir}}/older\n*** Update File: kept\n-a\n+b\n*** Add File: new\n+n\n*** End Patch"}
    Then the result is "Applied patch: 4 file operations"
    And the metadata has {"added": 1, "updated": 1, "deleted": 2}
    And the folder holds ["kept", "new"]
    And the file "kept" holds "b\n"

  @id:patch-changes @core @req:SAVE-1 @needs:fileChanges @needs:baseDir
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
    When I call apply_patch with {"patchText": "*** Add File: {{dir}}/new\n+n\n*** End Patch"}
    Then the error is "apply_patch: missing '*** Begin Patch'"

  @id:patch-unexpected @core @req:PATCH-2
  Scenario: A line outside any operation is named
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Rename File: f\n*** End Patch"}
    Then the error is "apply_patch: unexpected line: *** Rename File: f"

  @id:patch-refused @core @req:PATCH-2
  Scenario Outline: A fault undoes the operations before it: <case>
    Given the files {"f": "a\n", "g": "b\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/d/new\n+n\n*** Delete File: {{dir}}/g\n<rest>"}
    Then the error is "apply_patch: <error>"
    And the folder holds ["f", "g"]
    And the file "f" holds "a\n"

    Examples:
      | case           | rest                                                      | error                             |
      | no-end         | *** Update File: {{dir}}/f\n-a\n+b                        | missing '*** End Patch'           |
      | mismatch       | *** Update File: {{dir}}/f\n-z\n+b\n*** End Patch         | hunk does not match file contents |
      | second-hunk    | *** Update File: {{dir}}/f\n-a\n+b\n@@\n-z\n*** End Patch | hunk does not match file contents |
      | exists         | *** Add File: {{dir}}/f\n+b\n*** End Patch                | file already exists: {{*}}f       |
      | delete-missing | *** Delete File: {{dir}}/gone\n*** End Patch              | file not found: {{*}}gone         |
      | update-missing | *** Update File: {{dir}}/gone\n-a\n+b\n*** End Patch      | {{*}}gone{{*}}                    |

  @id:patch-placement @strict @req:PATCH-3 @req:EDIT-3
  Scenario Outline: Where a hunk goes, and which bytes stay: <case>
    Given a file "f" with "<before>"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n<hunks>\n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the file "f" holds "<after>"

    Examples:
      | case              | before             | hunks                       | after                 |
      | whole-lines       | ba\na\n            | -a\n+x                      | ba\nx\n               |
      | in-order          | a\nb\na\n          | -b\n+x\n@@\n-a\n+y          | a\nx\ny\n             |
      | anchor            | f\na\ng\na\n       | @@ g\n-a\n+x                | f\na\ng\nx\n          |
      | anchor-insert     | a\nb\n             | @@ a\n+x                    | a\nx\nb\n             |
      | nested-anchors    | g\na\nc\ng\na\n    | @@ c\n@@ g\n-a\n+x          | g\na\nc\ng\nx\n       |
      | end-of-file       | a\nb\na\n          | -a\n+x\n*** End of File     | a\nb\nx\n             |
      | delete-line       | a\nb\nc\n          | -b                          | a\nc\n                |
      | append-line       | a\n                | +x                          | a\nx\n                |
      | crlf              | a\r\nb\r\n         | -a\n+x\n+y\n b              | x\r\ny\r\nb\r\n       |
      | mixed             | a\nb\r\nc\n        | -b\n+x                      | a\nx\r\nc\n           |
      | bom               | \ufeffa\nb\n       | -a\n+x                      | \ufeffx\nb\n          |
      | latin-1           | a\n\xe9\n          | -a\n+x                      | x\n\xe9\n             |
      | no-final-newline  | a\nb               | -b\n+x\n+y                  | a\nx\ny               |
      | append-unended    | a                  | +x                          | a\nx                  |
      | append-crlf       | a\r\n              | +x\n+y                      | a\r\nx\r\ny\r\n       |
      | append-to-empty   |                    | +x                          | x\n                   |
      | append-first      | a\nb\n             | +x\n@@\n-a\n+y              | y\nb\nx\n             |
      | crlf-unended      | a\r\nb             | \u0020b\n+x                 | a\r\nb\r\nx           |
      | delete-unended    | a\nb               | -b                          | a\n                   |
      | delete-all        | a\nb\n             | -a\n-b                      |                       |
      | delete-blank      | a\n\nb\n           | -                           | a\nb\n                |
      | mixed-exact       | a\r\na\n           | -a\n+x                      | a\r\nx\n              |
      | mixed-insert      | a\nb\r\nc\n        | +x\n b\n+y                  | a\nx\r\nb\r\ny\r\nc\n |
      | given-cr          | a\n                | -a\n+x\r\n+y                | x\r\ny\n              |
      | bom-given         | \ufeffa\nb\n       | -\ufeffa\n+\ufeffx          | \ufeffx\nb\n          |
      | indented-anchor   | a\n  g \na\n       | @@ g\n-a\n+x                | a\n  g \nx\n          |
      | part-anchor       | a\ndef g():\na\n   | @@ g(\n-a\n+x               | a\ndef g():\nx\n      |
      | whole-anchor-wins | gg\na\ng\na\n      | @@ g\n-a\n+x                | gg\na\ng\nx\n         |
      | anchor-as-context | g\na\n             | @@ g\n g\n-a\n+x            | g\nx\n                |
      | same-anchor-twice | g\na\nb\n          | @@ g\n-a\n+x\n@@ g\n-b\n+y  | g\nx\ny\n             |
      | anchor-and-end    | g\na\n             | @@ g\n+x\n*** End of File   | g\na\nx\n             |
      | touching-hunks    | a\na\n             | -a\n+x\n@@\n-a\n+y          | x\ny\n                |
      | spaced-hunks      | a\nb\n             | \n-a\n+x\n\n@@\n-b\n+y\n    | x\ny\n                |
      | line-ranges       | a\nb\n             | @@ -2 +2 @@ f()\n-b\n+x     | a\nx\n                |
      | repeats           | a\na\na\nb\n       | \u0020a\n a\n-b\n+x         | a\na\na\nx\n          |
      | marker-as-context | *** End Patch\na\n | \u0020*** End Patch\n-a\n+x | *** End Patch\nx\n    |

  @id:patch-misplaced @strict @req:PATCH-3
  Scenario Outline: A hunk is not applied just anywhere: <case>
    Given a file "f" with "alpha\nbeta\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n<hunks>\n*** End Patch"}
    Then the error is "apply_patch: hunk does not match file contents"
    And the file "f" holds "alpha\nbeta\n"

    Examples:
      | case           | hunks                       |
      | part-of-line   | -alph\n+x                   |
      | out-of-order   | -beta\n+x\n@@\n-alpha\n+y   |
      | before-anchor  | @@ beta\n-alpha\n+x         |
      | no-anchor      | @@ gamma\n+x                |
      | not-at-the-end | -alpha\n+x\n*** End of File |
      | overlapping    | -alpha\n+x\n@@\n-alpha\n+y  |
      | on-new-text    | -alpha\n+x\n@@\n-x\n+y      |

  @id:patch-stray-line @strict @req:PATCH-4
  Scenario Outline: A line without a place is named, not guessed at: <case>
    Given a file "f" with "a\nstray\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n<text>"}
    Then the error is "apply_patch: unexpected line: stray"
    And the folder holds ["f"]
    And the file "f" holds "a\nstray\n"

    Examples:
      | case          | text                                                     |
      | in-an-add     | *** Add File: {{dir}}/g\n+a\nstray\n*** End Patch        |
      | in-a-hunk     | *** Update File: {{dir}}/f\n-a\n+x\nstray\n*** End Patch |
      | in-a-delete   | *** Delete File: {{dir}}/f\nstray\n*** End Patch         |
      | after-the-end | *** Delete File: {{dir}}/f\n*** End Patch\nstray         |

  @id:patch-contradicts-itself @strict @req:PATCH-4
  Scenario Outline: Operations that contradict each other change nothing: <case>
    Given a file "f" with "a\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n<operations>\n*** End Patch"}
    Then the error is "apply_patch: <error>: {{*}}"
    And the folder holds ["f"]

    Examples:
      | case          | operations                                                     | error               |
      | added-twice   | *** Add File: {{dir}}/g\n+a\n*** Add File: {{dir}}/g\n+b       | file already exists |
      | deleted-twice | *** Delete File: {{dir}}/f\n*** Delete File: {{dir}}/f         | file not found      |
      | deleted-first | *** Delete File: {{dir}}/f\n*** Update File: {{dir}}/f\n-a\n+b | file not found      |

  @id:patch-not-a-text-file @strict @req:PATCH-4
  Scenario Outline: An operation that cannot be done is no success: <case>
    Given the files {"d/f": "a\n"}
    And a file "wide" with "\xff\xfea\x00\n\x00"
    And "dangling" is a symbolic link to "nowhere"
    When I call apply_patch with {"patchText": "*** Begin Patch\n<operation>\n*** End Patch"}
    Then the error is "apply_patch: {{*}}"
    And the folder holds ["d/f", "dangling -> nowhere", "wide"]

    Examples:
      | case          | operation                          |
      | delete-folder | *** Delete File: {{dir}}/d         |
      | add-on-folder | *** Add File: {{dir}}/d\n+a        |
      | add-on-link   | *** Add File: {{dir}}/dangling\n+a |
      | update-utf16  | *** Update File: {{dir}}/wide\n+a  |

  @id:patch-two-updates @strict @req:PATCH-3
  Scenario: Two updates of an existing file are both applied
    Given a file "f" with "a\nb\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n-a\n+x\n*** Update File: {{dir}}/f\n-b\n+y\n*** End Patch"}
    Then the file "f" holds "x\ny\n"

  @id:patch-replaces-entry @strict @req:PATCH-3
  Scenario: A deleted file can become a folder, and a deleted link a file
    Given the files {"f": "a", "real": "kept"}
    And "soft" is a symbolic link to "real"
    And "dangling" is a symbolic link to "nowhere"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/f\n*** Add File: {{dir}}/f/g\n+a\n*** Delete File: {{dir}}/dangling\n*** Delete File: {{dir}}/soft\n*** Add File: {{dir}}/soft\n+a\n*** Update File: {{dir}}/soft\n-a\n+b\n*** End Patch"}
    Then the folder holds ["f/g", "real", "soft"]
    And the file "soft" holds "b"
    And the file "real" holds "kept"

  @id:patch-move-only @strict @req:PATCH-3
  Scenario Outline: A move needs no hunk, and keeps every byte: <case>
    Given a file "f" with "\xff\xfea\x00\r\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n*** Move to: {{dir}}/<to> \n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the folder holds ["<to>"]
    And the file "<to>" holds "\xff\xfea\x00\r\n"

    Examples:
      | case        | to  |
      | elsewhere   | g h |
      | onto-itself | f   |

  @id:patch-odd-names @core @req:PATCH-1
  Scenario Outline: The path in a header is taken as it is: <case>
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/<name>\n+a\n*** End Patch"}
    And I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/<name>\n-a\n+b\n*** End Patch"}
    Then the file "<name>" holds "b"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/<name>\n*** End Patch"}
    Then the folder holds []

    Examples:
      | case    | name          |
      | spaces  | a  b .txt     |
      | colon   | File: a:b     |
      | quoted  | \"é\" 'x'     |
      | pattern | *[a]?%20$HOME |

  @id:patch-grows-too-large @strict @req:READ-5
  Scenario: A patch may not make a file grow beyond 64 MiB
    Given a file "big" with "first\n\n\n\n\n"
    And "big" is given the size 67108864
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/big\n-first\n+longer\n*** End Patch"}
    Then the error is "apply_patch: {{*}}64 MiB{{*}}"

  @id:patch-largest @strict @req:READ-5 @within:fileBytes=67108864 @beyond:fileBytes=67108864 @needs:baseDir @slow @waits:30s
  Scenario: A patch may have 64 MiB
    Given the files {"f": "", "g": ""}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: f\n*** End Patch\n{{16777167* }}{{16777216* }}{{16777216* }}{{16777216* }}"}
    Then the result is "Applied patch: 1 file operation"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: g\n*** End Patch\n{{16777168* }}{{16777216* }}{{16777216* }}{{16777216* }}"}
    Then the error is "apply_patch: {{*}}64 MiB{{*}}"

  @id:patch-update-missing @strict @req:PATCH-3
  Scenario: Updating a missing file has the same message as deleting one
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/gone\n-a\n+b\n*** End Patch"}
    Then the error is "apply_patch: file not found: {{*}}gone"

  @id:patch-rewrite @strict @req:PATCH-3
  Scenario: A file may be deleted and added again
    Given a file "f" with "old"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/f\n*** Add File: {{dir}}/f\n+new\n*** End Patch"}
    Then the result is "Applied patch: 2 file operations"
    And the file "f" holds "new"

  @id:patch-builds-up @strict @req:PATCH-3
  Scenario: Operations on one file build on each other
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/f\n+a\n+b\n*** Update File: {{dir}}/./f\n-a\n+x\n*** Update File: {{dir}}/f\n-b\n+y\n*** End Patch"}
    Then the result is "Applied patch: 3 file operations"
    And the file "f" holds "x\ny"

  @id:patch-move @strict @req:PATCH-3 @req:SAVE-2
  Scenario: A moved file is updated and keeps its mode
    Given a file "f" with "a\n"
    And "f" is given the mode 750
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n*** Move to: {{dir}}/d/g\n@@\n-a\n+b\n*** End Patch"}
    Then the folder holds ["d/g"]
    And the file "d/g" holds "b\n"
    And the file "d/g" has the mode 750

  @id:patch-move-onto @strict @req:PATCH-3
  Scenario: A move overwrites nothing
    Given the files {"f": "a\n", "g": "precious"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n*** Move to: {{dir}}/g\n*** End Patch"}
    Then the error is "apply_patch: file already exists: {{*}}g"
    And the folder holds ["f", "g"]
    And the file "g" holds "precious"

  @id:patch-crlf @strict @req:PATCH-3
  Scenario: A patch with CRLF works on a file without
    Given a file "f" with "a\nb\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\r\n*** Update File: {{dir}}/f\r\n@@\r\n-a\r\n+x\r\n b\r\n*** End Patch\r\n"}
    Then the file "f" holds "x\nb\n"

  @id:patch-delete-link @strict @req:SAVE-2
  Scenario: Deleting a link leaves its target
    Given a file "real" with "a"
    And "soft" is a symbolic link to "real"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/soft\n*** End Patch"}
    Then the folder holds ["real"]

  @id:patch-rolled-back @strict @req:SAVE-3
  Scenario: A patch that fails while writing is rolled back
    Given the files {"f": "a\n", "g": "b\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n-a\n+x\n*** Delete File: {{dir}}/g\n*** Add File: {{dir}}/d/new\n+n\n*** Add File: {{dir}}/d/new/below-a-file\n+n\n*** End Patch"}
    Then the error is "apply_patch: {{*}}"
    And the folder holds ["f", "g"]
    And the file "f" holds "a\n"
