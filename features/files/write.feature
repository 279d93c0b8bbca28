@needs:write @needs:edit
Feature: write and edit

  @id:write @core @req:WRITE-1
  Scenario Outline: A file is written as given: <case>
    Given a file "old" with "a longer text than any that follows"
    When I call write with {"path": "{{dir}}/<path>", "content": "<text>"}
    Then the result is "Wrote <bytes> bytes to {{dir}}/<path>"
    And the metadata has {"bytes": <bytes>}
    And the file "<file>" holds "<text>"

    Examples:
      | case        | path    | file  | text                  | bytes  |
      | new         | f       | f     | hi\n                  | 3      |
      | one-byte    | f       | f     | x                     | 1      |
      | empty       | f       | f     |                       | 0      |
      | utf8        | é f     | é f   | €😀                   | 7      |
      | crlf        | f       | f     | a\r\nb                | 4      |
      | parents     | ./a/b/f | a/b/f | deep                  | 4      |
      | absolute    | /f      | f     | abs                   | 3      |
      | replace     | old     | old   | short                 | 5      |
      | bom         | f       | f     | \ufeffa               | 4      |
      | blank-ends  | f       | f     | \u0020\ta \n\n        | 6      |
      | controls    | f       | f     | a\u0000\r\u2028\u001b | 7      |
      | backslashes | f       | f     | a\\\\nb\\\\\\\\       | 6      |
      | decomposed  | f       | f     | e\u0301               | 3      |
      | emptied     | old     | old   |                       | 0      |
      | large       | f       | f     | {{100000*é\n}}        | 300000 |

  @id:write-over @core @req:WRITE-1
  Scenario Outline: Nothing of the old file stays: <case>
    Given a file "f" with "<old>"
    When I call write with {"path": "{{dir}}/f", "content": "a\nb"}
    Then the result is "Wrote 3 bytes to {{dir}}/f"
    And the file "f" holds "a\nb"
    And the folder holds ["f"]

    Examples:
      | case         | old              |
      | crlf-and-bom | \ufeffa\r\nb\r\n |
      | utf16        | \xff\xfea\x00    |
      | same-size    | x\ny             |
      | the-same     | a\nb             |

  @id:write-spares-neighbours @core @req:WRITE-1
  Scenario: A write touches no file of a similar name
    Given the files {"f": "a", "f.tmp": "1", "f.bak": "2", ".f.tmp": "3", "f~": "4"}
    When I call write with {"path": "{{dir}}/f", "content": "b"}
    Then the folder holds [".f.tmp", "f", "f.bak", "f.tmp", "f~"]
    And the file "f.bak" holds "2"

  @id:write-fails @core @req:WRITE-1
  Scenario Outline: A write that cannot be done leaves nothing behind: <case>
    Given the files {"d/f": "x"}
    When I call write with {"path": "{{dir}}/<path>", "content": "y"}
    Then the error is "write: {{*}}"
    And the folder holds ["d/f"]

    Examples:
      | case       | path  |
      | folder     | d     |
      | under-file | d/f/g |

  @id:write-changes @core @req:SAVE-1 @needs:fileChanges @needs:baseDir
  Scenario: write reports an added and a modified file
    When I call write with {"path": "{{dir}}/d/f", "content": "a\nb\n"}
    Then the metadata has {"files": [{"path": "d/f", "status": "added", "additions": 2, "deletions": 0}], "diff": "{{*}}+++ {{*}}d/f\n@@ {{*}}\n+a\n+b\n"}
    When I call write with {"path": "d/f", "content": "a\nc\nd\n"}
    Then the metadata has {"files": [{"path": "d/f", "status": "modified", "additions": 2, "deletions": 1}], "diff": "{{*}}\n a\n-b\n+c\n+d\n"}

  @id:edit @core @req:EDIT-1
  Scenario Outline: One occurrence is replaced: <case>
    Given a file "d/f" with "<before>"
    When I call edit with {"path": "{{dir}}/d/f", "oldString": "<old>", "newString": "<new>"}
    Then the result is "Edited {{dir}}/d/f (1 replacement)"
    And the metadata has {"replacements": 1}
    And the file "d/f" holds "<after>"

    Examples:
      | case           | before                | old           | new            | after                 |
      | word           | a b c\n               | b             | x              | a x c\n               |
      | lines          | a\nb\nc\n             | a\nb          | x              | x\nc\n                |
      | delete         | a b c                 | b             |                | a  c                  |
      | accents        | café €                | é €           | e 😀           | cafe 😀               |
      | not-a-regex    | abc a.c               | a.c           | x              | abc x                 |
      | no-template    | (a)                   | a             | $& $$ $1 \\\\1 | ($& $$ $1 \\\\1)      |
      | holds-old      | a                     | a             | aa             | aa                    |
      | only-a-space   | a b                   | \u0020        | \t             | a\tb                  |
      | spaces-count   | b  b c                | \u0020b\u0020 | \u0020 x\u0020 | b   x c               |
      | only-a-newline | a\nb                  | \n            |                | ab                    |
      | whole-file     | a\n                   | a\n           |                |                       |
      | unchanged      | a b                   | a             | a              | a b                   |
      | case-counts    | a A                   | A             | x              | a x                   |
      | after-astral   | 😀é a 😀              | a             | x              | 😀é x 😀              |
      | blank-ends     | \n\n a \t\n\n         | a             | x              | \n\n x \t\n\n         |
      | separators     | a\f\u2028\u0085\u0000 | a             | x              | x\f\u2028\u0085\u0000 |

  @id:edit-all @core @req:EDIT-1
  Scenario Outline: replaceAll counts: <case>
    Given a file "f" with "<before>"
    When I call edit with {"path": "{{dir}}/f", "oldString": "aa", "newString": "b", "replaceAll": true}
    Then the result is "Edited {{dir}}/f (<count> <noun>)"
    And the metadata has {"replacements": <count>}
    And the file "f" holds "<after>"

    Examples:
      | case    | before    | after  | count | noun         |
      | three   | aa aa\naa | b b\nb | 3     | replacements |
      | one     | aa        | b      | 1     | replacement  |
      | overlap | aaaaa     | bba    | 2     | replacements |

  @id:edit-all-literal @core @req:EDIT-1
  Scenario: replaceAll takes both texts literally, and does not look at its own work
    Given a file "f" with "a.c abc a.c"
    When I call edit with {"path": "{{dir}}/f", "oldString": "a.c", "newString": "$& $1 \\1 a.c", "replaceAll": true}
    Then the result is "Edited {{dir}}/f (2 replacements)"
    And the file "f" holds "$& $1 \\1 a.c abc $& $1 \\1 a.c"

  @id:edit-two-matches @core @req:EDIT-2
  Scenario Outline: Two occurrences are not unique: <case>
    Given a file "f" with "<text>"
    When I call edit with {"path": "{{dir}}/f", "oldString": "one", "newString": "x"}
    Then the error is "edit: oldString is not unique in {{dir}}/f (2 occurrences); use replaceAll"
    And the file "f" holds "<text>"

    Examples:
      | case      | text                   |
      | touching  | oneone                 |
      | far-apart | one\n{{70000*.}}\nbone |

  @id:edit-near-miss @core @req:EDIT-2
  Scenario Outline: Text that is only nearly there is not found: <case>
    Given a file "f" with "<text>"
    When I call edit with {"path": "{{dir}}/f", "oldString": "<old>", "newString": "x", "replaceAll": true}
    Then the error is "edit: oldString not found in {{dir}}/f"
    And the file "f" holds "<text>"

    Examples:
      | case        | text     | old         |
      | final-space | a\n      | a\u0020     |
      | indentation | \ta\n\tb | \u0020a\n b |
      | decomposed  | e\u0301  | é           |
      | curly-quote | it’s     | it's        |
      | empty-file  |          | a           |

  @id:edit-refused @core @req:EDIT-2
  Scenario Outline: An edit is refused: <case>
    Given a file "f" with "one one one"
    When I call edit with {"path": "{{dir}}/f", "oldString": "<old>", "newString": "x", "replaceAll": false}
    Then the error is "<error>"
    And the file "f" holds "one one one"

    Examples:
      | case       | old | error                                                                      |
      | absent     | two | edit: oldString not found in {{dir}}/f                                     |
      | other-case | One | edit: oldString not found in {{dir}}/f                                     |
      | not-unique | one | edit: oldString is not unique in {{dir}}/f (3 occurrences); use replaceAll |

  @id:edit-missing @core @req:EDIT-2
  Scenario: Editing a missing file creates none
    When I call edit with {"path": "{{dir}}/f", "oldString": "a", "newString": "b"}
    Then the error is "edit: {{*}}"
    And the folder holds []

  @id:edit-changes @core @req:SAVE-1 @needs:fileChanges @needs:baseDir
  Scenario: edit reports the lines that it changed
    Given a file "f" with "a\nb\nc\n"
    When I call edit with {"path": "./f", "oldString": "b", "newString": "x\ny"}
    Then the metadata has {"files": [{"path": "f", "status": "modified", "additions": 2, "deletions": 1}], "diff": "{{*}}@@ -1,3 +1,4 @@\n a\n-b\n+x\n+y\n c\n"}

  @id:edit-bytes @strict @req:EDIT-3
  Scenario Outline: Every other byte stays: <case>
    Given a file "f" with "<before>"
    When I call edit with {"path": "{{dir}}/f", "oldString": "<old>", "newString": "<new>"}
    Then the result is "Edited {{dir}}/f (1 replacement)"
    And the file "f" holds "<after>"

    Examples:
      | case       | before          | old    | new     | after                |
      | crlf       | a\r\nb\r\n      | a      | x       | x\r\nb\r\n           |
      | crlf-by-lf | a\r\nb\r\nc\r\n | a\nb   | x\ny\nz | x\r\ny\r\nz\r\nc\r\n |
      | crlf-given | a\r\nb\r\n      | a\r\nb | x\r\ny  | x\r\ny\r\n           |
      | mixed      | a\nb\r\nc\n     | a\nb   | x\ny    | x\ny\r\nc\n          |
      | exact-wins | a\r\nb a\nb     | a\nb   | x\ny    | a\r\nb x\ny          |
      | latin-1    | a\n\xe9\n       | a      | b       | b\n\xe9\n            |
      | bom        | \ufeffa\rz      | a      | b       | \ufeffb\rz           |

  @id:edit-crlf-matches @strict @req:EDIT-3
  Scenario: Matches in a CRLF file are counted, and all replaced
    Given a file "f" with "a\r\nb a\r\nb\r\n"
    When I call edit with {"path": "{{dir}}/f", "oldString": "a\nb", "newString": "x"}
    Then the error is "edit: oldString is not unique in {{dir}}/f (2 occurrences); use replaceAll"
    When I call edit with {"path": "{{dir}}/f", "oldString": "a\nb", "newString": "x\r\ny\n", "replaceAll": true}
    Then the file "f" holds "x\r\ny\r\n x\r\ny\r\n\r\n"

  @id:edit-other-encoding @strict @req:EDIT-3
  Scenario Outline: Text in another encoding is not changed by a chance match: <case>
    Given a file "f" with "<bytes>"
    When I call edit with {"path": "{{dir}}/f", "oldString": "<old>", "newString": "xy"}
    Then the error is "edit: {{*}}"
    And the file "f" holds "<bytes>"

    Examples:
      | case         | bytes                | old     |
      | utf16        | \xff\xfea\x00b\x00   | a       |
      | utf16-no-bom | a\x00b\x00c\x00d\x00 | a       |
      | latin-1      | caf\xe9              | f\ufffd |

  @id:edit-largest @strict @req:READ-5 @within:fileBytes=67108864 @beyond:fileBytes=67108864
  Scenario: A file of 64 MiB is edited, but may not grow
    Given a file "big" with "first\n\n\n\n\n"
    And "big" is given the size 67108864
    When I call edit with {"path": "{{dir}}/big", "oldString": "first", "newString": "again"}
    Then the result is "Edited {{dir}}/big (1 replacement)"
    When I call edit with {"path": "{{dir}}/big", "oldString": "again", "newString": "longer"}
    Then the error is "edit: {{*}}64 MiB{{*}}"

  @id:edit-too-large @strict @req:READ-5
  Scenario: A huge file is not edited
    Given a file "big" with "first\n"
    And "big" is given the size 67108865
    When I call edit with {"path": "{{dir}}/big", "oldString": "first", "newString": "x"}
    Then the error is "edit: {{*}}64 MiB{{*}}"

  @id:keeps-identity @strict @req:SAVE-2
  Scenario Outline: <tool> keeps the mode and every link
    Given a file "real" with "old"
    And a file "twinned" with "old"
    And "real" is given the mode 755
    And "soft" is a symbolic link to "real"
    And "hard" is a hard link to "twinned"
    When I call <tool> with {"path": "{{dir}}/soft", <change>}
    And I call <tool> with {"path": "{{dir}}/hard", <change>}
    Then the file "real" holds "n"
    And the file "real" has the mode 755
    And the file "twinned" holds "n"
    And the folder holds ["hard", "real", "soft -> real", "twinned"]

    Examples:
      | tool  | change                               |
      | write | "content": "n"                       |
      | edit  | "oldString": "old", "newString": "n" |

  @id:concurrent-edits @strict @req:SAVE-3
  Scenario: Concurrent edits are all applied
    Given a file "f" with "(1)(2)(3)(4)(5)(6)(7)(8)(9)(10)(11)(12){{200000*.}}"
    When I call edit 12 times at once with {"path": "{{dir}}/f", "oldString": "({{i}})", "newString": "x"}
    Then the file "f" holds "{{12*x}}{{200000*.}}"
