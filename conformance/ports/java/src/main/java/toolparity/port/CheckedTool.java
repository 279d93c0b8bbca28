package toolparity.port;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A tool that checks its arguments before it runs. The first argument is the required one. */
record CheckedTool(
        String name,
        String description,
        List<Argument> arguments,
        Map<String, Boolean> hints,
        Map<String, Object> errorMetadata,
        Function<Map<String, Object>, ToolResult> run)
        implements Tool {

    record Argument(String name, String type, String description) {}

    private static final Map<String, Class<?>> TYPES =
            Map.of("string", String.class, "number", Number.class, "boolean", Boolean.class);

    @Override
    public String source() {
        return "builtin";
    }

    @Override
    public Map<String, Object> inputSchema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        arguments.forEach(a -> properties.put(a.name(), Map.of("type", a.type(), "description", a.description())));
        List<String> required = List.of(arguments.get(0).name());
        return Map.of("type", "object", "properties", properties, "required", required, "additionalProperties", false);
    }

    @Override
    public ToolResult execute(Map<String, Object> args, ToolContext context) {
        try {
            check(args == null ? Map.of() : args);
            return run.apply(args);
        } catch (RuntimeException e) {
            return new ToolResult(name + ": " + e.getMessage(), true, errorMetadata);
        }
    }

    private void check(Map<String, Object> args) {
        List<String> names = arguments.stream().map(Argument::name).toList();
        if (args.get(names.get(0)) == null) {
            throw new IllegalArgumentException(names.get(0) + " is required");
        }
        args.forEach((key, value) -> {
            if (!names.contains(key)) {
                throw new IllegalArgumentException("unknown argument \"" + key + "\"; accepted: " + String.join(", ", names));
            }
            String type = arguments.get(names.indexOf(key)).type();
            if (value != null && !TYPES.get(type).isInstance(value)) {
                throw new IllegalArgumentException(key + " must be a " + type);
            }
        });
    }
}
