package toolparity.port;

import java.util.Map;

/** Something that a model can call. A failure is a result, never an exception. */
public interface Tool {
    String name();

    String description();

    Map<String, Object> inputSchema();

    String source();

    Map<String, Boolean> hints();

    /** Runs the tool. Interrupting the thread cancels the call. The context may be null. */
    ToolResult execute(Map<String, Object> args, ToolContext context);
}
