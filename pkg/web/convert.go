package web

import (
	"context"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"github.com/toolparity/toolparity/gen/tools"
)

// A page is what a server answered. It need not be HTML.
type page struct {
	body        []byte
	contentType string   // the header; it may be empty
	address     *url.URL // where it came from, after redirects
}

// convert returns the page in a format. What is not HTML is only decoded.
func (p page) convert(ctx context.Context, format tools.WebfetchFormat) (string, error) {
	content := p.decode()
	if !p.isHTML() || format == tools.WebfetchFormatHTML {
		return content, nil
	}
	document, err := parseHTML(content)
	if err != nil {
		return "", fmt.Errorf("the page cannot be parsed (%w); ask for the format html", err)
	}
	if format == tools.WebfetchFormatText {
		return plainText(document), nil
	}
	return markdown(ctx, document, p.address)
}

// isHTML goes by the header, and by the body only if the header names no type.
func (p page) isHTML() bool {
	mediaType, _, _ := mime.ParseMediaType(p.contentType)
	if mediaType == "" {
		mediaType, _, _ = mime.ParseMediaType(http.DetectContentType(p.body))
	}
	return mediaType == "text/html" || mediaType == "application/xhtml+xml"
}

// decode returns the body in UTF-8, or as it is if its encoding is not known.
func (p page) decode() string {
	// The library is certain if the header or a byte order mark names the encoding.
	encoding, _, certain := charset.DetermineEncoding(p.body, p.contentType)
	if !certain && !p.needsGuess() {
		return string(p.body)
	}
	decoded, err := encoding.NewDecoder().Bytes(p.body)
	if err != nil {
		return string(p.body)
	}
	return string(decoded)
}

// needsGuess reports whether to trust the library's guess at the encoding.
func (p page) needsGuess() bool {
	// It guesses by the rules for HTML.
	if !p.isHTML() {
		return false
	}
	// It looks at the first kilobyte alone, so it often fails to see UTF-8.
	return !utf8.Valid(p.body)
}

func parseHTML(content string) (*html.Node, error) {
	const byteOrderMark = "\ufeff"
	content = strings.TrimPrefix(content, byteOrderMark)

	// We run no scripts, so what is in <noscript> is part of the page.
	return html.ParseWithOptions(strings.NewReader(content), html.ParseOptionEnableScripting(false))
}
