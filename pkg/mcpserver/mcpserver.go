// Package mcpserver offers a toolkit to clients of the Model Context Protocol.
//
// [New] adds each tool to a server of the official SDK, with its hints as
// annotations. [Serve] runs such a server for one client on a pair of streams.
//
// A request becomes a call of the toolkit (call.go). Cancelling the request stops
// the call, and a call that takes a while sends progress. If the result is a
// pending question and the client can show a form, the question is put to the
// user through elicitation, and the call is made again with the answer
// (question.go). In the reply, metadata goes in _meta, and media becomes content
// parts (result.go). The toolkit's hooks also see a call of a tool that does not
// exist (unknown.go).
package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

// maxRequestBytes leaves room for the largest file that may be written.
const maxRequestBytes = 256 << 20

// Options describes the server to its clients. The zero value works.
type Options struct {
	Name    string // the default is "toolparity"
	Version string // the default is "unknown"
}

// New returns a server of tk's tools, for any transport of the SDK. Calls are
// cancelled when ctx ends, which the SDK's own Run does not do. It fails if
// the schema of a tool does not describe an object.
func New(ctx context.Context, tk *tool.Toolkit, o Options) (*mcp.Server, error) {
	identity := &mcp.Implementation{
		Name:    cmp.Or(o.Name, "toolparity"),
		Version: cmp.Or(o.Version, "unknown"),
	}
	server := mcp.NewServer(identity, &mcp.ServerOptions{
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	handler := newHandler(ctx, tk)
	for _, t := range tk.Tools() {
		if t.InputSchema["type"] != "object" {
			return nil, fmt.Errorf(`the input schema of %s needs "type": "object"`, t.Name)
		}
		server.AddTool(describe(t), handler)
	}
	middleware, err := passOnUnknownTools(tk, handler)
	if err != nil {
		return nil, err
	}
	server.AddReceivingMiddleware(middleware)
	return server, nil
}

func describe(t tool.Tool) *mcp.Tool {
	return &mcp.Tool{
		Name:        t.Name,
		Description: t.Description,
		InputSchema: t.InputSchema,
		Annotations: &mcp.ToolAnnotations{
			ReadOnlyHint: t.Hints.ReadOnly,
			// These two are always sent. Left out, they would count as true.
			DestructiveHint: &t.Hints.Destructive,
			OpenWorldHint:   &t.Hints.OpenWorld,
		},
	}
}

// Serve answers one client on in and out, until it hangs up or ctx ends. It
// returns when all calls have stopped. It does not stop background jobs: close
// their registry for that.
func Serve(ctx context.Context, in io.Reader, out io.Writer, tk *tool.Toolkit, o Options) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	server, err := New(ctx, tk, o)
	if err != nil {
		return err
	}

	// The server reads from a pipe, because closing that ends a blocked read.
	// A blocked read of stdin cannot be ended.
	pipeReader, pipeWriter := io.Pipe()
	stopWatching := context.AfterFunc(ctx, func() { _ = pipeWriter.Close() })
	defer stopWatching()
	go func() {
		_, _ = io.Copy(pipeWriter, in)
		hangUp()
	}()

	err = server.Run(ctx, &mcp.IOTransport{
		Reader:        pipeReader,
		Writer:        replyWriter{out: out, hangUp: hangUp},
		MaxLineLength: maxRequestBytes,
	})
	if ctx.Err() != nil {
		return nil // an orderly end, whatever Run made of it
	}
	return err
}

// A replyWriter takes a client that no longer reads for one that has hung up.
type replyWriter struct {
	out    io.Writer
	hangUp func()
}

func (w replyWriter) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if err != nil {
		w.hangUp()
	}
	return n, err
}

// Close leaves out open, since it belongs to the caller of Serve.
func (replyWriter) Close() error { return nil }
