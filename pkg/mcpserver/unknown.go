package mcpserver

import (
	"context"
	"errors"
	"reflect"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

// passOnUnknownTools lets the toolkit's hooks see a call of a tool that does not
// exist. The SDK would answer it by itself, with a protocol error.
//
// The client still gets that error, unless a hook has changed the answer.
func passOnUnknownTools(tk *tool.Toolkit, handler mcp.ToolHandler) (mcp.Middleware, error) {
	// This toolkit has the same tools, and so gives the answer that no hook has changed.
	unhooked, err := tool.NewToolkit(tk.Tools()...)
	if err != nil {
		return nil, err
	}
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			sdkResult, sdkErr := next(ctx, method, request)
			call, isCall := request.(*mcp.CallToolRequest)
			if !isCall || !isRefusedAsUnknown(tk, call, sdkErr) {
				return sdkResult, sdkErr
			}
			result, err := handler(ctx, call)
			if err != nil {
				return nil, err
			}
			usual := toMCPResult(unhooked.Execute(ctx, call.Params.Name, nil))
			if reflect.DeepEqual(result, usual) {
				return sdkResult, sdkErr
			}
			return result, nil
		}
	}, nil
}

func isRefusedAsUnknown(tk *tool.Toolkit, call *mcp.CallToolRequest, sdkErr error) bool {
	refusal, isProtocolError := errors.AsType[*jsonrpc.Error](sdkErr)
	if !isProtocolError || refusal.Code != jsonrpc.CodeInvalidParams {
		return false
	}
	_, known := tk.Get(call.Params.Name)
	return !known
}
