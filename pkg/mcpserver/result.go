package mcpserver

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/url"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

// toMCPResult puts metadata in _meta and not in structuredContent, which many
// clients show to the model instead of the text.
func toMCPResult(result tool.Result) *mcp.CallToolResult {
	out := &mcp.CallToolResult{
		Content: []mcp.Content{&mcp.TextContent{Text: result.Output}},
		IsError: result.IsError,
	}
	// Metadata that is no JSON is dropped, or the whole reply could not be sent.
	if _, err := json.Marshal(result.Metadata); err == nil {
		out.Meta = maps.Clone(result.Metadata)
	}
	for _, part := range result.Parts {
		out.Content = append(out.Content, toMCPContent(part))
	}
	return out
}

func toMCPContent(part tool.Part) mcp.Content {
	data, err := base64.StdEncoding.DecodeString(part.Data)
	if err != nil {
		return &mcp.TextContent{Text: "[an attachment is not valid base64: " + err.Error() + "]"}
	}
	switch part.Type {
	case "image":
		return &mcp.ImageContent{Data: data, MIMEType: part.MimeType}
	case "audio":
		return &mcp.AudioContent{Data: data, MIMEType: part.MimeType}
	}
	return &mcp.EmbeddedResource{Resource: &mcp.ResourceContents{
		URI:      "attachment:///" + url.PathEscape(part.Name),
		MIMEType: part.MimeType,
		Blob:     data,
	}}
}
