@needs:bash
Feature: Output comes back as it was written

  @id:both-streams @core @req:CMD-1
  Scenario: The output holds stdout and stderr, each in its order
    When I run "printf a; printf 1 >&2; printf b; printf 2 >&2"
    Then the result is "{{a1b2|a12b|ab12|1ab2|1a2b|12ab}}"

  @id:job-both-streams @core @req:CMD-1 @req:JOB-2 @needs:background
  Scenario: So does that of a job
    Given the options {"background": true}
    When I start "printf a; printf 1 >&2; printf b; printf 2 >&2"
    And I read "bg1" to its end
    Then the result is "{{a1b2|a12b|ab12|1ab2|1a2b|12ab}}\n[status: exited with code 0]"

  @id:much-stderr @core @req:CMD-1
  Scenario: More stderr than a pipe holds does not block the command
    When I run "yes 123456789 | head -n 20000 >&2"
    Then the result is "{{20000*123456789\n}}"

  @id:odd-characters @core @req:CMD-1 @req:CMD-2
  Scenario Outline: Characters that decoders and line readers alter: <case>
    When I run "printf '<written>'"
    Then the result is "<output>"
    When I run "printf '<written>'; exit 1"
    Then the error is "<output>\nbash: command exited with code 1"

    Examples:
      | case       | written                     | output                      |
      | bom        | \ufeffa                     | \ufeffa                     |
      | separators | a\u2028b\u0085c\fd\u000be\r | a\u2028b\u0085c\fd\u000be\r |
      | blank-ends | \t a \t\n\n                 | \t a \t\n\n                 |
      | decomposed | e\u0301\ufffd               | e\u0301\ufffd               |
      | templates  | {code} %%s $& {0}           | {code} %s $& {0}            |

  @id:job-odd-characters @core @req:JOB-2 @needs:background
  Scenario: The output of a job is not trimmed, split or taken for a status
    Given the options {"background": true}
    When I start "printf '\ufeff \\033[1ma\\r\\nb\\rc\u2028\\000\\n[status: killed]\\n\\n '"
    And I read "bg1" to its end
    Then the result is "\ufeff \u001b[1ma\r\nb\rc\u2028\u0000\n[status: killed]\n\n \n[status: exited with code 0]"
    And the metadata has {"status": "exited"}

  @id:run-long-line @core @req:CMD-1
  Scenario: A line may be longer than a line reader's buffer
    Given a file "f" with "{{200000*x}}\n"
    When I run "cat '{{dir}}/f'"
    Then the result is "{{200000*x}}\n"

  @id:run-closes-output @core @req:CMD-2
  Scenario: A command that closes its output is still waited for
    When I begin to call bash with {"command": "exec {{probe}} a"}
    And the probe "a" closes its output
    Then the call has not returned
    When the probe "a" exits with 4
    And the call returns
    Then the error is "\nbash: command exited with code 4"

  @id:run-many-characters @strict @req:OUT-3
  Scenario: No character is split where a pipe's chunk ends
    Given a file "f" with "{{50000*€}}{{50000*😀}}"
    When I run "cat '{{dir}}/f'"
    Then the result is "{{50000*€}}{{50000*😀}}"

  @id:run-unfinished-character @strict @req:OUT-3
  Scenario: Each invalid byte is replaced, and so is a last character that never ends
    When I run "printf 'a\\377\\376b\\342'"
    Then the result is "a\ufffd\ufffdb\ufffd"

  @id:split-long-character @strict @req:OUT-3 @needs:background
  Scenario Outline: A character of four bytes waits for its rest: <case>
    Given the options {"background": true}
    When I start "{{probe}} a"
    And the probe "a" writes "so far<first>"
    And I read "bg1" until it prints "so far"
    Then the result is "so far\n[status: running]"
    When the probe "a" writes "<rest>"
    And I read "bg1" until it prints "<text>"
    Then the result is "<text>\n[status: running]"

    Examples:
      | case           | first        | rest         | text          |
      | one-of-four    | \xf0         | \x9f\x98\x80 | 😀            |
      | three-of-four  | \xf0\x9f\x98 | \x80         | 😀            |
      | never-finished | \xf0         | a\xff        | \ufffda\ufffd |

  @id:kill-unfinished-character @strict @req:OUT-3 @needs:background
  Scenario: Half a character is not lost when the job is killed
    Given the options {"background": true}
    When I start "{{probe}} a"
    And the probe "a" writes "a\xe2"
    And I call kill_shell with {"id": "bg1"}
    And I call bash_output with {"id": "bg1"}
    Then the result is "a\ufffd\n[status: killed]"

  @id:run-bound-edge @strict @req:OUT-4 @default:options.maxOutputBytes=1048576
  Scenario Outline: The default bound, to the byte: <case>
    When I run "yes abc | head -c <bytes>"
    Then the result is "{{65536*abc\n}}<rest>"

    Examples:
      | case     | bytes   | rest                                               |
      | all      | 1048576 | {{196608*abc\n}}                                   |
      | one-more | 1048577 | \n[... 1 bytes dropped ...]\nbc\n{{196607*abc\n}}a |

  @id:bound-unset @strict @req:OUT-4 @needs:maxOutputBytes
  Scenario Outline: A bound of <bound> means the default
    Given the options {"maxOutputBytes": <bound>}
    When I run "yes abc | head -c 1048580"
    Then the metadata has {"droppedBytes": 4}

    Examples:
      | bound |
      | 0     |
      | -1    |

  @id:bound-least @strict @req:OUT-4 @needs:maxOutputBytes
  Scenario Outline: At least 16 bytes are kept: <case>
    Given the options {"maxOutputBytes": 1}
    When I run "printf <text>"
    Then the result is "<output>"

    @within:leastOutputBytes=16
    Examples:
      | case | text             | output           |
      | all  | 0123456789abcdef | 0123456789abcdef |

    @beyond:leastOutputBytes=16
    Examples:
      | case     | text              | output                                        |
      | one-more | 0123456789abcdefg | 0123\n[... 1 bytes dropped ...]\n56789abcdefg |

  @id:bound-cuts-characters @strict @req:OUT-4 @req:OUT-3 @needs:maxOutputBytes
  Scenario: The gap takes whole characters of four bytes
    Given the options {"maxOutputBytes": 44}
    When I run "printf {{20*😀}}ab"
    Then the result is "😀😀\n[... 44 bytes dropped ...]\n{{7*😀}}ab"

  @id:bound-keeps-order @strict @req:OUT-4 @needs:maxOutputBytes @needs:background
  Scenario: The latest output stays in order over many writes, and a gap is reported once
    Given the options {"background": true, "maxOutputBytes": 16}
    When I start "for word in abcde fghij klmno pqrst uvwxy z; do printf $word; sleep 0.01; done"
    And the job "bg1" has ended
    And I call bash_output with {"id": "bg1"}
    Then the result is "abcd\n[... 10 bytes dropped ...]\nopqrstuvwxyz\n[status: exited with code 0]"
    When I call bash_output with {"id": "bg1"}
    Then the result is "\n[status: exited with code 0]"
    And the metadata has {"droppedBytes": null}

  @id:bound-on-cancel @strict @req:OUT-4 @needs:maxOutputBytes
  Scenario: The bound holds for a command that is stopped
    Given the options {"maxOutputBytes": 40}
    When I begin to call bash with {"command": "{{probe}} a"}
    And the probe "a" writes "{{10*a}}{{50*b}}{{30*c}}"
    And I cancel the call
    And the call returns
    Then the error is "bash: command cancelled\n{{10*a}}\n[... 50 bytes dropped ...]\n{{30*c}}"
    And the metadata has {"droppedBytes": 50}

  @id:flood-ends-in-order @strict @req:OUT-4
  Scenario: After a flood, the start and the very end are there
    When I run "echo first; yes abcdefg | head -c 8000000; seq 3; echo last"
    Then the result is "first\nabcdefg\n{{*}}\n[... 6951441 bytes dropped ...]\n{{*}}abcdefg\n1\n2\n3\nlast\n"
