package web

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// hiddenElements hold nothing that a reader of the page sees as text.
	hiddenElements = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Iframe}

	// blockElements start a new line, and so does what follows them.
	blockElements = strings.Fields(`
		address article aside blockquote br caption dd details div dl dt
		figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav
		ol option p pre section summary table title tr ul`)

	whiteSpace = regexp.MustCompile(`[ \t\r\n\f]+`)
)

// A gap is what stands between two pieces of text. Where several gaps meet, only
// the widest is written.
type gap int

// The gaps, from the narrowest to the widest.
const (
	noGap gap = iota
	wordGap
	cellGap
	lineGap
)

var gapText = [...]string{noGap: "", wordGap: " ", cellGap: "\t", lineGap: "\n"}

// plainText returns the words of a page, with a line for each block and a tab
// between the cells of a table.
func plainText(document *html.Node) string {
	var w textWriter
	w.writeNode(document)
	return w.out.String()
}

type textWriter struct {
	out      strings.Builder
	pending  gap // goes before the next text, so the result never ends in a gap
	preDepth int // how many <pre> elements are open
}

func (w *textWriter) writeNode(node *html.Node) {
	if node.Type == html.TextNode {
		w.writeText(node.Data)
		return
	}
	if slices.Contains(hiddenElements, node.DataAtom) {
		return
	}
	if node.DataAtom == atom.Pre {
		w.preDepth++
		defer func() { w.preDepth-- }()
	}
	around := gapAround(node)
	w.addGap(around)
	for child := range node.ChildNodes() {
		w.writeNode(child)
	}
	w.addGap(around)
}

func gapAround(node *html.Node) gap {
	switch {
	case node.Type == html.ElementNode && slices.Contains(blockElements, node.Data):
		return lineGap
	case node.DataAtom == atom.Td || node.DataAtom == atom.Th:
		return cellGap
	default:
		return noGap
	}
}

// writeText treats white space as a browser does: outside <pre>, any run of it
// is one space.
func (w *textWriter) writeText(text string) {
	if w.preDepth > 0 {
		w.write(text)
		return
	}
	text = whiteSpace.ReplaceAllString(text, " ")
	text, spaceBefore := strings.CutPrefix(text, " ")
	text, spaceAfter := strings.CutSuffix(text, " ")
	if spaceBefore {
		w.addGap(wordGap)
	}
	w.write(text)
	if spaceAfter {
		w.addGap(wordGap)
	}
}

func (w *textWriter) addGap(g gap) {
	w.pending = max(w.pending, g)
}

func (w *textWriter) write(text string) {
	if text == "" {
		return
	}
	if w.out.Len() > 0 {
		w.out.WriteString(gapText[w.pending])
	}
	w.pending = noGap
	w.out.WriteString(text)
}
