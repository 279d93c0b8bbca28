package driver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
)

const maxReplyBytes = 64 << 20

// ErrClosed means that the driver's output ended.
var ErrClosed = errors.New("the driver closed its stdout")

// A Client sends requests to a driver. It is safe for concurrent use. The first
// thing that breaks the protocol fails every request, then and later.
type Client struct {
	w      io.Writer
	broken chan struct{}

	mu        sync.Mutex
	lastID    int
	pending   map[string]*Request
	lastWrite chan struct{}
	err       error
}

// A Request has been sent and may have been answered.
type Request struct {
	client *Client
	id     int
	done   chan struct{}
	reply  message
}

// NewClient returns a client that writes requests to w and reads replies from
// r, until r ends.
func NewClient(r io.Reader, w io.Writer) *Client {
	c := &Client{w: w, broken: make(chan struct{}), pending: map[string]*Request{}, lastWrite: make(chan struct{})}
	close(c.lastWrite)
	go func() {
		err := c.read(bufio.NewReaderSize(r, 64<<10))
		c.mu.Lock()
		defer c.mu.Unlock()
		c.err = err
		close(c.broken)
	}()
	return c
}

// Err returns what broke the connection, or nil.
func (c *Client) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// Send sends a request. It does not block, even if the driver does not read.
func (c *Client) Send(method string, params any) (*Request, error) {
	data, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	r := &Request{client: c, id: c.lastID, done: make(chan struct{})}
	id := strconv.Itoa(r.id)
	c.pending[id] = r
	c.write(message{ID: []byte(id), Method: method, Params: data})
	return r, nil
}

// write must be called with c.mu held. It keeps messages in order.
func (c *Client) write(m message) {
	m.JSONRPC = "2.0"
	line, _ := json.Marshal(m) // its parts are valid JSON
	previous, written := c.lastWrite, make(chan struct{})
	c.lastWrite = written
	go func() {
		defer close(written)
		<-previous
		_, _ = c.w.Write(append(line, '\n')) // a driver that is gone shows on the reading side
	}()
}

// Cancel asks the driver to cancel a call, which still replies.
func (r *Request) Cancel() {
	r.client.mu.Lock()
	defer r.client.mu.Unlock()
	r.client.write(message{Method: "cancel", Params: fmt.Appendf(nil, `{"id":%d}`, r.id)})
}

// Done is closed when the reply has come.
func (r *Request) Done() <-chan struct{} { return r.done }

// Wait returns the result. The error is an [*Error] if the driver replied with
// one; otherwise the connection broke or ctx ended.
func (r *Request) Wait(ctx context.Context) (json.RawMessage, error) {
	select {
	case <-r.done:
	case <-r.client.broken:
	case <-ctx.Done():
	}
	select {
	case <-r.done:
	default:
		if err := r.client.Err(); err != nil {
			return nil, err
		}
		return nil, ctx.Err()
	}
	if r.reply.Error != nil {
		return nil, r.reply.Error
	}
	return r.reply.Result, nil
}

func (c *Client) read(r *bufio.Reader) error {
	for {
		line, err := readLine(r, maxReplyBytes)
		if errors.Is(err, io.EOF) {
			return ErrClosed
		} else if err != nil {
			return fmt.Errorf("reading the driver's stdout: %w", err)
		}
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) == 0 {
			continue
		}
		if err := c.deliver(line); err != nil {
			return fmt.Errorf("%w: %.200q", err, line)
		}
	}
}

func (c *Client) deliver(line []byte) error {
	reply, err := parseReply(line)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	id := idKey(reply.ID)
	r := c.pending[id]
	if r == nil {
		return errors.New("the driver replied to an id that is not waiting for a reply")
	}
	delete(c.pending, id)
	r.reply = reply
	close(r.done)
	return nil
}
