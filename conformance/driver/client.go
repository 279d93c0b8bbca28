package driver

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/toolparity/toolparity/conformance/internal/rpc"
)

// The runner uses package rpc itself. This file only forwards to it, for the
// programs that were written against these names.

// ErrClosed means that the driver's output ended.
//
// Deprecated: only a [Client] returns it. To test a driver, use conformance.Run.
var ErrClosed = rpc.ErrClosed

// A Client sends requests to a driver. It is safe for concurrent use. The first
// thing that breaks the protocol fails every request, then and later.
//
// Deprecated: it is a part of the runner. To test a driver, use conformance.Run.
type Client struct {
	inner *rpc.Client
}

// A Request has been sent and may have been answered.
//
// Deprecated: only a [Client] makes one. To test a driver, use conformance.Run.
type Request struct {
	inner *rpc.Request
}

// NewClient returns a client that writes requests to w and reads replies from
// r, until r ends.
//
// Deprecated: it is a part of the runner. To test a driver, use conformance.Run.
func NewClient(r io.Reader, w io.Writer) *Client {
	return &Client{inner: rpc.NewClient(r, w)}
}

// Err returns what broke the connection, or nil.
func (c *Client) Err() error {
	return c.inner.Err()
}

// Send sends a request. It does not block, even if the driver does not read.
func (c *Client) Send(method string, params any) (*Request, error) {
	request, err := c.inner.Send(method, params)
	if err != nil {
		return nil, err
	}
	return &Request{inner: request}, nil
}

// Cancel asks the driver to cancel a call, which still replies.
func (r *Request) Cancel() {
	r.inner.Cancel()
}

// Done is closed when the reply has come.
func (r *Request) Done() <-chan struct{} {
	return r.inner.Done()
}

// Wait returns the result. The error is an [*Error] if the driver replied with
// one; otherwise the connection broke or ctx ended.
func (r *Request) Wait(ctx context.Context) (json.RawMessage, error) {
	result, err := r.inner.Wait(ctx)
	if reply, ok := errors.AsType[*rpc.Error](err); ok {
		return nil, &Error{Code: reply.Code, Message: reply.Message}
	}
	return result, err
}
