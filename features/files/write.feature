@needs:write @needs:edit @needs:baseDir
Feature: write and edit

  @id:write @core @req:WRITE-1
  Scenario Outline: A file is written as given: <case>
    Given a file "old" with "a longer text than any that follows"
    When I call write with {"path": "<path>", "content": "<text>"}
    Then the result is "Wrote <bytes> bytes to <path>"
    And the metadata has {"bytes": <bytes>}
    And the file "<file>" holds "<text>"

    Examples:
      | case     | path      | file  | text   | bytes |
      | new      | f         | f     | hi\n   | 3     |
      | one-byte | f         | f     | x      | 1     |
      | empty    | f         | f     |        | 0     |
      | utf8     | é f       | é f   | €😀    | 7     |
      | crlf     | f         | f     | a\r\nb | 4     |
      | parents  | ./a/b/f   | a/b/f | deep   | 4     |
      | absolute | {{dir}}/f | f     | abs    | 3     |
      | replace  | old       | old   | short  | 5     |

  @id:write-fails @core @req:WRITE-1
  Scenario Outline: A write that cannot be done leaves nothing behind: <case>
    Given the files {"d/f": "x"}
    When I call write with {"path": "<path>", "content": "y"}
    Then the error is "write: {{*}}"
    And the folder holds ["d/f"]

    Examples:
      | case       | path  |
      | folder     | d     |
      | under-file | d/f/g |

  @id:write-changes @core @req:SAVE-1 @needs:fileChanges
  Scenario: write reports an added and a modified file
    When I call write with {"path": "{{dir}}/d/f", "content": "a\nb\n"}
    Then the metadata has {"files": [{"path": "d/f", "status": "added", "additions": 2, "deletions": 0}], "diff": "{{*}}+++ {{*}}d/f\n@@ {{*}}\n+a\n+b\n"}
    When I call write with {"path": "d/f", "content": "a\nc\nd\n"}
    Then the metadata has {"files": [{"path": "d/f", "status": "modified", "additions": 2, "deletions": 1}], "diff": "{{*}}\n a\n-b\n+c\n+d\n"}

  @id:edit @core @req:EDIT-1
  Scenario Outline: One occurrence is replaced: <case>
    Given a file "d/f" with "<before>"
    When I call edit with {"path": "d/f", "oldString": "<old>", "newString": "<new>"}
    Then the result is "Edited d/f (1 replacement)"
    And the metadata has {"replacements": 1}
    And the file "d/f" holds "<after>"

    Examples:
      | case        | before    | old  | new            | after            |
      | word        | a b c\n   | b    | x              | a x c\n          |
      | lines       | a\nb\nc\n | a\nb | x              | x\nc\n           |
      | delete      | a b c     | b    |                | a  c             |
      | accents     | café €    | é €  | e 😀           | cafe 😀          |
      | not-a-regex | abc a.c   | a.c  | x              | abc x            |
      | no-template | (a)       | a    | $& $$ $1 \\\\1 | ($& $$ $1 \\\\1) |
      | holds-old   | a         | a    | aa             | aa               |

  @id:edit-all @core @req:EDIT-1
  Scenario Outline: replaceAll counts: <case>
    Given a file "f" with "<before>"
    When I call edit with {"path": "f", "oldString": "aa", "newString": "b", "replaceAll": true}
    Then the result is "Edited f (<count> <noun>)"
    And the metadata has {"replacements": <count>}
    And the file "f" holds "<after>"

    Examples:
      | case    | before    | after  | count | noun         |
      | three   | aa aa\naa | b b\nb | 3     | replacements |
      | one     | aa        | b      | 1     | replacement  |
      | overlap | aaaaa     | bba    | 2     | replacements |

  @id:edit-refused @core @req:EDIT-2
  Scenario Outline: An edit is refused: <case>
    Given a file "f" with "one one one"
    When I call edit with {"path": "f", "oldString": "<old>", "newString": "x", "replaceAll": false}
    Then the error is "<error>"
    And the file "f" holds "one one one"

    Examples:
      | case       | old | error                                                              |
      | absent     | two | edit: oldString not found in f                                     |
      | other-case | One | edit: oldString not found in f                                     |
      | not-unique | one | edit: oldString is not unique in f (3 occurrences); use replaceAll |

  @id:edit-missing @core @req:EDIT-2
  Scenario: Editing a missing file creates none
    When I call edit with {"path": "f", "oldString": "a", "newString": "b"}
    Then the error is "edit: {{*}}"
    And the folder holds []

  @id:edit-changes @core @req:SAVE-1 @needs:fileChanges
  Scenario: edit reports the lines that it changed
    Given a file "f" with "a\nb\nc\n"
    When I call edit with {"path": "./f", "oldString": "b", "newString": "x\ny"}
    Then the metadata has {"files": [{"path": "f", "status": "modified", "additions": 2, "deletions": 1}], "diff": "{{*}}@@ -1,3 +1,4 @@\n a\n-b\n+x\n+y\n c\n"}

  @id:edit-bytes @strict @req:EDIT-3
  Scenario Outline: Every other byte stays: <case>
    Given a file "f" with "<before>"
    When I call edit with {"path": "f", "oldString": "<old>", "newString": "<new>"}
    Then the result is "Edited f (1 replacement)"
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

  @id:edit-too-large @strict @req:READ-5
  Scenario: A huge file is not edited
    Given a file "big" with "first\n"
    And "big" is given the size 67108865
    When I call edit with {"path": "big", "oldString": "first", "newString": "x"}
    Then the error is "edit: {{*}}64 MiB{{*}}"

  @id:keeps-identity @strict @req:SAVE-2
  Scenario Outline: <tool> keeps the mode and every link
    Given a file "real" with "old"
    And a file "twinned" with "old"
    And "real" is given the mode 755
    And "soft" is a symbolic link to "real"
    And "hard" is a hard link to "twinned"
    When I call <tool> with {"path": "soft", <change>}
    And I call <tool> with {"path": "hard", <change>}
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
    When I call edit 12 times at once with {"path": "f", "oldString": "({{i}})", "newString": "x"}
    Then the file "f" holds "{{12*x}}{{200000*.}}"
