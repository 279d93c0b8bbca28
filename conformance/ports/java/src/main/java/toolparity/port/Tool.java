package toolparity.port;

import java.util.Map;

/** Something that a model can call. A failure is a result, never an exception. */
public interface Tool {
    String name();

    String description();

    /** Returns the JSON Schema of the arguments. */
    Map<String, Object> inputSchema();

    /** Returns where the tool comes from, which is "builtin" for those of this port. */
    String source();

    /** Returns which of readOnly, destructive and openWorld apply to the tool. */
    Map<String, Boolean> hints();

    /** Runs the tool. Interrupting the thread cancels the call. The context may be null. */
    ToolResult execute(Map<String, Object> args, ToolContext context);
}
