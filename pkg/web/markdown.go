package web

import (
	"context"
	"net/url"
	"regexp"
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// markdown converts a document that came from address. It changes the document.
func markdown(ctx context.Context, document *html.Node, address *url.URL) (string, error) {
	resolveLinks(document, address)
	out, err := newConverter().ConvertNode(document, converter.WithContext(ctx))
	return string(out), err
}

func newConverter() *converter.Converter {
	c := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(),
		strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(
			table.WithNewlineBehavior(table.NewlineBehaviorPreserve),
			table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal),
		),
	))
	// Between these two, the converter writes each < and > as an entity.
	c.Register.TextTransformer(protectEntities, converter.PriorityEarly)
	c.Register.TextTransformer(restoreAngleBrackets, converter.PriorityLate)
	return c
}

var (
	entity        = regexp.MustCompile(`&(#?\w+;)`)
	tagStart      = regexp.MustCompile(`&lt;([A-Za-z/!?])`)
	quoteStart    = regexp.MustCompile(`^(\s*)&gt;`)
	angleBrackets = strings.NewReplacer("&lt;", "<", "&gt;", ">")
)

// protectEntities escapes text that only looks like an entity, such as the "&lt;"
// that a page about HTML shows. It must not be decoded a second time.
func protectEntities(_ converter.Context, text string) string {
	return entity.ReplaceAllString(text, `&amp;$1`)
}

// restoreAngleBrackets writes < and > as themselves. Markdown needs no more than
// a backslash, and that only where a tag or a quotation could begin.
func restoreAngleBrackets(_ converter.Context, text string) string {
	text = tagStart.ReplaceAllString(text, `\<$1`)
	text = quoteStart.ReplaceAllString(text, `$1\>`)
	return angleBrackets.Replace(text)
}

// resolveLinks makes the addresses of links and images absolute, so that a model
// can fetch them. An address that cannot be parsed stays as it is.
func resolveLinks(document *html.Node, baseURL *url.URL) {
	for node := range document.Descendants() {
		for i, attribute := range node.Attr {
			if attribute.Key != "href" && attribute.Key != "src" {
				continue
			}
			address, err := baseURL.Parse(strings.TrimSpace(attribute.Val))
			if err != nil {
				continue
			}
			if node.DataAtom == atom.Base { // the addresses after it are relative to this one
				baseURL = address
				continue
			}
			node.Attr[i].Val = printableURL(*address)
		}
	}
}

func printableURL(address url.URL) string {
	// An image that is written into the page would be pages of base64.
	if address.Scheme == "data" {
		return "data:"
	}
	// A password in the fetched URL would be repeated in every relative link.
	address.User = nil
	return address.String()
}
