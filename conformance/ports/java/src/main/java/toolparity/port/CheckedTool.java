package toolparity.port;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A tool that checks its arguments before it runs, and turns an exception into a result.
 *
 * @param arguments what it takes. The first is required, and the others are optional.
 * @param errorMetadata the metadata of a call that is refused
 */
record CheckedTool(
        String name,
        String description,
        List<Argument> arguments,
        Map<String, Boolean> hints,
        Map<String, Object> errorMetadata,
        Function<Map<String, Object>, ToolResult> run)
        implements Tool {

    /** The type is one of JSON Schema. */
    record Argument(String name, String type, String description) {}

    private static final Map<String, Class<?>> JAVA_TYPES =
            Map.of("string", String.class, "number", Number.class, "boolean", Boolean.class);

    @Override
    public String source() {
        return "builtin";
    }

    @Override
    public Map<String, Object> inputSchema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (Argument argument : arguments) {
            properties.put(argument.name(), Map.of("type", argument.type(), "description", argument.description()));
        }
        return Map.of(
                "type", "object",
                "properties", properties,
                "required", List.of(requiredName()),
                "additionalProperties", false);
    }

    @Override
    public ToolResult execute(Map<String, Object> args, ToolContext context) {
        try {
            check(args == null ? Map.of() : args);
            return run.apply(args);
        } catch (RuntimeException e) {
            return ToolResult.error(name + ": " + e.getMessage(), errorMetadata);
        }
    }

    private String requiredName() {
        return arguments.get(0).name();
    }

    private void check(Map<String, Object> args) {
        if (args.get(requiredName()) == null) {
            throw new IllegalArgumentException(requiredName() + " is required");
        }
        args.forEach((key, value) -> {
            String type = findArgument(key).type();
            if (value != null && !JAVA_TYPES.get(type).isInstance(value)) {
                throw new IllegalArgumentException(key + " must be a " + type);
            }
        });
    }

    private Argument findArgument(String key) {
        for (Argument argument : arguments) {
            if (argument.name().equals(key)) {
                return argument;
            }
        }
        String accepted = arguments.stream().map(Argument::name).collect(Collectors.joining(", "));
        throw new IllegalArgumentException("unknown argument \"" + key + "\"; accepted: " + accepted);
    }
}
