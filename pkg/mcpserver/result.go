package mcpserver

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/url"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolparity/toolparity/pkg/tool"
)

// convert puts metadata in _meta and not in structuredContent, which many
// clients show to the model instead of the text.
func convert(res tool.Result) *mcp.CallToolResult {
	out := &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: res.Output}}, IsError: res.IsError}
	if _, err := json.Marshal(res.Metadata); err == nil { // or the reply itself could not be sent
		out.Meta = maps.Clone(res.Metadata)
	}
	for _, part := range res.Parts {
		out.Content = append(out.Content, content(part))
	}
	return out
}

func content(part tool.Part) mcp.Content {
	data, err := base64.StdEncoding.DecodeString(part.Data)
	switch {
	case err != nil:
		return &mcp.TextContent{Text: "[an attachment is not valid base64: " + err.Error() + "]"}
	case part.Type == "image":
		return &mcp.ImageContent{Data: data, MIMEType: part.MimeType}
	case part.Type == "audio":
		return &mcp.AudioContent{Data: data, MIMEType: part.MimeType}
	}
	return &mcp.EmbeddedResource{Resource: &mcp.ResourceContents{URI: "attachment:///" + url.PathEscape(part.Name), MIMEType: part.MimeType, Blob: data}}
}
