package toolparity.port;

/** What a host passes along with a call. The shell tools need nothing of it. */
public record ToolContext() {}
