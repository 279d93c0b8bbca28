package web

import (
	"context"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"github.com/toolparity/toolparity/gen/tools"
)

func convert(ctx context.Context, body []byte, contentType string, from *url.URL, format tools.WebfetchFormat) (string, error) {
	mediaType, _, _ := mime.ParseMediaType(contentType)
	if mediaType == "" {
		mediaType, _, _ = mime.ParseMediaType(http.DetectContentType(body))
	}
	isHTML := mediaType == "text/html" || mediaType == "application/xhtml+xml"
	// Without a declaration, the library guesses from the first kilobyte alone.
	if encoding, _, declared := charset.DetermineEncoding(body, contentType); declared || isHTML && !utf8.Valid(body) {
		if decoded, err := encoding.NewDecoder().Bytes(body); err == nil {
			body = decoded
		}
	}
	if !isHTML || format == tools.WebfetchFormatHTML {
		return string(body), nil
	}
	document, err := html.ParseWithOptions(strings.NewReader(strings.TrimPrefix(string(body), "\ufeff")), html.ParseOptionEnableScripting(false))
	if err != nil {
		return "", fmt.Errorf("the page cannot be parsed (%w); ask for the format html", err)
	}
	if format == tools.WebfetchFormatText {
		return plainText(document), nil
	}
	return markdown(ctx, document, from)
}

func markdown(ctx context.Context, document *html.Node, from *url.URL) (string, error) {
	resolveLinks(document, from)
	c := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(table.WithNewlineBehavior(table.NewlineBehaviorPreserve), table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal)),
	))
	// Text that only looks like an entity must not be decoded a second time.
	c.Register.TextTransformer(func(_ converter.Context, text string) string {
		return entity.ReplaceAllString(text, `&amp;$1`)
	}, converter.PriorityEarly)
	// The converter writes < and > as entities. Markdown needs no more than a
	// backslash, and that only where a tag or a quotation could begin.
	c.Register.TextTransformer(func(_ converter.Context, text string) string {
		text = tagStart.ReplaceAllString(text, `\<$1`)
		return angles.Replace(quoteStart.ReplaceAllString(text, `$1\>`))
	}, converter.PriorityLate)
	out, err := c.ConvertNode(document, converter.WithContext(ctx))
	return string(out), err
}

var (
	entity     = regexp.MustCompile(`&(#?\w+;)`)
	tagStart   = regexp.MustCompile(`&lt;([A-Za-z/!?])`)
	quoteStart = regexp.MustCompile(`^(\s*)&gt;`)
	angles     = strings.NewReplacer("&lt;", "<", "&gt;", ">")
)

// resolveLinks makes addresses absolute, and drops the images that are written
// into the page, which would be pages of base64.
func resolveLinks(document *html.Node, from *url.URL) {
	for n := range document.Descendants() {
		for i, attribute := range n.Attr {
			if attribute.Key != "href" && attribute.Key != "src" {
				continue
			}
			switch address, err := from.Parse(strings.TrimSpace(attribute.Val)); {
			case err != nil:
			case n.DataAtom == atom.Base:
				from = address
			case address.Scheme == "data":
				n.Attr[i].Val = "data:"
			default:
				address.User = nil
				n.Attr[i].Val = address.String()
			}
		}
	}
}
