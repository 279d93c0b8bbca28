package web

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	hidden = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Iframe}
	blocks = strings.Fields(`address article aside blockquote br caption dd details div dl dt figcaption figure footer form
		h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section summary table title tr ul`)
	spaces = regexp.MustCompile(`[ \t\r\n\f]+`)
)

// plainText gives the words of a page, with a line for each block.
func plainText(document *html.Node) string {
	var out strings.Builder
	gap := "" // what goes before the next word
	var visit func(n *html.Node, preformatted bool)
	visit = func(n *html.Node, preformatted bool) {
		if n.Type == html.TextNode {
			words, trailing := n.Data, false
			if !preformatted {
				var leading bool
				words, leading = strings.CutPrefix(spaces.ReplaceAllString(words, " "), " ")
				if words, trailing = strings.CutSuffix(words, " "); leading && gap == "" {
					gap = " "
				}
			}
			if words != "" {
				if out.Len() > 0 {
					out.WriteString(gap)
				}
				out.WriteString(words)
				if gap = ""; trailing {
					gap = " "
				}
			}
			return
		}
		separate := func() {
			if n.Type == html.ElementNode && slices.Contains(blocks, n.Data) {
				gap = "\n"
			} else if (n.DataAtom == atom.Td || n.DataAtom == atom.Th) && gap != "\n" {
				gap = "\t"
			}
		}
		separate()
		for child := range n.ChildNodes() {
			if !slices.Contains(hidden, child.DataAtom) {
				visit(child, preformatted || n.DataAtom == atom.Pre)
			}
		}
		separate()
	}
	visit(document, false)
	return out.String()
}
