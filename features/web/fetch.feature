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

  @id:fetch-no-code @core @req:WEB-1 @default:webfetch.format=markdown
  Scenario: Scripts and styles go in any spelling, and the words between them stay
    Given the server has "/p" as "text/html" with "<SCRIPT type='a'>\nif (a < b) x()\n</SCRIPT><p\nclass='c'>déjà <Style media='all'>\np{}</Style>vu<script>y()</script></p>"
    When I call webfetch with {"url": "{{url}}/p"}
    Then the result is "déjà vu"
    And the metadata has {"format": "markdown"}

  @id:fetch-body @core @req:WEB-1
  Scenario Outline: The body is not altered on its way: <case>
    Given the server answers "/p" with {"status": <status>, "headers": {"Content-Type": "text/html"}, "body": "<body>"}
    When I call webfetch with {"url": "{{url}}/p", "format": "html"}
    Then the result is "<body>"
    And the metadata has {"status": <status>}

    Examples:
      | case            | status | body              |
      | line-ends       | 200    | a\r\nb\rc\n\n\n\n |
      | many-characters | 200    | {{100000*€}}      |
      | no-content      | 204    |                   |
      | last-success    | 299    | ok                |

  @id:fetch-url-as-given @core @req:WEB-1
  Scenario: The URL is requested as it was given, and anew each time
    Given the server has "/A%2Fb%20c/?z=%26&a=1+2" as "text/plain" with "first"
    When I call webfetch with {"url": "{{url}}/A%2Fb%20c/?z=%26&a=1+2#part"}
    Then the result is "first"
    Given the server has "/A%2Fb%20c/?z=%26&a=1+2" as "text/plain" with "second"
    When I call webfetch with {"url": "{{url}}/A%2Fb%20c/?z=%26&a=1+2#part"}
    Then the result is "second"

  @id:fetch-no-url @core @req:WEB-1
  Scenario: Text that is no URL is an error result
    When I call webfetch with {"url": "http://[broken"}
    Then the error is "webfetch: {{*}}"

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
      | 300    |
      | 404    |
      | 500    |

  @id:fetch-redirect @strict @req:WEB-4
  Scenario: A redirect is followed
    Given the server answers "/old" with {"status": 302, "headers": {"Location": "/new"}}
    And the server has "/new" as "text/plain" with "moved"
    When I call webfetch with {"url": "{{url}}/old"}
    Then the result is "moved"

  @id:fetch-redirect-kinds @strict @req:WEB-4
  Scenario Outline: Status <status> redirects, and links start from where it led
    Given the server answers "/old" with {"status": <status>, "headers": {"Location": "d/new"}}
    And the server has "/d/new" as "text/html" with "<a href='x'>near</a>"
    When I call webfetch with {"url": "{{url}}/old"}
    Then the result is "[near]({{url}}/d/x)"
    And the metadata has {"status": 200}

    Examples:
      | status |
      | 301    |
      | 303    |
      | 307    |
      | 308    |

  @id:fetch-most-redirects @strict @req:WEB-4 @within:redirects=10 @beyond:redirects=10
  Scenario: Ten redirects are followed, and not eleven
    Given the server has "/end" as "text/plain" with "there"
    And the server leads from "/ten" to "/end" in 10 redirects
    And the server leads from "/eleven" to "/end" in 11 redirects
    When I call webfetch with {"url": "{{url}}/ten"}
    Then the result is "there"
    When I call webfetch with {"url": "{{url}}/eleven"}
    Then the error is "webfetch: {{*}}"

  @id:fetch-redirect-to-file @strict @req:WEB-4
  Scenario: A redirect does not lead to a file
    Given a file "secret" with "hidden"
    And the server answers "/p" with {"status": 302, "headers": {"Location": "file://{{dir}}/secret"}}
    When I call webfetch with {"url": "{{url}}/p"}
    Then the output lacks "hidden"
    And the metadata has {"format": null}

  @id:fetch-timeout @core @req:WEB-1
  Scenario: The timeout is in seconds
    Given the server answers "/p" with {"stall": "headers"}
    When I call webfetch with {"url": "{{url}}/p", "timeout": 1}
    Then the error is "webfetch: {{*}}"
    And the call took at least 900 ms
    And the call took less than 1900 ms

  @id:fetch-markdown @strict @req:WEB-3
  Scenario Outline: Markdown for <case>
    Given the server has "/d/p" as "text/html" with "<html>"
    When I call webfetch with {"url": "{{url}}/d/p"}
    Then the result is "<markdown>"

    Examples:
      | case             | html                                                         | markdown                                    |
      | headings         | <h1>A</h1><h2>B</h2>                                         | # A\n\n## B                                 |
      | links            | <a href='x'>near</a> <a href='/y'>far</a>                    | [near]({{url}}/d/x) [far]({{url}}/y)        |
      | lists            | <ul><li>a<li>b</ul>                                          | - a\n- b                                    |
      | code             | <pre><code>if a &lt; b {\n  c_d()\n}</code></pre>            | ```\nif a < b {\n  c_d()\n}\n```            |
      | tables           | <table><tr><th>a<th>b<tr><td>1<td>2</table>                  | \| a \| b \|\n\|{{*}}-{{*}}\|\n\| 1 \| 2 \| |
      | entities         | <p>caf&eacute; &amp; 1 &lt; 2 &gt; 0 &#8364;</p>             | café & 1 < 2 > 0 €                          |
      | base             | <base href='/b/'><a href=' x '>near</a><img src='y' alt='i'> | [near]({{url}}/b/x)![i]({{url}}/b/y)        |
      | inline-image     | <img alt='i' src='data:image/png;base64,AAAA'>               | ![i](data:)                                 |
      | emphasis         | <p><b>a</b> <i>b</i> <del>c</del> <code>d_e</code>           | **a** {{*}}b{{*}} ~~c~~ `d_e`               |
      | numbered         | <ol><li>a<li>b</ol>                                          | 1. a\n2. b                                  |
      | text-like-markup | <p>&gt; &lt;b&gt; &amp;lt; &amp;#65;                         | {{*}}> {{*}}b> &{{*}}lt; &{{*}}#65;         |

  @id:fetch-text @strict @req:WEB-3
  Scenario: Text has decoded entities, and blocks do not run together
    Given the server has "/p" as "text/html" with "<h1>A&amp;B</h1><p>one <b>two</b></p><!-- a > b --><p>three"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "A&B\n{{*}}one two\n{{*}}three"
    And the output lacks "-->"

  @id:fetch-text-spacing @strict @req:WEB-3
  Scenario Outline: Text is spaced as a browser shows it: <case>
    Given the server has "/p" as "text/html" with "<html>"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "<text>"

    Examples:
      | case         | html                                                         | text        |
      | inline       | <p> a<b>b</b>\n\t<i> c </i>d <u>e</u> </p>                   | ab c d e    |
      | break        | a <br> b<div>c</div>d                                        | a\nb\nc\nd  |
      | preformatted | <pre>a  <b>b\n  c</b></pre>                                  | a  b\n  c   |
      | cells        | <table><tr><th>7<td>50<tr><td>x<td>y</table>                 | 7\t50\nx\ty |
      | header-cells | <table><tr><th>a<th>b<tr><td>c<th>d</table>                  | a\tb\nc\td  |
      | list-items   | <ul><li>a<li>b</ul><dl><dt>c<dd>d</dl>                       | a\nb\nc\nd  |
      | unseen       | <template>t</template><p title='a>b'>a<noscript>b</noscript> | ab          |
      | bom          | \ufeff<p>a&nbsp;&amp;lt;                                     | a\u00a0&lt; |

  @id:fetch-is-html @strict @req:WEB-3
  Scenario Outline: A page is known as HTML: <case>
    Given the server has "/p" as "<type>" with "<html><h1>A</h1></html>"
    When I call webfetch with {"url": "{{url}}/p"}
    Then the result is "# A"

    Examples:
      | case     | type                         |
      | capitals | Text/HTML; Charset=\"UTF-8\" |
      | xhtml    | application/xhtml+xml        |
      | no-type  |                              |

  @id:fetch-charset @strict @req:WEB-3
  Scenario Outline: The charset: <case>
    Given the server has "/p" as "<type>" with "<body>"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "<text>"

    Examples:
      | case            | type                             | body                               | text        |
      | header          | text/html; charset=ISO-8859-1    | <p>caf\xe9                         | café        |
      | meta            | text/html                        | <meta charset='koi8-r'><p>\xc4\xc1 | да          |
      | plain           | text/plain; charset=ISO-8859-1   | caf\xe9                            | café        |
      | late-utf8       | text/html                        | <p>{{2000*a}}é                     | {{2000*a}}é |
      | header-wins     | text/html; charset=koi8-r        | <meta charset='utf-8'><p>\xc4\xc1  | да          |
      | looks-like-utf8 | text/plain; charset=windows-1252 | \xc3\xa9\x80                       | Ã©€         |
      | undeclared-text | text/plain                       | é\xff                              | é\ufffd     |
      | unknown         | text/plain; charset=none         | é                                  | é           |

  @id:fetch-not-html @strict @req:WEB-3
  Scenario Outline: A body of <type> is left alone
    Given the server has "/p" as "<type>" with " List<T> &amp; *a*\n\n\n\n"
    When I call webfetch with {"url": "{{url}}/p"}
    Then the result is " List<T> &amp; *a*\n\n\n\n"

    Examples:
      | type             |
      | text/plain       |
      | application/json |

  @id:fetch-scheme @strict @req:WEB-4
  Scenario: Only http and https
    Given a file "secret" with "hidden"
    When I call webfetch with {"url": "file://{{dir}}/secret"}
    Then the error is "webfetch: {{*}}"
    And the output lacks "hidden"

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

  @id:fetch-largest @strict @req:WEB-4 @within:bodyBytes=16777216 @beyond:bodyBytes=16777216
  Scenario Outline: A body may have 16 MiB, to the byte: <case>
    Given the server answers "/most" with {"body": "ok<style>{{16777199*x}}</style>", "headers": {"Content-Type": "text/html"<most>}}
    And the server answers "/more" with {"body": "ok<style>{{16777200*x}}</style>", "headers": {"Content-Type": "text/html"<more>}}
    When I call webfetch with {"url": "{{url}}/most", "format": "text"}
    Then the result is "ok"
    When I call webfetch with {"url": "{{url}}/more", "format": "text"}
    Then the error is "webfetch: {{*}}16 MiB{{*}}"

    Examples:
      | case      | most                           | more                           |
      | chunked   |                                |                                |
      | announced | , "Content-Length": "16777216" | , "Content-Length": "16777217" |

  @id:fetch-html-decoded @strict @req:WEB-3
  Scenario Outline: html is unpacked and decoded too: <case>
    Given the server <answer>
    When I call webfetch with {"url": "{{url}}/p", "format": "html"}
    Then the result is "<p>café"

    Examples:
      | case    | answer                                                                                        |
      | gzip    | answers "/p" with {"body": "<p>café", "gzip": true, "headers": {"Content-Type": "text/html"}} |
      | charset | has "/p" as "text/html; charset=ISO-8859-1" with "<p>caf\xe9"                                 |

  @id:fetch-text-not-html @strict @req:WEB-3
  Scenario: The format text leaves a body alone that is not HTML, even if it looks so
    Given the server has "/p" as "text/plain" with "<html><b>a</b> &amp;\n"
    When I call webfetch with {"url": "{{url}}/p", "format": "text"}
    Then the result is "<html><b>a</b> &amp;\n"
    And the metadata has {"format": "text"}

  @id:fetch-broken-off @strict @req:WEB-4
  Scenario: A body that breaks off is an error
    Given the server answers "/p" with {"body": "start", "headers": {"Content-Length": "100"}}
    When I call webfetch with {"url": "{{url}}/p"}
    Then the error is "webfetch: {{*}}"

  @id:fetch-status-first @strict @req:WEB-4
  Scenario: A bad status is reported even if its body never ends
    Given the server answers "/p" with {"status": 503, "body": "start", "stall": "body"}
    When I call webfetch with {"url": "{{url}}/p", "timeout": 1}
    Then the error is "HTTP 503"

  @id:fetch-odd-timeout @strict @req:TOOL-7
  Scenario Outline: An odd timeout does no harm: <case>
    Given the server answers "/p" with {"body": "{{1000*x}}", "times": 1000, "headers": {"Content-Type": "text/plain"}}
    When I call webfetch with {"url": "{{url}}/p", "timeout": <timeout>}
    Then the metadata has {"status": 200}

    Examples:
      | case          | timeout |
      | zero          | 0       |
      | negative      | -1      |
      | past-int32-ms | 4294968 |
      | past-int64    | 1e300   |

  @id:fetch-cancelled @strict @req:TOOL-10
  Scenario: A cancelled fetch ends at once
    Given the server answers "/p" with {"stall": "headers"}
    When I begin to call webfetch with {"url": "{{url}}/p", "timeout": 4}
    Then the call has not returned
    When I cancel the call
    And the call returns
    Then the error is "webfetch: {{*}}{{cancel|Cancel|abort|interrupt}}{{*}}"
    And the call took less than 3000 ms

  @id:fetch-cancelled-before @strict @req:TOOL-10 @needs:cancelledCall
  Scenario: A fetch that was cancelled before it began gives no page
    Given the server has "/p" as "text/plain" with "page"
    When I call webfetch, already cancelled, with {"url": "{{url}}/p"}
    Then the error is "webfetch: {{*}}{{cancel|Cancel|abort|interrupt}}{{*}}"
