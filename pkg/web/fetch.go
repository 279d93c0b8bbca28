package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

var errBodyTooLarge = fmt.Errorf("the body is too large: the limit is %d MiB", limits.BodyBytes>>20)

// Webfetch implements [tools.WebfetchHandler].
func (h *Handler) Webfetch(ctx context.Context, in tools.WebfetchArgs) (tools.WebfetchResult, error) {
	seconds := in.TimeoutOrDefault()
	if seconds <= 0 {
		seconds = tools.WebfetchArgs{}.TimeoutOrDefault()
	}
	withTimeout, cancel := context.WithTimeout(ctx, args.Duration(seconds, time.Second))
	defer cancel()

	result, err := h.fetch(withTimeout, in.URL, in.FormatOrDefault())
	switch {
	case err == nil:
		return result, nil
	case ctx.Err() != nil:
		return tools.WebfetchResult{}, errors.New("cancelled")
	case withTimeout.Err() != nil:
		return tools.WebfetchResult{}, fmt.Errorf("timed out after %ds", seconds)
	default:
		return tools.WebfetchResult{}, err
	}
}

func (h *Handler) fetch(ctx context.Context, address string, format tools.WebfetchFormat) (tools.WebfetchResult, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return tools.WebfetchResult{}, err
	}
	if err := checkScheme(request.URL); err != nil {
		return tools.WebfetchResult{}, err
	}
	response, err := h.client().Do(request)
	if err != nil {
		return tools.WebfetchResult{}, err
	}
	defer response.Body.Close()

	status := response.StatusCode
	if status < 200 || status > 299 {
		return tools.WebfetchBadStatus(status).With(tools.WebfetchMetadata{Status: &status}), nil
	}
	body, err := readBody(response)
	if err != nil {
		return tools.WebfetchResult{}, err
	}

	// After redirects, links are relative to the last request. A host's transport
	// may leave that out of its response.
	lastRequest := cmp.Or(response.Request, request)
	p := page{body: body, contentType: response.Header.Get("Content-Type"), address: lastRequest.URL}
	text, err := p.convert(ctx, format)
	if err != nil {
		return tools.WebfetchResult{}, err
	}
	return tools.WebfetchBody(text).With(tools.WebfetchMetadata{
		Status: &status,
		Format: new(tools.WebfetchMetadataFormat(format)),
	}), nil
}

// readBody reads a body of at most [limits.BodyBytes].
func readBody(response *http.Response) ([]byte, error) {
	if response.ContentLength > limits.BodyBytes {
		return nil, errBodyTooLarge
	}
	// The length is unknown for a body that is streamed or compressed.
	body, err := io.ReadAll(io.LimitReader(response.Body, limits.BodyBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading the body: %w", err)
	}
	if len(body) > limits.BodyBytes {
		return nil, errBodyTooLarge
	}
	return body, nil
}

// client returns a copy of the host's client, in which a redirect must pass our
// rules and then the host's own.
func (h *Handler) client() *http.Client {
	client := *cmp.Or(h.Client, http.DefaultClient)
	hostCheck := client.CheckRedirect
	client.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > limits.Redirects {
			return fmt.Errorf("more than %d redirects", limits.Redirects)
		}
		if err := checkScheme(next.URL); err != nil {
			return err
		}
		if hostCheck != nil {
			return hostCheck(next, earlier)
		}
		return nil
	}
	return &client
}

func checkScheme(u *url.URL) error {
	if u.Scheme != "http" && u.Scheme != "https" {
		return fmt.Errorf("only http and https URLs can be fetched, not %.200q", u.Redacted())
	}
	return nil
}
