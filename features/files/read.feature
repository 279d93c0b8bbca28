@needs:read
Feature: read

  @id:read-whole @core @req:READ-1
  Scenario Outline: The text comes back unchanged: <case>
    Given a file "d/f.txt" with "<text>"
    When I call read with {"path": "{{dir}}/d/f.txt"}
    Then the result is "<text>"
    And the metadata has {"truncated": null}
    And the parts are []

    Examples:
      | case                  | text                           |
      | lines                 | one\ntwo\n                     |
      | no-newline            | \u0020one\n\ntwo               |
      | empty                 |                                |
      | accents               | déjà €😀\n                     |
      | bom                   | \ufeffone\n                    |
      | crlf                  | one\r\ntwo\r\n                 |
      | looks-png             | GIF89a                         |
      | nul                   | a\x00b\n                       |
      | replacement-character | \ufffd                         |
      | separators            | a\fb\u0085c\u2028d\u001a\t\n\n |
      | decomposed            | e\u0301                        |
      | long-line             | {{70000*€}}                    |
      | many-lines            | {{3000*line\n}}                |

  @id:read-missing @core @req:READ-1
  Scenario: A missing file is an error
    When I call read with {"path": "{{dir}}/gone.txt"}
    Then the error is "read: {{*}}"

  @id:read-invalid @core @req:READ-1
  Scenario: Invalid UTF-8 is an error that names the file
    Given a file "old.txt" with "caf\xe9\n"
    When I call read with {"path": "{{dir}}/old.txt"}
    Then the error is "read: {{*}}old.txt{{*}}"

  @id:read-window @core @req:READ-2
  Scenario Outline: A window: <case>
    Given a file "f" with "a\nb\nc\nd\n"
    When I call read with {"path": "{{dir}}/f", <window>}
    Then the result is "<text>"

    Examples:
      | case             | window                   | text   |
      | middle           | "offset": 2, "limit": 2  | b\nc   |
      | limit-only       | "limit": 1               | a      |
      | offset-only      | "offset": 3              | c\nd\n |
      | to-last-line     | "offset": 3, "limit": 2  | c\nd   |
      | over-the-end     | "offset": 4, "limit": 9  | d\n    |
      | past-the-end     | "offset": 9              |        |
      | offset-zero      | "offset": 0, "limit": 2  | a\nb   |
      | negative         | "offset": -3, "limit": 1 | a      |
      | limit-zero       | "offset": 2, "limit": 0  |        |
      | limit-negative   | "offset": 2, "limit": -1 |        |
      | one-past-the-end | "offset": 6, "limit": 1  |        |
      | exact-end        | "offset": 4, "limit": 2  | d\n    |

  @id:read-truncated @core @req:READ-2 @needs:truncation
  Scenario Outline: Whether a window stops early: <case>
    Given a file "f" with "<text>"
    When I call read with {"path": "{{dir}}/f", "offset": 2, "limit": 2}
    Then the metadata has {"truncated": <truncated>, "totalLines": <total>, "nextOffset": <next>}

    Examples:
      | case            | text                     | truncated | total  | next |
      | early           | a\nb\nc\nd\ne\n          | true      | 5      | 4    |
      | open-end        | a\nb\nc\nd               | true      | 4      | 4    |
      | final-newline   | a\nb\nc\n                | null      | null   | null |
      | blank-last-line | a\nb\nc\n\n              | true      | 4      | 4    |
      | exact           | a\nb\nc                  | null      | null   | null |
      | empty           |                          | null      | null   | null |
      | long-rest       | a\nb\nc\n{{200000*.\n}}. | true      | 200004 | 4    |

  @id:read-next-offset @core @req:READ-2 @needs:truncation
  Scenario Outline: Where the next window starts: <case>
    Given a file "f" with "a\nb\nc\n"
    When I call read with {"path": "{{dir}}/f", <window>}
    Then the metadata has {"truncated": <truncated>, "totalLines": <total>, "nextOffset": <next>}

    Examples:
      | case         | window                  | truncated | total | next |
      | limit-only   | "limit": 1              | true      | 3     | 2    |
      | offset-zero  | "offset": 0, "limit": 2 | true      | 3     | 3    |
      | limit-zero   | "limit": 0              | true      | 3     | 1    |
      | offset-only  | "offset": 2             | null      | null  | null |
      | past-the-end | "offset": 9, "limit": 1 | null      | null  | null |

  @id:read-window-lines @core @req:READ-2
  Scenario Outline: Only a newline ends a line, and a window is not trimmed: <case>
    Given a file "f" with "<text>"
    When I call read with {"path": "{{dir}}/f", "offset": <offset>, "limit": <limit>}
    Then the result is "<window>"

    Examples:
      | case       | text                    | offset | limit | window             |
      | crlf       | a\r\nb\rc\r\nd\r\n      | 2      | 1     | b\rc\r             |
      | separators | a\fb\u0085c\u2028d\ne\n | 1      | 1     | a\fb\u0085c\u2028d |
      | blank      | a\n\n b \n\nc           | 2      | 3     | \n b \n            |
      | bom        | \ufeffa\nb              | 1      | 1     | \ufeffa            |
      | far-in     | {{131071*.\n}}a€\nb\nc  | 131072 | 2     | a€\nb              |
      | long-line  | a\n{{100000*€}}\nb\nc   | 2      | 2     | {{100000*€}}\nb    |
      | many-lines | {{3000*a\n}}b           | 2      | 5000  | {{2999*a\n}}b      |

  @id:read-invalid-kinds @core @req:READ-1
  Scenario Outline: Invalid UTF-8 is found wherever it is: <case>
    Given a file "old.txt" with "<bytes>"
    When I call read with {"path": "{{dir}}/old.txt"<window>}
    Then the error is "read: {{*}}old.txt{{*}}"

    Examples:
      | case        | bytes           | window                    |
      | in-a-window | a\xff\nb\n      | , "offset": 1, "limit": 1 |
      | late        | {{70000*a}}\xff |                           |
      | unfinished  | a\xe2\x82       |                           |
      | surrogate   | a\xed\xa0\x80   |                           |

  @id:read-afresh @core @req:READ-1
  Scenario: A second read sees a change of the same size, also through a link
    Given a file "f" with "one"
    And "link" is a symbolic link to "f"
    When I call read with {"path": "{{dir}}/link"}
    And a file "f" with "two"
    And I call read with {"path": "{{dir}}/link"}
    Then the result is "two"

  @id:read-not-media @core @req:READ-3
  Scenario Outline: <name> is text
    Given a file "<name>" with "%PDF-1.4"
    When I call read with {"path": "{{dir}}/<name>"}
    Then the result is "%PDF-1.4"
    And the parts are []

    Examples:
      | name          |
      | f.svg         |
      | f.bmp         |
      | f.mp4         |
      | f.png.txt     |
      | d.png/f       |
      | png           |
      | f.constructor |

  @id:read-media-bytes @core @req:READ-3
  Scenario Outline: A part holds the whole file as plain base64: <case>
    Given a file "a.b.gif" with "<bytes>"
    When I call read with {"path": "{{dir}}/a.b.gif"<window>}
    Then the result is "{{dir}}/a.b.gif (image/gif, <size> bytes)"
    And the parts are [{"data": "<data>"}]

    Examples:
      | case          | bytes                  | window                    | size  | data           |
      | long          | {{30000*\xfb\xef\xff}} |                           | 90000 | {{30000*++//}} |
      | text          | é\r\n                  |                           | 4     | w6kNCg==       |
      | like-utf16    | \xff\xfea              |                           | 3     | //5h           |
      | with-a-window | a\nb                   | , "offset": 2, "limit": 1 | 3     | YQpi           |

  @id:read-media-by-given-name @core @req:READ-3
  Scenario: The extension that counts is that of a link, not that of its target
    Given the files {"blob": "abc", "real.png": "abc"}
    And "logo.png" is a symbolic link to "blob"
    And "note.txt" is a symbolic link to "real.png"
    When I call read with {"path": "{{dir}}/logo.png"}
    Then the result is "{{dir}}/logo.png (image/png, 3 bytes)"
    When I call read with {"path": "{{dir}}/note.txt"}
    Then the result is "abc"

  @id:read-media-missing @core @req:READ-3
  Scenario: A missing media file is an error without a part
    When I call read with {"path": "{{dir}}/gone.png"}
    Then the error is "read: {{*}}"
    And the parts are []

  @id:read-media @core @req:READ-3
  Scenario Outline: A .<extension> file is a part
    Given a file "d/f.<extension>" with "\xff\x00\x01\xfe"
    When I call read with {"path": "{{dir}}/d/f.<extension>"}
    Then the result is "{{dir}}/d/f.<extension> (<mime>, 4 bytes)"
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
    When I call read with {"path": "{{dir}}/f", <window>}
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
    When I call read with {"path": "{{dir}}/f"}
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
      | case   | path           |
      | pipe   | {{dir}}/pipe   |
      | folder | {{dir}}/folder |
      | device | /dev/null      |

  @id:read-too-large @strict @req:READ-5
  Scenario: A huge file is refused whole, and read in part
    Given a file "big" with "first\nsecond\n"
    And "big" is given the size 67108865
    When I call read with {"path": "{{dir}}/big"}
    Then the error is "read: {{*}}64 MiB{{*}}offset{{*}}"
    When I call read with {"path": "{{dir}}/big", "offset": 2, "limit": 1}
    Then the result is "second"

  @id:read-other-limits @strict @req:READ-5 @beyond:fileBytes=67108864
  Scenario Outline: The limit of 64 MiB also holds for <case>
    Given a file "<name>" with "text"
    And "<name>" is given the size 67108865
    When I call read with {"path": "{{dir}}/<name>"<window>}
    Then the error is "read: {{*}}64 MiB{{*}}"

    Examples:
      | case     | name  | window       |
      | media    | f.wav |              |
      | a-window | f     | , "limit": 1 |

  @id:read-window-beside-invalid @strict @req:READ-6
  Scenario: Only the window must be valid UTF-8
    Given a file "f" with "\xe9\nb\n\xe9\n"
    When I call read with {"path": "{{dir}}/f", "offset": 2, "limit": 1}
    Then the result is "b"

  @id:read-utf16-window @strict @req:READ-4
  Scenario: UTF-16 is named in a window too
    Given a file "f" with "\xff\xfea\x00\n\x00b\x00"
    When I call read with {"path": "{{dir}}/f", "offset": 2}
    Then the error is "read: {{*}}UTF-16{{*}}"

  @id:read-not-utf16 @strict @req:READ-4
  Scenario Outline: A few NULs do not make UTF-16: <case>
    Given a file "f" with "<text>"
    When I call read with {"path": "{{dir}}/f"}
    Then the result is "<text>"

    Examples:
      | case          | text                   |
      | short         | a\x00b\x00             |
      | first-differs | ab\x00c\x00d\x00e\x00  |
      | last-differs  | a\x00b\x00c\x00d\x00ef |

  @id:read-closed-file @strict @req:READ-6
  Scenario: A file that may not be read is an error
    Given the driver has no privileges
    And a file "f" with "a"
    And "f" is given the mode 200
    When I call read with {"path": "{{dir}}/f"}
    Then the error is "read: {{*}}"
