package toolparity.port;

import java.util.Map;

/** The outcome of a call: text for the model, and metadata for the host. */
public record ToolResult(String output, boolean isError, Map<String, Object> metadata) {}
