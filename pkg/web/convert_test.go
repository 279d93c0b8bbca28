package web_test

import (
	"strings"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
)

func TestOnlyHTMLIsConverted(t *testing.T) {
	const body = "<p>a <b>b</b></p>"
	for contentType, want := range map[string]string{
		"text/html":                 "a **b**",
		"TEXT/HTML; charset=utf-8":  "a **b**",
		"application/xhtml+xml":     "a **b**",
		"":                          "a **b**", // judged by the body
		"text/plain":                body,
		"application/json; version": body,
	} {
		t.Run(contentType, func(t *testing.T) {
			s := newSite(t, servePage(contentType, body))
			s.expectText("/", tools.WebfetchFormatMarkdown, want)
			s.expectText("/", tools.WebfetchFormatHTML, body)
		})
	}
}

func TestEncodings(t *testing.T) {
	longComment := "<!--" + strings.Repeat("-", 2000) + "-->"
	for name, c := range map[string]struct{ contentType, body, want string }{
		"named in the header":    {contentType: "text/plain; charset=iso-8859-1", body: "caf\xe9", want: "café"},
		"named in the page":      {contentType: "text/html", body: "<meta charset=koi8-r>\xc4\xc1", want: "да"},
		"UTF-16 with its mark":   {contentType: "text/html", body: "\xff\xfeh\x00i\x00", want: "hi"},
		"UTF-8 with its mark":    {contentType: "text/html", body: "\ufeffcafé", want: "café"},
		"UTF-8 that shows late":  {contentType: "text/html", body: longComment + "café", want: "café"},
		"guessed for HTML":       {contentType: "text/html", body: "caf\xe9", want: "café"},
		"not guessed for others": {contentType: "text/plain", body: "caf\xe9", want: "caf\xe9"},
	} {
		t.Run(name, func(t *testing.T) {
			newSite(t, servePage(c.contentType, c.body)).expectText("/", tools.WebfetchFormatText, c.want)
		})
	}
}

func TestAPageThatCannotBeParsedCanStillBeHadAsHTML(t *testing.T) {
	tooDeep := strings.Repeat("<div>", 1000)
	s := newSite(t, servePage("text/html", tooDeep))
	s.expectError("/", "ask for the format html")
	s.expectText("/", tools.WebfetchFormatHTML, tooDeep)
}

func TestPlainText(t *testing.T) {
	for name, c := range map[string]struct{ page, want string }{
		"white space": {page: " a \n\t b<i> c </i> d ", want: "a b c d"},
		"inline":      {page: "un<b>broken</b>", want: "unbroken"},
		"only spaces": {page: "<p>a</p> <p><b>b</b> <b>c</b></p> ", want: "a\nb c"},
		"blocks":      {page: "<h1>a</h1> b <div><p> c<br>d</div>", want: "a\nb\nc\nd"},
		"table":       {page: "<table><tr><th>a <th> b<tr><td>c<td>d</table>e", want: "a\tb\nc\td\ne"},
		"pre":         {page: "<pre> a\n  <b>b  c</b></pre>d  e", want: " a\n  b  c\nd e"},
		"hidden":      {page: "a<script>x</script><style>x</style><template>x</template><iframe>x</iframe><!--p-->b", want: "ab"},
		"noscript":    {page: "a <noscript><b>b</b></noscript>", want: "a b"},
	} {
		t.Run(name, func(t *testing.T) {
			newSite(t, servePage("text/html", c.page)).expectText("/", tools.WebfetchFormatText, c.want)
		})
	}
}

func TestMarkdown(t *testing.T) {
	// SITE stands for the server's address. The page is at SITE/dir/page.
	for name, c := range map[string]struct{ page, want string }{
		"like a tag":       {page: "List&lt;T&gt;", want: `List\<T>`},
		"like a quotation": {page: "&gt; a", want: `\> a`},
		"comparison":       {page: "1 &lt; 2 &gt; 0", want: "1 < 2 > 0"},
		"like an entity":   {page: "&amp;lt;", want: "&amp;lt;"},
		"struck out":       {page: "<del>a</del>", want: "~~a~~"},
		"table":            {page: "<table><tr><th>a<th>b<tr><td>long<td>d</table>", want: "| a | b |\n|---|---|\n| long | d |"},
		"relative link":    {page: `<a href=" other ">a</a>`, want: "[a](SITE/dir/other)"},
		"base":             {page: `<base href="/else/"><img alt=a src=b.png>`, want: "![a](SITE/else/b.png)"},
		"embedded image":   {page: `<img alt=dot src="data:image/png;base64,AAAA">`, want: "![dot](data:)"},
		"bad address":      {page: `<a href="%zz">a</a>`, want: "[a](%zz)"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, servePage("text/html", c.page))
			s.expectText("/dir/page", tools.WebfetchFormatMarkdown, strings.ReplaceAll(c.want, "SITE", s.url))
		})
	}
}

func TestLinksDoNotRepeatThePassword(t *testing.T) {
	s := newSite(t, servePage("text/html", `<a href="next">a</a>`))
	want := "[a](" + s.url + "/next)"
	s.url = strings.Replace(s.url, "://", "://me:secret@", 1)
	s.expectText("/", tools.WebfetchFormatMarkdown, want)
}
