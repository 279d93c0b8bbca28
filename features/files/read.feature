@needs:read @needs:baseDir
Feature: read

  @id:read-whole @core @req:READ-1
  Scenario Outline: The text comes back unchanged: <case>
    Given a file "d/f.txt" with "<text>"
    When I call read with {"path": "d/f.txt"}
    Then the result is "<text>"
    And the metadata has {"truncated": null}
    And the parts are []

    Examples:
      | case       | text             |
      | lines      | one\ntwo\n       |
      | no-newline | \u0020one\n\ntwo |
      | empty      |                  |
      | accents    | déjà €😀\n       |
      | bom        | \ufeffone\n      |
      | crlf       | one\r\ntwo\r\n   |
      | looks-png  | GIF89a           |

  @id:read-missing @core @req:READ-1
  Scenario: A missing file is an error
    When I call read with {"path": "gone.txt"}
    Then the error is "read: {{*}}"

  @id:read-invalid @core @req:READ-1
  Scenario: Invalid UTF-8 is an error that names the file
    Given a file "old.txt" with "caf\xe9\n"
    When I call read with {"path": "old.txt"}
    Then the error is "read: {{*}}old.txt{{*}}"

  @id:read-window @core @req:READ-2
  Scenario Outline: A window: <case>
    Given a file "f" with "a\nb\nc\nd\n"
    When I call read with {"path": "f", <window>}
    Then the result is "<text>"

    Examples:
      | case         | window                   | text   |
      | middle       | "offset": 2, "limit": 2  | b\nc   |
      | limit-only   | "limit": 1               | a      |
      | offset-only  | "offset": 3              | c\nd\n |
      | to-last-line | "offset": 3, "limit": 2  | c\nd   |
      | over-the-end | "offset": 4, "limit": 9  | d\n    |
      | past-the-end | "offset": 9              |        |
      | offset-zero  | "offset": 0, "limit": 2  | a\nb   |
      | negative     | "offset": -3, "limit": 1 | a      |

  @id:read-truncated @core @req:READ-2 @needs:truncation
  Scenario Outline: Whether a window stops early: <case>
    Given a file "f" with "<text>"
    When I call read with {"path": "f", "offset": 2, "limit": 2}
    Then the metadata has {"truncated": <truncated>, "totalLines": <total>, "nextOffset": <next>}

    Examples:
      | case          | text            | truncated | total | next |
      | early         | a\nb\nc\nd\ne\n | true      | 5     | 4    |
      | open-end      | a\nb\nc\nd      | true      | 4     | 4    |
      | final-newline | a\nb\nc\n       | null      | null  | null |

  @id:read-media @core @req:READ-3
  Scenario Outline: A .<extension> file is a part
    Given a file "d/f.<extension>" with "\xff\x00\x01\xfe"
    When I call read with {"path": "d/f.<extension>"}
    Then the result is "d/f.<extension> (<mime>, 4 bytes)"
    And the parts are [{"type": "<type>", "mimeType": "<mime>", "data": "/wAB/g=="<name>}]

    Examples:
      | extension | mime            | type  | name              |
      | png       | image/png       | image |                   |
      | jpg       | image/jpeg      | image |                   |
      | jpeg      | image/jpeg      | image |                   |
      | gif       | image/gif       | image |                   |
      | webp      | image/webp      | image |                   |
      | pdf       | application/pdf | file  | , "name": "f.pdf" |
      | mp3       | audio/mpeg      | audio |                   |
      | wav       | audio/wav       | audio |                   |
      | PNG       | image/png       | image |                   |

  @id:read-odd-numbers @strict @req:TOOL-7
  Scenario Outline: Odd numbers: <case>
    Given a file "f" with "a\nb\nc"
    When I call read with {"path": "f", <window>}
    Then the result is "<text>"

    Examples:
      | case      | window                        | text    |
      | fractions | "offset": 2.9, "limit": 1.9   | b       |
      | null      | "offset": null, "limit": null | a\nb\nc |
      | huge      | "offset": 2, "limit": 1e300   | b\nc    |
      | both-huge | "offset": 1e19, "limit": 1e19 |         |

  @id:read-utf16 @strict @req:READ-4
  Scenario Outline: UTF-16 is named: <case>
    Given a file "f" with "<bytes>"
    When I call read with {"path": "f"}
    Then the error is "read: {{*}}UTF-16{{*}}"

    Examples:
      | case   | bytes                      |
      | little | \xff\xfeh\x00i\x00         |
      | big    | \xfe\xff\x00h\x00i         |
      | no-bom | t\x00e\x00x\x00t\x00\n\x00 |

  @id:read-not-a-file @strict @req:READ-4
  Scenario Outline: What is no regular file is refused at once: <case>
    Given "pipe" is a named pipe
    And "folder" is a folder
    When I call read with {"path": "<path>"}
    Then the error is "read: {{*}}<path>{{*}}"

    Examples:
      | case   | path      |
      | pipe   | pipe      |
      | folder | folder    |
      | device | /dev/null |

  @id:read-too-large @strict @req:READ-5
  Scenario: A huge file is refused whole, and read in part
    Given a file "big" with "first\nsecond\n"
    And "big" is given the size 67108865
    When I call read with {"path": "big"}
    Then the error is "read: {{*}}64 MiB{{*}}offset{{*}}"
    When I call read with {"path": "big", "offset": 2, "limit": 1}
    Then the result is "second"
