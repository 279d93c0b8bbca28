package steps

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

// The steps in this file put pages on the scenario's web server.

const maxRedirects = 100

// ensureSite starts the web server at its first use.
func (w *World) ensureSite() error {
	if w.site != nil {
		return nil
	}
	s, err := startSite()
	if err != nil {
		return fault.Trouble("the scenario's web server: %w", err)
	}
	w.site = s
	return nil
}

func (w *World) siteURL() (string, error) {
	if err := w.ensureSite(); err != nil {
		return "", err
	}
	return w.site.url, nil
}

func (w *World) serve(path string, p page) error {
	if err := w.ensureSite(); err != nil {
		return err
	}
	w.site.add(path, p)
	return nil
}

func (w *World) addDocument(path, contentType, body string) error {
	return w.serve(path, page{
		Status:  http.StatusOK,
		Headers: map[string]string{"Content-Type": contentType},
		Body:    body,
		Times:   1,
	})
}

func (w *World) addPage(path string, fields any) error {
	p := page{Status: http.StatusOK, Times: 1}
	decoder := json.NewDecoder(strings.NewReader(wholeJSON(fields)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p); err != nil {
		return fault.Trouble("the answer: %w", err)
	}
	return w.serve(path, p)
}

// addRedirects leads from first to last through first-1, first-2 and so on.
func (w *World) addRedirects(first, last string, count int) error {
	if err := checkCount(count, maxRedirects); err != nil {
		return err
	}
	from := first
	for hop := 1; hop <= count; hop++ {
		to := fmt.Sprintf("%s-%d", first, hop)
		if hop == count {
			to = last
		}
		redirect := page{Status: http.StatusFound, Headers: map[string]string{"Location": to}}
		if err := w.serve(from, redirect); err != nil {
			return err
		}
		from = to
	}
	return nil
}
