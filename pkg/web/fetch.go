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

// Webfetch implements [tools.WebfetchHandler].
func (h *Handler) Webfetch(ctx context.Context, in tools.WebfetchArgs) (tools.WebfetchResult, error) {
	seconds := cmp.Or(max(in.TimeoutOrDefault(), 0), tools.WebfetchArgs{}.TimeoutOrDefault())
	limited, cancel := context.WithTimeout(ctx, args.Duration(seconds, time.Second))
	defer cancel()
	result, err := h.fetch(limited, in.URL, in.FormatOrDefault())
	switch {
	case err != nil && ctx.Err() != nil:
		err = errors.New("cancelled")
	case err != nil && limited.Err() != nil:
		err = fmt.Errorf("timed out after %ds", seconds)
	}
	return result, err
}

func (h *Handler) fetch(ctx context.Context, address string, format tools.WebfetchFormat) (none tools.WebfetchResult, _ error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err == nil {
		err = checkScheme(request.URL)
	}
	if err != nil {
		return none, err
	}
	response, err := h.client().Do(request)
	if err != nil {
		return none, err
	}
	defer response.Body.Close()
	metadata := tools.WebfetchMetadata{Status: &response.StatusCode}
	if response.StatusCode/100 != 2 {
		return tools.WebfetchBadStatus(response.StatusCode).With(metadata), nil
	}
	var body []byte
	if response.ContentLength <= limits.BodyBytes {
		if body, err = io.ReadAll(io.LimitReader(response.Body, limits.BodyBytes+1)); err != nil {
			return none, fmt.Errorf("reading the body: %w", err)
		}
	}
	if max(response.ContentLength, int64(len(body))) > limits.BodyBytes {
		return none, fmt.Errorf("the body is too large: the limit is %d MiB", limits.BodyBytes>>20)
	}
	final := cmp.Or(response.Request, request).URL // a host's transport may leave Request out
	text, err := convert(ctx, body, response.Header.Get("Content-Type"), final, format)
	metadata.Format = new(tools.WebfetchMetadataFormat(format))
	return tools.WebfetchBody(text).With(metadata), err
}

// client returns the host's client with our rules on top of its own.
func (h *Handler) client() *http.Client {
	client := *cmp.Or(h.Client, http.DefaultClient)
	hostCheck := client.CheckRedirect
	client.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		if len(via) > limits.Redirects {
			return fmt.Errorf("more than %d redirects", limits.Redirects)
		}
		if err := checkScheme(next.URL); err != nil || hostCheck == nil {
			return err
		}
		return hostCheck(next, via)
	}
	return &client
}

func checkScheme(u *url.URL) error {
	if u.Scheme != "http" && u.Scheme != "https" {
		return fmt.Errorf("only http and https URLs can be fetched, not %.200q", u.Redacted())
	}
	return nil
}
