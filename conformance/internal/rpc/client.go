package rpc

import (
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
	broken chan struct{} // closed once err is set

	mu        sync.Mutex
	lastID    int
	pending   map[string]*Request // by [IDKey]
	lastWrite chan struct{}       // closed when the latest message has been written
	err       error
}

// A Request has been sent and may have been answered.
type Request struct {
	client *Client
	id     int
	done   chan struct{} // closed once reply is set
	reply  Message
}

// NewClient returns a client that writes requests to w and reads replies from
// r, until r ends.
func NewClient(r io.Reader, w io.Writer) *Client {
	c := &Client{
		w:         w,
		broken:    make(chan struct{}),
		pending:   map[string]*Request{},
		lastWrite: make(chan struct{}),
	}
	close(c.lastWrite) // the first message has none to wait for
	go func() {
		err := c.readReplies(r)
		c.breakWith(err)
	}()
	return c
}

// Err returns what broke the connection, or nil. If the error quotes a line, the
// innermost error that it wraps does not, and so is the same in every run.
func (c *Client) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *Client) breakWith(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = err
	close(c.broken)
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
	c.write(Message{JSONRPC: Version, ID: []byte(id), Method: method, Params: data})
	return r, nil
}

// write must be called with c.mu held. Each message is written by a goroutine
// of its own, which waits for the one before it, so that they stay in order.
func (c *Client) write(m Message) {
	line, _ := json.Marshal(m) // its parts are valid JSON
	previous := c.lastWrite
	written := make(chan struct{})
	c.lastWrite = written
	go func() {
		defer close(written)
		<-previous
		_, _ = c.w.Write(append(line, '\n')) // a driver that is gone shows on the reading side
	}()
}

// readReplies returns what broke the connection.
func (c *Client) readReplies(r io.Reader) error {
	lines := NewLineReader(r, maxReplyBytes)
	for {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return ErrClosed
		}
		if err != nil {
			return fmt.Errorf("reading the driver's stdout: %w", err)
		}
		if err := c.deliver(line); err != nil {
			return fmt.Errorf("%w: %.200q", err, line)
		}
	}
}

// deliver hands a reply to the request that waits for it.
func (c *Client) deliver(line []byte) error {
	reply, err := parseReply(line)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	id := IDKey(reply.ID)
	r, isWaiting := c.pending[id]
	if !isWaiting {
		return errors.New("the driver replied to an id that is not waiting for a reply")
	}
	delete(c.pending, id)
	r.reply = reply
	close(r.done)
	return nil
}

// Cancel asks the driver to cancel a call, which still replies.
func (r *Request) Cancel() {
	params := fmt.Appendf(nil, `{"id":%d}`, r.id)
	r.client.mu.Lock()
	defer r.client.mu.Unlock()
	r.client.write(Message{JSONRPC: Version, Method: "cancel", Params: params})
}

// Done is closed when the reply has come.
func (r *Request) Done() <-chan struct{} {
	return r.done
}

// Wait returns the result. The error is an [*Error] if the driver replied with
// one; otherwise the connection broke or ctx ended.
func (r *Request) Wait(ctx context.Context) (json.RawMessage, error) {
	select {
	case <-r.done:
	case <-r.client.broken:
	case <-ctx.Done():
	}
	// More than one of the three may have happened. A reply counts first.
	if r.hasReply() {
		if r.reply.Error != nil {
			return nil, r.reply.Error
		}
		return r.reply.Result, nil
	}
	if err := r.client.Err(); err != nil {
		return nil, err
	}
	return nil, ctx.Err()
}

func (r *Request) hasReply() bool {
	select {
	case <-r.done:
		return true
	default:
		return false
	}
}
