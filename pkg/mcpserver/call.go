package mcpserver

import (
	"context"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

const progressInterval = time.Second

// newHandler returns the handler for every tool of tk. A call is cancelled when
// its request is, or when serverCtx ends.
func newHandler(serverCtx context.Context, tk *tool.Toolkit) mcp.ToolHandler {
	return func(requestCtx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		ctx, cancel := context.WithCancel(requestCtx)
		defer cancel()
		stopWatching := context.AfterFunc(serverCtx, cancel)
		defer stopWatching()

		stopProgress := sendProgress(ctx, request)
		defer stopProgress()
		return call(ctx, tk, request), nil
	}
}

// call keeps no state between the two requests that a question takes. The reply
// to the first asks for input, and the second is the same request with that input.
func call(ctx context.Context, tk *tool.Toolkit, request *mcp.CallToolRequest) *mcp.CallToolResult {
	params := request.Params
	result := tk.ExecuteJSON(ctx, params.Name, params.Arguments)
	pending, isPending := pendingQuestions(result)
	if !isPending || !canShowForms(request) {
		return toMCPResult(result)
	}

	response, hasResponse := params.InputResponses[formKey].(*mcp.ElicitResult)
	if !hasResponse {
		return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{formKey: formFor(pending)}}
	}
	ctx = tool.WithAnswer(ctx, answerFrom(pending, response))
	return toMCPResult(tk.ExecuteJSON(ctx, params.Name, params.Arguments))
}

// sendProgress keeps a client that asked for progress from timing the call out.
// stop waits for a message that is under way, since none may follow the result.
func sendProgress(ctx context.Context, request *mcp.CallToolRequest) (stop func()) {
	if request.Params.GetProgressToken() == nil {
		return func() {}
	}
	stopping := make(chan struct{})
	var sending sync.WaitGroup
	sending.Go(func() { sendProgressUntil(ctx, request, stopping) })
	return func() {
		close(stopping)
		sending.Wait()
	}
}

func sendProgressUntil(ctx context.Context, request *mcp.CallToolRequest, stopping <-chan struct{}) {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	var elapsed time.Duration
	for {
		select {
		case <-stopping:
			return
		case <-ticker.C:
		}
		elapsed += progressInterval
		// The call goes on whether or not the client gets this.
		_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{
			ProgressToken: request.Params.GetProgressToken(),
			Progress:      elapsed.Seconds(),
			Message:       request.Params.Name + " has run for " + elapsed.String(),
		})
	}
}
