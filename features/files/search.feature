@needs:grep @needs:glob @needs:baseDir
Feature: grep and glob

  @id:glob @core @req:FIND-3
  Scenario Outline: The glob <pattern>
    Given the files {"a.go": "", "ab.go": "", "a.txt": "", ".hidden.go": "", "src/b.go": "", "src/deep/c.go": ""}
    When I call glob with {"pattern": "<pattern>"}
    Then the result is "<paths>"
    And the metadata has {"count": <count>, "truncated": null}

    Examples:
      | case       | pattern     | paths                                            | count |
      | base-name  | *.go        | .hidden.go\na.go\nab.go\nsrc/b.go\nsrc/deep/c.go | 5     |
      | one-letter | ?.go        | a.go\nsrc/b.go\nsrc/deep/c.go                    | 3     |
      | one-level  | src/*.go    | src/b.go                                         | 1     |
      | any-level  | src/**/*.go | src/b.go\nsrc/deep/c.go                          | 2     |
      | top-too    | **/a.*      | a.go\na.txt                                      | 2     |
      | all-below  | src/**      | src/b.go\nsrc/deep/c.go                          | 2     |
      | no-folders | deep        |                                                  | 0     |
      | case       | *.GO        |                                                  | 0     |

  @id:search-under-path @core @req:FIND-2 @req:OPT-4
  Scenario Outline: <tool> prints paths relative to the folder it searches
    Given the files {"hit": "hit", "src/d/hit": "hit"}
    When I call <tool> with {"pattern": "hit", "path": "src"}
    Then the result is "<output>"

    Examples:
      | tool | output      |
      | glob | d/hit       |
      | grep | d/hit:1:hit |

  @id:search-skips @core @req:FIND-1
  Scenario Outline: <tool> skips .git, node_modules, links and pipes
    Given the files {"hit": "hit", ".git/hit": "hit", "d/node_modules/hit": "hit", ".github/hit": "hit", "../out/hit": "hit"}
    And "linked" is a symbolic link to "../out"
    And "l/hit" is a symbolic link to "../hit"
    And "loop" is a symbolic link to "."
    And "p/hit" is a named pipe
    When I call <tool> with {"pattern": "hit"}
    Then the result is "<output>"

    Examples:
      | tool | output                       |
      | glob | .github/hit\nhit             |
      | grep | .github/hit:1:hit\nhit:1:hit |

  @id:glob-order @core @req:FIND-2
  Scenario: Paths are in code point order, not that of a walk, a locale or UTF-16
    Given the files {"a/b": "", "a.b": "", "a0": "", "Z": "", "ж": "", "😀": "", "ｚ": ""}
    When I call glob with {"pattern": "*"}
    Then the result is "Z\na.b\na/b\na0\nж\nｚ\n😀"

  @id:search-limit @core @req:FIND-2
  Scenario Outline: <tool> sorts before it cuts
    Given the files {"z": "x", "b/x": "x\nx", "b.x": "x", "a/z/x": "x"}
    When I call <tool> with {"pattern": "<pattern>", "limit": 3}
    Then the result is "<output>"
    And the metadata has {"count": 3}

    Examples:
      | tool | pattern | output                      |
      | glob | *       | a/z/x\nb.x\nb/x             |
      | grep | x       | a/z/x:1:x\nb.x:1:x\nb/x:1:x |

  @id:glob-default-limit @core @req:FIND-2 @needs:write
  Scenario: glob gives 100 paths by default
    When I call write 101 times at once with {"path": "f{{i}}", "content": ""}
    And I call glob with {"pattern": "f*"}
    Then the result is "f1\nf10\nf100\nf101\nf11\n{{*}}\nf98"
    And the metadata has {"count": 100}

  @id:grep-default-limit @core @req:FIND-2
  Scenario: grep gives 100 lines by default
    Given a file "f" with "{{150*x\n}}"
    When I call grep with {"pattern": "x"}
    Then the result is "f:1:x\nf:2:x\n{{*}}\nf:100:x"
    And the metadata has {"count": 100}

  @id:grep-truncated @core @req:FIND-2 @needs:truncation
  Scenario Outline: Whether grep was cut: <case>
    Given the files {"a": "x\nx", "b": "x"}
    When I call grep with {"pattern": "x", "limit": <limit>}
    Then the metadata has {"count": <limit>, "truncated": <truncated>, "total": <total>}

    Examples:
      | case  | limit | truncated | total |
      | cut   | 1     | true      | 3     |
      | exact | 3     | null      | null  |

  @id:grep @core @req:FIND-4
  Scenario Outline: The pattern <pattern>
    Given a file "f" with "one two\nTwo two two\n  three: 3\ndéjà"
    When I call grep with {"pattern": "<pattern>"}
    Then the result is "<output>"
    And the metadata has {"count": <count>}

    Examples:
      | case          | pattern    | output                       | count |
      | once-a-line   | two        | f:1:one two\nf:2:Two two two | 2     |
      | case          | Two        | f:2:Two two two              | 1     |
      | start         | ^one       | f:1:one two                  | 1     |
      | end           | [0-9]$     | f:3:  three: 3               | 1     |
      | alternation   | one\|three | f:1:one two\nf:3:  three: 3  | 2     |
      | ignoring-case | (?i)^TWO   | f:2:Two two two              | 1     |
      | characters    | ^d.j.$     | f:4:déjà                     | 1     |
      | none          | four       |                              | 0     |
      | within-a-line | two[^x]Two |                              | 0     |

  @id:grep-include @core @req:FIND-3
  Scenario Outline: include <include>
    Given the files {"a.go": "x", "a.txt": "x", "d/b.go": "x"}
    When I call grep with {"pattern": "x", "include": "<include>"}
    Then the result is "<output>"

    Examples:
      | case      | include | output               |
      | base-name | *.go    | a.go:1:x\nd/b.go:1:x |
      | path      | d/*     | d/b.go:1:x           |

  @id:grep-invalid @core @req:FIND-4
  Scenario: An invalid regex
    When I call grep with {"pattern": "(unclosed"}
    Then the error is "grep: invalid regex: {{*}}"

  @id:grep-context @core @req:FIND-5 @needs:grepContext
  Scenario Outline: Context: <case>
    Given a file "f" with "X\nb\nc\nd\nX\nf"
    When I call grep with {"pattern": "X", <context>}
    Then the result is "<output>"
    And the metadata has {"count": 2}

    Examples:
      | case       | context                  | output                                   |
      | apart      | "context": 1             | f:1:X\nf-2-b\n--\nf-4-d\nf:5:X\nf-6-f    |
      | overlap    | "context": 2             | f:1:X\nf-2-b\nf-3-c\nf-4-d\nf:5:X\nf-6-f |
      | touching   | "before": 3              | f:1:X\nf-2-b\nf-3-c\nf-4-d\nf:5:X        |
      | after      | "after": 1               | f:1:X\nf-2-b\n--\nf:5:X\nf-6-f           |
      | overridden | "context": 1, "after": 0 | f:1:X\n--\nf-4-d\nf:5:X                  |
      | none       | "context": 0             | f:1:X\nf:5:X                             |

  @id:grep-context-files @core @req:FIND-5 @needs:grepContext
  Scenario: Groups of different files never touch, and limit counts matches only
    Given the files {"a": "X\n1", "b": "2\nX", "c": "X"}
    When I call grep with {"pattern": "X", "context": 1, "limit": 2}
    Then the result is "a:1:X\na-2-1\n--\nb-1-2\nb:2:X"

  @id:grep-a-file @strict @req:FIND-6
  Scenario: The path may be a file
    Given the files {"d/a": "x", "d/b": "x"}
    When I call grep with {"pattern": "x", "path": "d/a"}
    Then the result is "d/a:1:x"

  @id:search-bad-path @strict @req:FIND-6 @req:READ-4
  Scenario Outline: A path that cannot be searched is an error: <case>
    Given "pipe" is a named pipe
    When I call <tool> with {"pattern": "x", "path": "<path>"}
    Then the error is "<tool>: {{*}}<path>{{*}}"

    Examples:
      | case         | tool | path |
      | grep-missing | grep | gone |
      | glob-missing | glob | gone |
      | grep-pipe    | grep | pipe |

  @id:grep-lines @strict @req:FIND-6
  Scenario Outline: What a line is: <case>
    Given a file "f" with "<content>"
    When I call grep with {"pattern": "<pattern>"}
    Then the result is "<output>"

    Examples:
      | case          | content             | pattern | output                                |
      | binary        | no\nhit\x00\nhit\n  | hit     | f:2:[binary file matches]             |
      | binary-silent | no\x00\n            | hit     |                                       |
      | late-nul      | hit\n{{9000*.}}\x00 | hit     | f:1:hit                               |
      | crlf          | hit\r\nhits\r\n     | hit$    | f:1:hit                               |
      | bom           | \ufeffhit\n         | ^hit    | f:1:hit                               |
      | final-newline | a\n\nb\n            | ^$      | f:2:                                  |
      | latin-1       | hit \xe9\n          | hit     | f:1:hit \ufffd                        |
      | longest       | {{2000*é}}          | é       | f:1:{{2000*é}}                        |
      | too-long      | {{2005*é}}          | é       | f:1:{{2000*é}} [... 5 characters cut] |

  @id:glob-brackets @strict @req:FIND-7
  Scenario Outline: The glob <pattern>
    Given the files {"a.c": "", "b.h": "", "z.o": "", "app/[id]/page.tsx": "", "{x}.md": ""}
    When I call glob with {"pattern": "<pattern>"}
    Then the result is "<paths>"

    Examples:
      | case         | pattern        | paths             |
      | braces       | *.{c,h}        | a.c\nb.h          |
      | range        | [b-z].?        | b.h\nz.o          |
      | own-brackets | app/[id]/*.tsx | app/[id]/page.tsx |
      | own-braces   | {x}.md         | {x}.md            |
      | dot-slash    | ./*.c          | a.c               |

  @id:grep-include-braces @strict @req:FIND-7
  Scenario: include knows braces
    Given the files {"a.c": "x", "b.h": "x", "c.o": "x"}
    When I call grep with {"pattern": "x", "include": "*.{c,h}"}
    Then the result is "a.c:1:x\nb.h:1:x"

  @id:glob-truncated @strict @req:FIND-7
  Scenario: A cut glob says so
    Given the files {"a": "", "b": "", "c": ""}
    When I call glob with {"pattern": "*", "limit": 2}
    Then the metadata has {"count": 2, "truncated": true, "total": 3}

  @id:grep-odd-numbers @strict @req:TOOL-7 @needs:grepContext
  Scenario: Enormous and negative numbers
    Given a file "f" with "a\nX\nb\n"
    When I call grep with {"pattern": "X", "limit": 1e30, "before": -1, "after": 1e30}
    Then the result is "f:2:X\nf-3-b"

  @id:glob-negative-limit @strict @req:TOOL-7
  Scenario: A negative limit counts as zero
    Given a file "f" with ""
    When I call glob with {"pattern": "*", "limit": -1}
    Then the result is ""
    And the metadata has {"count": 0}
