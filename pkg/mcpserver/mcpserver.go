// Package mcpserver offers a toolkit to clients of the Model Context Protocol.
//
// Hints become annotations, metadata goes in a result's _meta, and media
// becomes content parts. A pending question is put to the user through
// elicitation if the client can do that. Cancelling a request stops its call,
// and a call that takes a while sends progress.
package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

const (
	progressInterval = time.Second
	maxRequestBytes  = 256 << 20 // room for the largest file that may be written
)

// Options describes the server to its clients. The zero value works.
type Options struct {
	Name    string // the default is "toolparity"
	Version string
}

// New returns a server of tk's tools, for any transport of the SDK. Calls are
// cancelled when ctx ends, which the SDK's own Run does not do. It fails if
// the schema of a tool does not describe an object.
func New(ctx context.Context, tk *tool.Toolkit, o Options) (*mcp.Server, error) {
	server := mcp.NewServer(&mcp.Implementation{Name: cmp.Or(o.Name, "toolparity"), Version: cmp.Or(o.Version, "unknown")}, &mcp.ServerOptions{
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, t := range tk.Tools() {
		if t.InputSchema["type"] != "object" {
			return nil, fmt.Errorf(`the input schema of %s needs "type": "object"`, t.Name)
		}
		server.AddTool(&mcp.Tool{
			Name:        t.Name,
			Description: t.Description,
			InputSchema: t.InputSchema,
			// Left out, the last two would count as true.
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: t.Hints.ReadOnly, DestructiveHint: &t.Hints.Destructive, OpenWorldHint: &t.Hints.OpenWorld},
		}, func(callCtx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			callCtx, cancel := context.WithCancel(callCtx)
			defer cancel()
			defer context.AfterFunc(ctx, cancel)()
			return call(callCtx, tk, request), nil
		})
	}
	return server, nil
}

// Serve answers one client on in and out, until it hangs up or ctx ends. It
// returns when all calls have stopped. Background jobs are their registry's to stop.
func Serve(ctx context.Context, in io.Reader, out io.Writer, tk *tool.Toolkit, o Options) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	server, err := New(ctx, tk, o)
	if err != nil {
		return err
	}
	// A pipe in between can be closed, where a blocked read of stdin cannot.
	requests, feed := io.Pipe()
	defer context.AfterFunc(ctx, func() { _ = feed.Close() })()
	go func() {
		_, _ = io.Copy(feed, in)
		hangUp()
	}()
	err = server.Run(ctx, &mcp.IOTransport{Reader: requests, Writer: replies{out, hangUp}, MaxLineLength: maxRequestBytes})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// replies takes a client that no longer reads for one that has hung up.
type replies struct {
	out    io.Writer
	hangUp func()
}

func (r replies) Write(p []byte) (int, error) {
	n, err := r.out.Write(p)
	if err != nil {
		r.hangUp()
	}
	return n, err
}

func (replies) Close() error { return nil }

func call(ctx context.Context, tk *tool.Toolkit, request *mcp.CallToolRequest) *mcp.CallToolResult {
	defer reportProgress(ctx, request)()
	run := func(ctx context.Context) tool.Result {
		return tk.ExecuteJSON(ctx, request.Params.Name, request.Params.Arguments)
	}
	res := run(ctx)
	pending, isPending := pendingQuestions(res)
	if !isPending || !canElicit(request) {
		return convert(res)
	}
	if response, answered := request.Params.InputResponses[elicitationKey].(*mcp.ElicitResult); answered {
		return convert(run(tool.WithAnswer(ctx, answer(pending, response))))
	}
	return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{elicitationKey: elicitation(pending)}}
}

// reportProgress keeps a client that asked for it from timing the call out.
func reportProgress(ctx context.Context, request *mcp.CallToolRequest) (stop func()) {
	token := request.Params.GetProgressToken()
	if token == nil {
		return func() {}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for ticks, elapsed := time.Tick(progressInterval), progressInterval; ; elapsed += progressInterval {
			select {
			case <-stopping:
				return
			case <-ticks:
				_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{
					ProgressToken: token, Progress: elapsed.Seconds(), Message: request.Params.Name + " has run for " + elapsed.String(),
				})
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped // no progress may follow the result
	}
}
