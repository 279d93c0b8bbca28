@needs:grep @needs:glob
Feature: grep and glob

  @id:glob @core @req:FIND-3
  Scenario Outline: The glob <pattern>
    Given the files {"a.go": "", "ab.go": "", "a.txt": "", ".hidden.go": "", "src/b.go": "", "src/deep/c.go": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<paths>"
    And the metadata has {"count": <count>, "truncated": null}

    Examples:
      | case             | pattern     | paths                                                   | count |
      | base-name        | *.go        | .hidden.go\na.go\nab.go\nsrc/b.go\nsrc/deep/c.go        | 5     |
      | one-letter       | ?.go        | a.go\nsrc/b.go\nsrc/deep/c.go                           | 3     |
      | one-level        | src/*.go    | src/b.go                                                | 1     |
      | any-level        | src/**/*.go | src/b.go\nsrc/deep/c.go                                 | 2     |
      | top-too          | **/a.*      | a.go\na.txt                                             | 2     |
      | all-below        | src/**      | src/b.go\nsrc/deep/c.go                                 | 2     |
      | no-folders       | deep        |                                                         | 0     |
      | whole-name       | a           |                                                         | 0     |
      | whole-path       | deep/*.go   |                                                         | 0     |
      | dot-is-a-dot     | a..go       |                                                         | 0     |
      | no-slash-for-one | src?b.go    |                                                         | 0     |
      | one-folder       | */*.go      | src/b.go                                                | 1     |
      | nothing-for-star | a*.go*      | a.go\nab.go                                             | 2     |
      | everything       | **          | .hidden.go\na.go\na.txt\nab.go\nsrc/b.go\nsrc/deep/c.go | 6     |
      | folder-anywhere  | **/deep/*   | src/deep/c.go                                           | 1     |
      | stars-in-a-name  | src/**.go   | src/b.go\nsrc/deep/c.go                                 | 2     |
      | case             | *.GO        |                                                         | 0     |

  @id:search-under-path @core @req:FIND-2 @req:OPT-4
  Scenario Outline: <tool> prints paths relative to the folder it searches
    Given the files {"hit": "hit", "src/d/hit": "hit"}
    When I call <tool> with {"pattern": "hit", "path": "{{dir}}/src"}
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
    When I call <tool> with {"path": "{{dir}}", "pattern": "hit"}
    Then the result is "<output>"

    Examples:
      | tool | output                       |
      | glob | .github/hit\nhit             |
      | grep | .github/hit:1:hit\nhit:1:hit |

  @id:glob-order @core @req:FIND-2
  Scenario: Paths are in code point order, not that of a walk, a locale or UTF-16
    Given the files {"a/b": "", "a.b": "", "a0": "", "Z": "", "ж": "", "😀": "", "ｚ": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "*"}
    Then the result is "Z\na.b\na/b\na0\nж\nｚ\n😀"

  @id:search-limit @core @req:FIND-2
  Scenario Outline: <tool> sorts before it cuts
    Given the files {"z": "x", "b/x": "x\nx", "b.x": "x", "a/z/x": "x"}
    When I call <tool> with {"path": "{{dir}}", "pattern": "<pattern>", "limit": 3}
    Then the result is "<output>"
    And the metadata has {"count": 3}

    Examples:
      | tool | pattern | output                      |
      | glob | *       | a/z/x\nb.x\nb/x             |
      | grep | x       | a/z/x:1:x\nb.x:1:x\nb/x:1:x |

  @id:glob-default-limit @core @req:FIND-2 @default:glob.limit=100
  Scenario: glob gives 100 paths by default
    Given 101 files "f{{i}}" with ""
    When I call glob with {"path": "{{dir}}", "pattern": "f*"}
    Then the result is "f1\nf10\nf100\nf101\nf11\n{{*}}\nf98"
    And the metadata has {"count": 100}

  @id:grep-default-limit @core @req:FIND-2 @default:grep.limit=100
  Scenario: grep gives 100 lines by default
    Given a file "f" with "{{150*x\n}}"
    When I call grep with {"path": "{{dir}}", "pattern": "x"}
    Then the result is "f:1:x\nf:2:x\n{{*}}\nf:100:x"
    And the metadata has {"count": 100}

  @id:grep-truncated @core @req:FIND-2 @needs:truncation
  Scenario Outline: Whether grep was cut: <case>
    Given the files {"a": "x\nx", "b": "x"}
    When I call grep with {"path": "{{dir}}", "pattern": "x", "limit": <limit>}
    Then the metadata has {"count": <limit>, "truncated": <truncated>, "total": <total>}

    Examples:
      | case  | limit | truncated | total |
      | cut   | 1     | true      | 3     |
      | exact | 3     | null      | null  |

  @id:grep @req:FIND-4
  Scenario Outline: The pattern <pattern>
    Given a file "f" with "one two\nTwo two two\n  three: 3\ndéjà"
    When I call grep with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<output>"
    And the metadata has {"count": <count>}

    @strict @req:FIND-8
    Examples: Flags, which not every dialect has
      | case          | pattern  | output          | count |
      | ignoring-case | (?i)^TWO | f:2:Two two two | 1     |

    @core
    Examples: What every dialect has
      | case            | pattern                  | output                                       | count |
      | once-a-line     | two                      | f:1:one two\nf:2:Two two two                 | 2     |
      | case            | Two                      | f:2:Two two two                              | 1     |
      | start           | ^one                     | f:1:one two                                  | 1     |
      | end             | [0-9]$                   | f:3:  three: 3                               | 1     |
      | alternation     | one\|three               | f:1:one two\nf:3:  three: 3                  | 2     |
      | characters      | ^d.j.$                   | f:4:déjà                                     | 1     |
      | none            | four                     |                                              | 0     |
      | within-a-line   | two[^x]Two               |                                              | 0     |
      | spaces          | \u0020 t                 | f:3:  three: 3                               | 1     |
      | only-a-space    | \u0020                   | f:1:one two\nf:2:Two two two\nf:3:  three: 3 | 3     |
      | classes         | \\\\s\\\\d               | f:3:  three: 3                               | 1     |
      | word-edge       | \\\\bhree\|\\\\bone\\\\b | f:1:one two                                  | 1     |
      | optional        | threes?:                 | f:3:  three: 3                               | 1     |
      | none-needed     | (four)*one               | f:1:one two                                  | 1     |
      | repeated        | ( two){2}                | f:2:Two two two                              | 1     |
      | all-parts       | one.*three\|t.+e.*3      | f:3:  three: 3                               | 1     |
      | not-at-start    | ^two                     |                                              | 0     |
      | not-at-end      | one$                     |                                              | 0     |
      | no-literal-side | four\|^[^ ]+$            | f:4:déjà                                     | 1     |
      | small-class     | [oT][nw][eo] t           | f:1:one two\nf:2:Two two two                 | 2     |
      | like-a-flag     | -e                       |                                              | 0     |

  @id:grep-include @core @req:FIND-3
  Scenario Outline: include <include>
    Given the files {"a.go": "x", "a.txt": "x", "d/b.go": "x"}
    When I call grep with {"path": "{{dir}}", "pattern": "x", "include": "<include>"}
    Then the result is "<output>"

    Examples:
      | case       | include | output                          |
      | base-name  | *.go    | a.go:1:x\nd/b.go:1:x            |
      | path       | d/*     | d/b.go:1:x                      |
      | whole-name | a       |                                 |
      | other-case | *.GO    |                                 |
      | any-level  | **/*.go | a.go:1:x\nd/b.go:1:x            |
      | empty      |         | a.go:1:x\na.txt:1:x\nd/b.go:1:x |

  @id:grep-invalid @core @req:FIND-4
  Scenario: An invalid regex
    When I call grep with {"path": "{{dir}}", "pattern": "(unclosed"}
    Then the error is "grep: invalid regex: {{*}}"

  @id:grep-context @core @req:FIND-5 @needs:grepContext
  Scenario Outline: Context: <case>
    Given a file "f" with "X\nb\nc\nd\nX\nf"
    When I call grep with {"path": "{{dir}}", "pattern": "X", <context>}
    Then the result is "<output>"
    And the metadata has {"count": 2}

    Examples:
      | case              | context                               | output                                   |
      | apart             | "context": 1                          | f:1:X\nf-2-b\n--\nf-4-d\nf:5:X\nf-6-f    |
      | overlap           | "context": 2                          | f:1:X\nf-2-b\nf-3-c\nf-4-d\nf:5:X\nf-6-f |
      | touching          | "before": 3                           | f:1:X\nf-2-b\nf-3-c\nf-4-d\nf:5:X        |
      | after             | "after": 1                            | f:1:X\nf-2-b\n--\nf:5:X\nf-6-f           |
      | overridden        | "context": 1, "after": 0              | f:1:X\n--\nf-4-d\nf:5:X                  |
      | before-zero       | "context": 1, "before": 0             | f:1:X\nf-2-b\n--\nf:5:X\nf-6-f           |
      | more-than-context | "context": 1, "before": 2             | f:1:X\nf-2-b\nf-3-c\nf-4-d\nf:5:X\nf-6-f |
      | both-zero         | "context": 2, "before": 0, "after": 0 | f:1:X\nf:5:X                             |
      | none              | "context": 0                          | f:1:X\nf:5:X                             |

  @id:grep-context-files @core @req:FIND-5 @needs:grepContext
  Scenario: Groups of different files never touch, and limit counts matches only
    Given the files {"a": "X\n1", "b": "2\nX", "c": "X"}
    When I call grep with {"path": "{{dir}}", "pattern": "X", "context": 1, "limit": 2}
    Then the result is "a:1:X\na-2-1\n--\nb-1-2\nb:2:X"

  @id:grep-context-lines @core @req:FIND-5 @needs:grepContext
  Scenario Outline: Which lines are context: <case>
    Given a file "f" with "<text>"
    When I call grep with {"path": "{{dir}}", "pattern": "X", "context": 1, "limit": 2}
    Then the result is "<output>"

    Examples:
      | case           | text                    | output                          |
      | neighbours     | X\nX\n\nc               | f:1:X\nf:2:X\nf-3-              |
      | final-newline  | \u0020a \nX\n           | f-1- a \nf:2:X                  |
      | past-the-limit | X\nX\nX\nd              | f:1:X\nf:2:X\nf-3-X             |
      | far-in         | {{65535*.\n}}a\nX\nb\nc | f-65536-a\nf:65537:X\nf-65538-b |

  @id:grep-line-text @core @req:FIND-4
  Scenario Outline: A line is printed as it is, and only a newline ends it: <case>
    Given a file "f" with "<text>"
    When I call grep with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<output>"

    Examples:
      | case            | text                               | pattern | output                            |
      | blank-ends      | \t hit \t\n                        | hit     | f:1:\t hit \t                     |
      | separators      | a\fb\u2028c\u0085hit\nhit          | hit     | f:1:a\fb\u2028c\u0085hit\nf:2:hit |
      | empty-line      | a\n\nb                             | ^$      | f:2:                              |
      | line-order      | {{8*\n}}hit\nhit                   | hit     | f:9:hit\nf:10:hit                 |
      | far-in          | {{65535*.\n}}hit\n{{70000*.\n}}hit | hit     | f:65536:hit\nf:135537:hit         |
      | same-line-twice | hit\nhit                           | hit     | f:1:hit\nf:2:hit                  |

  @id:search-sees @core @req:FIND-1
  Scenario Outline: <tool> skips only folders of exactly those two names
    Given the files {".gitignore": "*\nhit", "a/.git": "hit", "b/node_modules": "hit", "Node_Modules/f": "hit", "c/node_modules2/f": "hit", "c/x.git/f": "hit", "dist/f": "hit", "vendor/f": "hit", ".venv/f": "hit", "__pycache__/f.pyc": "hit", "{{40*d/}}f": "hit"}
    When I call <tool> with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the metadata has {"count": 11}

    Examples:
      | tool | pattern |
      | glob | *       |
      | grep | hit     |

  @id:search-asked-for @core @req:FIND-1
  Scenario Outline: A folder that is asked for is searched: <case>
    Given the files {"node_modules/d/f": "hit"}
    And "link" is a symbolic link to "node_modules"
    When I call glob with {"path": "{{dir}}/<path>", "pattern": "*"}
    Then the result is "d/f"
    When I call grep with {"path": "{{dir}}/<path>", "pattern": "hit"}
    Then the result is "d/f:1:hit"

    Examples:
      | case         | path         |
      | skipped-name | node_modules |
      | link         | link         |

  @id:glob-plain-characters @core @req:FIND-3
  Scenario Outline: Other characters stand for themselves: <case>
    Given the files {"<name>": "", "aab": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "<name>"}
    Then the result is "<name>"

    Examples:
      | case      | name            |
      | regex     | a+b             |
      | group     | (x\|aab)$       |
      | negation  | !x              |
      | comment   | #x              |
      | spaces    | \u0020aab\u0020 |
      | comma     | x,aab           |
      | backslash | x\\\\y          |

  @id:search-limits @core @req:FIND-2
  Scenario Outline: A limit of <limit> gives <count>
    Given 120 files "f{{i}}" with "x"
    When I call glob with {"path": "{{dir}}", "pattern": "*", "limit": <limit>}
    Then the metadata has {"count": <count>}
    When I call grep with {"path": "{{dir}}", "pattern": "x", "limit": <limit>}
    Then the metadata has {"count": <count>}

    Examples:
      | limit | count |
      | 0     | 0     |
      | 5000  | 120   |

  @id:search-many-files @core @req:FIND-2 @needs:truncation
  Scenario: Among many files, the first are found and all are counted
    Given 1100 files "f{{i}}" with "x x\nx"
    When I call glob with {"path": "{{dir}}", "pattern": "*", "limit": 4}
    Then the result is "f1\nf10\nf100\nf1000"
    When I call grep with {"path": "{{dir}}", "pattern": "x", "limit": 5}
    Then the result is "f1:1:x x\nf1:2:x\nf10:1:x x\nf10:2:x\nf100:1:x x"
    And the metadata has {"count": 5, "truncated": true, "total": 2200}

  @id:grep-order @core @req:FIND-2
  Scenario: grep sorts by path in code point order, not by the printed line
    Given the files {"a": "x", "a.b": "x", "a0/b": "x", "Z": "x", "😀": "x", "ｚ": "x"}
    When I call grep with {"path": "{{dir}}", "pattern": "x"}
    Then the result is "Z:1:x\na:1:x\na.b:1:x\na0/b:1:x\nｚ:1:x\n😀:1:x"

  @id:grep-a-file @strict @req:FIND-6 @needs:baseDir
  Scenario: The path may be a file
    Given the files {"d/a": "x", "d/b": "x"}
    When I call grep with {"pattern": "x", "path": "d/a"}
    Then the result is "d/a:1:x"

  @id:search-bad-path @strict @req:FIND-6 @req:READ-4
  Scenario Outline: A path that cannot be searched is an error: <case>
    Given "pipe" is a named pipe
    When I call <tool> with {"pattern": "x", "path": "{{dir}}/<path>"}
    Then the error is "<tool>: {{*}}<path>{{*}}"

    Examples:
      | case         | tool | path |
      | grep-missing | grep | gone |
      | glob-missing | glob | gone |
      | grep-pipe    | grep | pipe |

  @id:grep-lines @strict @req:FIND-6
  Scenario Outline: What a line is: <case>
    Given a file "f" with "<content>"
    When I call grep with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<output>"

    Examples:
      | case           | content             | pattern           | output                                     |
      | binary         | no\nhit\x00\nhit\n  | hit               | f:2:[binary file matches]                  |
      | binary-silent  | no\x00\n            | hit               |                                            |
      | late-nul       | hit\n{{9000*.}}\x00 | hit               | f:1:hit                                    |
      | crlf           | hit\r\nhits\r\n     | hit$              | f:1:hit                                    |
      | bom            | \ufeffhit\n         | ^hit              | f:1:hit                                    |
      | final-newline  | a\n\nb\n            | ^$                | f:2:                                       |
      | latin-1        | hit \xe9\n          | hit               | f:1:hit \ufffd                             |
      | longest        | {{2000*é}}          | é                 | f:1:{{2000*é}}                             |
      | too-long       | {{2005*é}}          | é                 | f:1:{{2000*é}} [... 5 characters cut]      |
      | astral         | {{2001*😀}}          | 😀                 | f:1:{{2000*😀}} [... 1 characters cut]      |
      | match-past-cut | {{300000*.}}hit\n   | hit               | f:1:{{2000*.}} [... 298003 characters cut] |
      | longest-crlf   | {{2000*a}}\r\n      | a                 | f:1:{{2000*a}}                             |
      | lone-cr        | a\rhit\r            | hit               | f:1:a\rhit\r                               |
      | seeks-cr       | a\r\nb\n            | \\\\r             | f:1:a                                      |
      | ends-in-cr     | a\r\nb\r\n          | a+\\\\r           | f:1:a                                      |
      | either-with-cr | a\r\nb\r\n          | (a\\\\r+)\|x\\\\r | f:1:a                                      |
      | may-lack-cr    | a\r\nb\r\n          | a$\|x\\\\r        | f:1:a                                      |
      | later-bom      | a\n\ufeffhit        | ^hit              |                                            |
      | empty-file     |                     | ^                 |                                            |

  @id:glob-brackets @strict @req:FIND-7
  Scenario Outline: The glob <pattern>
    Given the files {"a.c": "", "b.h": "", "z.o": "", "app/[id]/page.tsx": "", "{x}.md": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<paths>"

    Examples:
      | case          | pattern         | paths             |
      | braces        | *.{c,h}         | a.c\nb.h          |
      | range         | [b-z].?         | b.h\nz.o          |
      | own-brackets  | app/[id]/*.tsx  | app/[id]/page.tsx |
      | own-braces    | {x}.md          | {x}.md            |
      | dot-slash     | ./*.c           | a.c               |
      | nested-braces | {a.c,{b,z}.[h]} | a.c\nb.h          |
      | negated-range | [!a-y].o        | z.o               |
      | unclosed      | app/[*/*.tsx    | app/[id]/page.tsx |
      | folder-only   | a.c/**          |                   |

  @id:grep-include-braces @strict @req:FIND-7
  Scenario: include knows braces
    Given the files {"a.c": "x", "b.h": "x", "c.o": "x"}
    When I call grep with {"path": "{{dir}}", "pattern": "x", "include": "*.{c,h}"}
    Then the result is "a.c:1:x\nb.h:1:x"

  @id:glob-truncated @strict @req:FIND-7
  Scenario: A cut glob says so
    Given the files {"a": "", "b": "", "c": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "*", "limit": 2}
    Then the metadata has {"count": 2, "truncated": true, "total": 3}

  @id:grep-odd-numbers @strict @req:TOOL-7 @needs:grepContext
  Scenario: Enormous and negative numbers
    Given a file "f" with "a\nX\nb\n"
    When I call grep with {"path": "{{dir}}", "pattern": "X", "limit": 1e30, "before": -1, "after": 1e30}
    Then the result is "f:2:X\nf-3-b"

  @id:glob-negative-limit @strict @req:TOOL-7
  Scenario: A negative limit counts as zero
    Given a file "f" with ""
    When I call glob with {"path": "{{dir}}", "pattern": "*", "limit": -1}
    Then the result is ""
    And the metadata has {"count": 0}

  @id:glob-whole-folders @strict @req:FIND-7
  Scenario: **/ stands for whole folders
    Given the files {"test.go": "", "mytest.go": "", "d/latest.go": "", "d/test.go": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "**/test.go"}
    Then the result is "d/test.go\ntest.go"

  @id:glob-characters @strict @req:FIND-7
  Scenario Outline: A wildcard matches any character: <case>
    Given the files {"<name>": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<name>"

    Examples:
      | case    | name   | pattern |
      | astral  | 😀.txt | ?.txt   |
      | newline | a\nb/c | **/c    |

  @id:glob-exact-limit @strict @req:FIND-7
  Scenario: A glob that fills its limit is not cut
    Given the files {"a": "", "b": "", "c.txt": ""}
    When I call glob with {"path": "{{dir}}", "pattern": "?", "limit": 2}
    Then the metadata has {"count": 2, "truncated": null, "total": null}

  @id:glob-a-file @strict @req:FIND-6
  Scenario: glob's path must be a folder
    Given a file "f" with ""
    When I call glob with {"path": "{{dir}}/f", "pattern": "*"}
    Then the error is "glob: {{*}}"

  @id:grep-a-file-filtered @strict @req:FIND-6
  Scenario Outline: include and limit also hold where the path is a file: <case>
    Given a file "d/a.go" with "x\nx"
    When I call grep with {"path": "{{dir}}/d/a.go", "pattern": "x", "include": "<include>", "limit": 1}
    Then the result is "<output>"

    Examples:
      | case     | include | output             |
      | fits     | *.go    | {{dir}}/d/a.go:1:x |
      | does-not | *.c     |                    |

  @id:grep-binary-edge @strict @req:FIND-6 @within:binaryProbeBytes=8192 @beyond:binaryProbeBytes=8192
  Scenario: A NUL makes a file binary up to byte 8192, and a binary file counts once
    Given a file "a" with "hit\nhit\n{{8183*.}}\x00"
    And a file "b" with "hit\n{{8188*.}}\x00"
    When I call grep with {"path": "{{dir}}", "pattern": "hit"}
    Then the result is "a:1:[binary file matches]\nb:1:hit"
    And the metadata has {"count": 2, "truncated": null}

  @id:grep-cut-edge @strict @req:FIND-6 @needs:grepContext @within:printedCharacters=2000 @beyond:printedCharacters=2000
  Scenario: Context lines are cut and lose their carriage returns too; a binary file has none
    Given the files {"a": "{{2000*a}}\r\nX\r\n{{2001*b}}\r\n", "b": "\u0000\nX\nc"}
    When I call grep with {"path": "{{dir}}", "pattern": "X", "context": 1}
    Then the result is "a-1-{{2000*a}}\na:2:X\na-3-{{2000*b}} [... 1 characters cut]\n--\nb:2:[binary file matches]"

  @id:grep-dialect @strict @req:FIND-8
  Scenario Outline: Patterns are those of RE2: <case>
    Given a file "f" with "<text>"
    When I call grep with {"path": "{{dir}}", "pattern": "<pattern>"}
    Then the result is "<output>"

    Examples:
      | case              | text                      | pattern                 | output                  |
      | astral            | 😀                        | ^.$                     | f:1:😀                  |
      | no-backtracking   | {{40*a}}b                 | (a+)+$                  |                         |
      | fold-ascii        | AZ\naz\na{\n`Z            | (?i)aZ                  | f:1:AZ\nf:2:az          |
      | fold-accents      | É\nDÉJÀ VU ICI\ne         | (?i)^é$\|déjà vu ici    | f:1:É\nf:2:DÉJÀ VU ICI  |
      | fold-kelvin       | \u212aelvin               | (?i)kelvin              | f:1:\u212aelvin         |
      | fold-a-part       | ABcd\nABCD                | (?i:ab)cd               | f:1:ABcd                |
      | anchored-choice   | ab\nb\nxa                 | ^(a\|b)$\|xa            | f:2:b\nf:3:xa           |
      | empty-choice      | ac\nabc\nc\nax            | a(\|b)c                 | f:1:ac\nf:2:abc         |
      | optional          | colour\ncolor\ncolouur    | colou?r                 | f:1:colour\nf:2:color   |
      | repeated          | ad\nabcd\nabcbcd\nabc d   | a(bc)+d                 | f:2:abcd\nf:3:abcbcd    |
      | maybe-none        | ad\nabbd\nacd             | ab*d                    | f:1:ad\nf:2:abbd        |
      | small-classes     | a1x\nc3z\nd1x\nb4y        | [abc][123][xyz]         | f:1:a1x\nf:2:c3z        |
      | many-classes      | afafz\nfafaz\ngafaz\nafaz | [a-f][a-f][a-f][a-f]z   | f:1:afafz\nf:2:fafaz    |
      | mixed-classes     | ab1{{12*z}}\nab{{12*z}}   | [a-d][a-c][1-6]{{12*z}} | f:1:ab1{{12*z}}         |
      | open-choice       | x12\nnone\nkey            | key\|\\\\d+             | f:1:x12\nf:3:key        |
      | whole-word        | cat\nconcat\na cat.       | \\\\bcat\\\\b           | f:1:cat\nf:3:a cat.     |
      | fold-beside-wide  | 日本GO\n日本go\n日go      | (?i)日本go              | f:1:日本GO\nf:2:日本go  |
      | fold-letters-only | j[\nj@\nJ{                | (?i)j[{`]               | f:3:J{                  |
      | fold-the-end      | abCD\nABCD                | ab(?i:cd)               | f:1:abCD                |
      | fold-long-s       | me\u017fa\nMESA           | (?i)mesa                | f:1:me\u017fa\nf:2:MESA |
      | fold-short-parts  | aÉb\naéc                  | (?i)aéb                 | f:1:aÉb                 |

  @id:search-closed @strict @req:FIND-9
  Scenario: What may not be read is passed over
    Given the driver has no privileges
    And the files {"a": "x", "b/f": "x", "c": "x"}
    And "a" is given the mode 0
    And "b" is given the mode 0
    When I call grep with {"path": "{{dir}}", "pattern": "x"}
    Then the result is "c:1:x"
    When I call glob with {"path": "{{dir}}", "pattern": "*"}
    Then the result is "a\nc"

  @id:search-latin-1-name @strict @req:FIND-9 @linux
  Scenario: A file whose name is not UTF-8 is searched
    Given a file "caf\xe9" with "x"
    When I call grep with {"path": "{{dir}}", "pattern": "x"}
    Then the result is "caf\ufffd:1:x"
    When I call glob with {"path": "{{dir}}", "pattern": "*"}
    Then the result is "caf\ufffd"

  @id:grep-cancelled @strict @req:TOOL-10 @heavy
  Scenario: A slow grep stops inside a file when it is cancelled
    Given a file "f" with "{{1000000*aaaaaaaaaaaaaaa\n}}{{1000000*aaaaaaaaaaaaaaa\n}}{{1000000*aaaaaaaaaaaaaaa\n}}"
    When I begin to call grep with {"path": "{{dir}}", "pattern": "(?:\\w?){40}\\d"}
    And I call glob with {"path": "{{dir}}", "pattern": "*"}
    And I cancel the call
    And the call ends somehow
    Then the call took less than 5000 ms

  @id:pattern-longest @strict @req:LIM-3 @within:patternBytes=65536 @beyond:patternBytes=65536
  Scenario Outline: A pattern of <tool> may have 64 KiB
    When I call <tool> with {"path": "{{dir}}", "pattern": "{{32768*é}}"}
    Then the result is ""
    When I call <tool> with {"path": "{{dir}}", "pattern": "{{32768*é}}a"}
    Then the error is "<tool>: {{*}}65536{{*}}"

    Examples:
      | tool |
      | grep |
      | glob |

  @id:glob-most-braces @strict @req:LIM-3 @within:globAlternatives=4096 @beyond:globAlternatives=4096
  Scenario: Braces may give 4096 combinations
    Given a file "bb" with ""
    When I call glob with {"path": "{{dir}}", "pattern": "{{{63*a,}}b}{{{63*a,}}b}"}
    Then the result is "bb"
    When I call grep with {"path": "{{dir}}", "pattern": "x", "include": "{{{16*a,}}b}{{{240*a,}}b}"}
    Then the error is "grep: {{*}}4096{{*}}"

  @id:grep-too-large @strict @req:READ-5
  Scenario: A result of more than 64 MiB is refused
    Given a file "{{250*d}}/{{250*e}}/{{250*f}}" with "{{90000*x\n}}"
    When I call grep with {"path": "{{dir}}", "pattern": "x", "limit": 90000}
    Then the error is "grep: {{*}}64 MiB{{*}}"
