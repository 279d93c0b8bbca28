package toolparity.port;

import java.util.Map;

/** The outcome of a call: text for the model, and metadata for the host. */
public record ToolResult(String output, boolean isError, Map<String, Object> metadata) {
    static ToolResult success(String output, Map<String, Object> metadata) {
        return new ToolResult(output, false, metadata);
    }

    static ToolResult error(String output, Map<String, Object> metadata) {
        return new ToolResult(output, true, metadata);
    }
}
