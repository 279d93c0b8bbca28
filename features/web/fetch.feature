@needs:webfetch
Feature: webfetch

  @id:fetch-html @core @req:WEB-1
  Scenario: html is the body as it came
    Given the server has "/p" as "text/html; charset=utf-8" with " <p>déjà &amp; vu<script>x()</script>\n"
    When I call webfetch with {"url": "{{url}}/p", "format": "html"}
    Then the result is " <p>déjà &amp; vu<script>x()</script>\n"
    And the metadata has {"status": 200, "format": "html"}

  @id:fetch-words @core @req:WEB-1
  Scenario Outline: Only the words are left: <case>
    Given the server has "/p" as "text/html" with "<html><head><style>p{color:red}</style></head><body><p>Hello <span>there</span></p><script>steal()</script></body></html>"
    When I call webfetch with {"url": "{{url}}/p"<argument>}
    Then the result is "Hello there"
    And the metadata has {"status": 200, "format": "<format>"}

    Examples:
      | case     | argument               | format   |
      | default  |                        | markdown |
      | markdown | , "format": "markdown" | markdown |
      | text     | , "format": "text"     | text     |

  @id:fetch-other-success @core @req:WEB-1
  Scenario: Any 2xx is a success
    Given the server answers "/p" with {"status": 203, "body": "ok"}
    When I call webfetch with {"url": "{{url}}/p"}
    Then the result is "ok"
    And the metadata has {"status": 203}

  @id:fetch-status @core @req:WEB-2
  Scenario Outline: Status <status> is an error
    Given the server answers "/p" with {"status": <status>, "body": "details"}
    When I call webfetch with {"url": "{{url}}/p"}
    Then the error is "HTTP <status>"
    And the metadata has {"status": <status>, "format": null}

    Examples:
      | status |
      | 304    |
      | 404    |
      | 500    |

  @id:fetch-redirect @strict @req:WEB-4
  Scenario: A redirect is followed
    Given the server answers "/old" with {"status": 302, "headers": {"Location": "/new"}}
    And the server has "/new" as "text/plain" with "moved"
    When I call webfetch with {"url": "{{url}}/old"}
    Then the result is "moved"

  @id:fetch-timeout @core @req:WEB-1
  Scenario: The timeout is in seconds
    Given the server answers "/p" with {"stall": "headers"}
    When I call webfetch with {"url": "{{url}}/p", "timeout": 1}
    Then the error is "webfetch: {{*}}"
    And the call took at least 900 ms

  @id:fetch-markdown @strict @req:WEB-3
  Scenario Outline: Markdown for <case>
    Given the server has "/d/p" as "text/html" with "<html>"
    When I call webfetch with {"url": "{{url}}/d/p"}
    Then the result is "<markdown>"

    Examples:
      | case     | html                                              | markdown                                    |
      | headings | <h1>A</h1><h2>B</h2>                              | # A\n\n## B                                 |
      | links    | <a href='x'>near</a> <a href='/y'>far</a>         | [near]({{url}}/d/x) [far]({{url}}/y)        |
      | lists    | <ul><li>a<li>b</ul>                               | - a\n- b                                    |
      | code     | <pre><code>if a &lt; b {\n  c_d()\n}</code></pre> | ```\nif a < b {\n  c_d()\n}\n```            |
      | tables   | <table><tr><th>a<th>b<tr><td>1<td>2</table>       | \| a \| b \|\n\|{{*}}-{{*}}\|\n\| 1 \| 2 \| |
      | entities | <p>caf&eacute; &amp; 1 &lt; 2 &gt; 0 &#8364;</p>  | café & 1 < 2 > 0 €                          |

  @id:fetch-text @strict @req:WEB-3
  Scenario: Text has decoded entities, and blocks do not run together
    Given the server has "/p" as "text/html" with "<h1>A&amp;B</h1><p>one <b>two</b></p><!-- a > b --><p>three"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "A&B\n{{*}}one two\n{{*}}three"
    And the output lacks "-->"

  @id:fetch-charset @strict @req:WEB-3
  Scenario Outline: The charset: <case>
    Given the server has "/p" as "<type>" with "<body>"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "<text>"

    Examples:
      | case      | type                           | body                               | text        |
      | header    | text/html; charset=ISO-8859-1  | <p>caf\xe9                         | café        |
      | meta      | text/html                      | <meta charset='koi8-r'><p>\xc4\xc1 | да          |
      | plain     | text/plain; charset=ISO-8859-1 | caf\xe9                            | café        |
      | late-utf8 | text/html                      | <p>{{2000*a}}é                     | {{2000*a}}é |

  @id:fetch-not-html @strict @req:WEB-3
  Scenario Outline: A body of <type> is left alone
    Given the server has "/p" as "<type>" with " List<T> &amp; *a*\n\n\n\n"
    When I call webfetch with {"url": "{{url}}/p"}
    Then the result is " List<T> &amp; *a*\n\n\n\n"

    Examples:
      | type             |
      | text/plain       |
      | application/json |

  @id:fetch-scheme @strict @req:WEB-4 @needs:baseDir
  Scenario: Only http and https
    Given a file "secret" with "hidden"
    When I call webfetch with {"url": "file://{{dir}}/secret"}
    Then the error is "webfetch: {{*}}http{{*}}"

  @id:fetch-redirect-loop @strict @req:WEB-4
  Scenario: Redirects are limited
    Given the server answers "/loop" with {"status": 302, "headers": {"Location": "/loop"}}
    When I call webfetch with {"url": "{{url}}/loop"}
    Then the error is "webfetch: {{*}}redirect{{*}}"

  @id:fetch-too-large @strict @req:WEB-4
  Scenario Outline: More than 16 MiB is refused: <case>
    Given the server answers "/p" with {"body": "{{1024*x}}", "times": 16385, "gzip": <gzip>, "headers": {"Content-Type": "text/plain"}}
    When I call webfetch with {"url": "{{url}}/p", "format": "html"}
    Then the error is "webfetch: {{*}}16 MiB{{*}}"

    Examples:
      | case       | gzip  |
      | plain      | false |
      | compressed | true  |

  @id:fetch-stalled-body @strict @req:WEB-4
  Scenario: The timeout covers the body
    Given the server answers "/p" with {"body": "start", "stall": "body"}
    When I call webfetch with {"url": "{{url}}/p", "timeout": 1}
    Then the error is "webfetch: {{*}}"
