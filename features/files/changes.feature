@needs:fileChanges @needs:write @needs:edit @needs:apply_patch
Feature: The files and diff of a change

  @id:change-counts @core @req:SAVE-1 @needs:baseDir
  Scenario Outline: What is counted, and that the diff applies: <case>
    Given a file "f" with "<before>"
    When I call write with {"path": "f", "content": "<after>"}
    Then the metadata has {"files": [{"path": "f", "status": "modified", "additions": <plus>, "deletions": <minus>}]}
    And the diff changes "f" from "<before>" to "<after>"

    Examples:
      | case           | before                                  | after                                   | plus | minus |
      | two-places     | x\nb\nc\nx\n                            | y\nb\nc\ny\n                            | 2    | 2     |
      | one-hunk       | x\n{{6*.\n}}x\n                         | y\ny\n{{6*.\n}}y\n                      | 3    | 2     |
      | two-hunks      | 1\n2\n3\n4\nx\n{{7*.\n}}x\n5\n6\n7\n8\n | 1\n2\n3\n4\n{{7*.\n}}y\ny\n5\n6\n7\n8\n | 2    | 2     |
      | at-the-top     | b\nc\n                                  | a\nb\nc\n                               | 1    | 0     |
      | at-the-end     | 1\n2\n3\n4\n                            | 1\n2\n3\n4\n5\n                         | 1    | 0     |
      | moved-line     | a\nb\nc\nd\n                            | b\nc\nd\na\n                            | 1    | 1     |
      | repeated-line  | a\na\n                                  | a\na\na\n                               | 1    | 0     |
      | part-of-a-line | ab\ncd\nef\n                            | ab\nxcd\nef\n                           | 1    | 1     |
      | blank-lines    | \na\n\n                                 | a\n                                     | 0    | 2     |
      | only-spaces    | a\nb\n                                  | a \nb\n                                 | 1    | 1     |
      | only-line-ends | a\r\nb\r\n                              | a\r\nb\n                                | 1    | 1     |
      | no-line-breaks | a\fb\u2028c\rd\n                        | x\fy\u2028z\rw\n                        | 1    | 1     |
      | like-headers   | -- a\n                                  | ++ b\n@@ c\n                            | 2    | 1     |
      | emptied        | a\nb\n                                  |                                         | 0    | 2     |
      | was-empty      |                                         | a\n                                     | 1    | 0     |

  @id:final-newline-counts @core @req:SAVE-1
  Scenario Outline: The final newline changes no line: <case>
    Given a file "f" with "<before>"
    When I call write with {"path": "{{dir}}/f", "content": "<after>"}
    Then the metadata has {"files": [{"status": "modified", "additions": <plus>, "deletions": <minus>}]}

    Examples:
      | case          | before      | after       | plus | minus |
      | line-appended | alpha       | alpha\nbeta | 1    | 0     |
      | line-removed  | alpha\nbeta | alpha       | 0    | 1     |
      | gained        | a           | a\n         | 0    | 0     |
      | lost          | a\n         | a           | 0    | 0     |
      | changed-too   | a           | b\n         | 1    | 1     |
      | was-empty     |             | a           | 1    | 0     |
      | unchanged     | a\n         | a\n         | 0    | 0     |

  @id:final-newline-diff @core @req:SAVE-1 @needs:baseDir
  Scenario Outline: The diff is valid without a final newline: <case>
    Given a file "f" with "<before>"
    When I call write with {"path": "f", "content": "<after>"}
    Then the diff changes "f" from "<before>" to "<after>"

    Examples:
      | case           | before | after |
      | gained         | a      | a\n   |
      | lost           | a\n    | a\nb  |
      | in-the-context | a\nb   | x\nb  |

  @id:change-new-empty @core @req:SAVE-1
  Scenario: An empty file is added without a line
    When I call write with {"path": "{{dir}}/f", "content": ""}
    Then the metadata has {"files": [{"status": "added", "additions": 0, "deletions": 0}]}

  @id:edit-counts @core @req:SAVE-1 @needs:baseDir
  Scenario: edit counts lines of the file, not its arguments or replacements
    Given a file "f" with "x\nb x\nb\nc\nx\nb\n"
    When I call edit with {"path": "f", "oldString": "x\nb", "newString": "y\nb", "replaceAll": true}
    Then the metadata has {"replacements": 3, "files": [{"additions": 3, "deletions": 3}]}
    And the diff changes "f" from "x\nb x\nb\nc\nx\nb\n" to "y\nb y\nb\nc\ny\nb\n"

  @id:patch-counts @core @req:SAVE-1 @needs:baseDir
  Scenario: apply_patch reports files in its own order, and counts what really changed
    Given the files {"z": "a\nb\nc\n", "m": "x\n"}
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: z\n-a\n-b\n+a\n+y\n*** Add File: d/a\n+n\n+\n*** Delete File: m\n*** End Patch"}
    Then the metadata has {"files": [{"path": "z", "additions": 1, "deletions": 1}, {"path": "d/a", "additions": 1}, {"path": "m", "deletions": 1}]}
    And the diff changes "z" from "a\nb\nc\n" to "a\ny\nc\n"
    And the diff changes "d/a" from "" to "n\n"
    And the diff changes "m" from "x\n" to ""
    And the metadata has {"diff": "{{*}}--- /dev/null\n{{*}}+++ /dev/null\n{{*}}"}

  @id:change-outside-base @core @req:SAVE-1 @needs:baseDir
  Scenario: A file beside baseDir is reported relative to it
    When I call write with {"path": "{{dir}}shop/f", "content": "a\n"}
    Then the metadata has {"files": [{"path": "../workshop/f"}]}

  @id:change-relative-base @core @req:SAVE-1 @needs:baseDir
  Scenario: A relative baseDir is taken off the path too
    Given the options {"baseDir": "{{reldir}}"}
    When I call write with {"path": "{{dir}}/d/f", "content": "a\n"}
    Then the metadata has {"files": [{"path": "d/f"}]}

  @id:change-path-as-given @core @req:SAVE-7
  Scenario Outline: Without baseDir, a relative path is reported as it was given: <tool>
    Given no baseDir is set
    And a file "f" with "a\n"
    When I call <tool> with <arguments>
    Then the metadata has {"files": [{"path": "./{{reldir}}/f"}], "diff": "{{*}}./{{reldir}}/f{{*}}"}

    Examples:
      | tool        | arguments                                                                        |
      | write       | {"path": "./{{reldir}}/f", "content": "b\n"}                                     |
      | edit        | {"path": "./{{reldir}}/f", "oldString": "a", "newString": "b"}                   |
      | apply_patch | {"patchText": "*** Begin Patch\n*** Delete File: ./{{reldir}}/f\n*** End Patch"} |

  @id:change-absolute-path @core @req:SAVE-7
  Scenario: An absolute one stays, or is made relative to the working directory
    Given no baseDir is set
    When I call write with {"path": "{{dir}}/f", "content": "a\n"}
    Then the metadata has {"files": [{"path": "{{*}}/work/f"}], "diff": "{{*}}/work/f{{*}}"}

  @id:refusal-reports-no-change @core @req:SAVE-1
  Scenario: A refused edit reports no file
    Given a file "f" with "a"
    When I call edit with {"path": "{{dir}}/f", "oldString": "b", "newString": "c"}
    Then the metadata has {"files": null, "diff": null, "replacements": null}

  @id:diff-long-files @strict @req:SAVE-6 @needs:baseDir
  Scenario Outline: The counts of a long file are those of a shortest diff: <case>
    Given a file "f" with "<before>"
    When I call write with {"path": "f", "content": "<after>"}
    Then the metadata has {"files": [{"additions": <plus>, "deletions": <minus>}]}
    And the diff changes "f" from "<before>" to "<after>"

    Examples:
      | case           | before                                    | after                                     | plus  | minus |
      | far-apart      | x\n{{3000*a\n}}x\n                        | y\n{{3000*a\n}}y\n                        | 2     | 2     |
      | every-line     | {{20000*a\n}}                             | {{20000*b\n}}                             | 20000 | 20000 |
      | every-other    | {{100*x\na\nb\n}}                         | {{100*a\ny\nb\n}}                         | 100   | 100   |
      | swapped-blocks | t\n{{30*a\n}}{{70*b\n}}u\nx\n             | y\nt\n{{70*b\n}}{{30*a\n}}u\n             | 31    | 31    |
      | one-survivor   | {{50*x\n}}a\nx\n                          | y\nb\n{{50*y\n}}a\n{{3*b\na\n}}y\n        | 59    | 51    |
      | same-ends      | x\np\nq\n{{50*x\n}}m\n{{30*b\n}}s\nt\nx\n | y\np\nq\n{{30*b\n}}m\n{{50*y\n}}s\nt\ny\n | 53    | 53    |
      | same-tail      | {{50*x\n}}b\nc\na\nx\n                    | {{50*y\n}}c\na\nb\na\ny\n                 | 53    | 52    |
      | swapped-ends   | {{50*x\n}}a\nb\n                          | {{50*y\n}}b\na\n                          | 51    | 51    |
      | fewer-alike    | {{50*x\n}}a\na\na\nx\n                    | {{50*y\n}}a\na\ny\n                       | 51    | 52    |
      | more-alike     | x\na\na\n{{50*x\n}}                       | y\na\na\na\n{{50*y\n}}                    | 52    | 51    |
      | one-in-between | {{50*x\n}}p\na\nq\nx\n                    | {{50*y\n}}p\nq\na\np\nq\ny\n              | 53    | 51    |

  @id:diff-odd-names @strict @req:SAVE-6 @needs:baseDir
  Scenario Outline: The diff names a file so that patch finds it: <case>
    Given a file "<name>" with "a\n"
    When I call write with {"path": "<name>", "content": "b\n"}
    Then the metadata has {"files": [{"path": "<name>"}]}
    And the diff changes "<name>" from "a\n" to "b\n"

    Examples:
      | case    | name     |
      | space   | é f      |
      | tab     | é\t\"f\" |
      | newline | a\nb     |

  @id:diff-not-utf8 @strict @req:SAVE-6 @needs:baseDir
  Scenario Outline: The diff applies to text that is not UTF-8: <case>
    Given a file "f" with "a\n<rest>"
    When I call edit with {"path": "f", "oldString": "a\n", "newString": "b\n"}
    Then the metadata has {"files": [{"additions": 1, "deletions": 1}]}
    And the diff changes "f" from "a\n<rest>" to "b\n<rest>"

    Examples:
      | case    | rest                                                                         |
      | latin-1 | caf\xe9 au lait, s'il vous pla\xeet; 0123456789 QWERTY zxcvbnm, and so on.\n |
      | zeros   | \xff{{70000*\x00}}\n                                                         |

  @id:move-changes @strict @req:SAVE-6 @needs:baseDir
  Scenario: A move is a deletion and an addition, with the mode
    Given a file "f" with "a\n"
    And "f" is given the mode 755
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: f\n*** Move to: g\n-a\n+b\n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the metadata has {"updated": 1, "added": 0, "deleted": 0, "files": [{"path": "f", "status": "deleted"}, {"path": "g", "status": "added"}]}
    And the metadata has {"diff": "{{*}}new file mode 100755\n{{*}}"}
    And the diff changes "g" from "" to "b\n"

  @id:net-changes @strict @req:SAVE-6 @needs:baseDir
  Scenario: Each file is reported once, with what became of it in the end
    Given a file "f" with "a\nb\n"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Add File: g\n+n\n*** Delete File: g\n*** Update File: f\n-a\n+x\n*** Update File: f\n-b\n+y\n*** End Patch"}
    Then the metadata has {"updated": 2, "files": [{"path": "f", "status": "modified", "additions": 2, "deletions": 2}]}
    And the diff changes "f" from "a\nb\n" to "x\ny\n"
    And the folder holds ["f"]

  @id:mode-change-in-diff @strict @req:SAVE-6 @needs:baseDir
  Scenario: A file that is replaced by one of another mode shows both modes
    Given the files {"f": "a\n", "g": "b\n"}
    And "f" is given the mode 755
    And "g" is given the mode 644
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: g\n*** Update File: f\n*** Move to: g\n*** End Patch"}
    Then the metadata has {"diff": "{{*}}diff --git a/g b/g\nold mode 100644\nnew mode 100755\n{{*}}"}
    And the diff changes "g" from "b\n" to "a\n"

  @id:diff-hunks @strict @req:SAVE-6 @needs:baseDir
  Scenario: A hunk has three lines of context, and changes share one while those touch
    Given a file "f" with "1\n2\n3\n4\nA\n6\n7\n8\n9\n10\n11\nB\n13\n14\n15\n16\n17\n18\n19\nC\n21\n22\n23\n24\n"
    When I call write with {"path": "f", "content": "1\n2\n3\n4\nx\n6\n7\n8\n9\n10\n11\ny\n13\n14\n15\n16\n17\n18\n19\nz\n21\n22\n23\n24\n"}
    Then the metadata has {"diff": "{{*}}+++ b/f\n@@ -2,14 +2,14 @@\n 2\n 3\n 4\n-A\n+x\n 6\n 7\n 8\n 9\n 10\n 11\n-B\n+y\n 13\n 14\n 15\n@@ -17,7 +17,7 @@\n 17\n 18\n 19\n-C\n+z\n 21\n 22\n 23\n"}
