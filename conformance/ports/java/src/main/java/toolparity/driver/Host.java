package toolparity.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Uses a port as an application would. It has a method for each request that concerns the port. */
final class Host {
    private static final int PROTOCOL_VERSION = 1;

    private final Implementation port;

    // These are set by open.
    private volatile List<?> tools; // null while no toolkit is open
    private volatile Object registry; // null without the option background
    private volatile Object shell; // null if the port has none to report

    Host(Implementation port) {
        this.port = port;
    }

    Map<String, Object> hello() {
        return Map.of(
                "protocol", PROTOCOL_VERSION,
                "name", port.name(),
                "version", port.version(),
                "capabilities", port.capabilities());
    }

    void open(Map<?, ?> options) {
        // JSON cannot carry a registry, so the options only say whether there is to be one.
        Map<Object, Object> config = new HashMap<>(options);
        Object wantsBackground = config.remove("background");
        if (Boolean.TRUE.equals(wantsBackground)) {
            registry = port.newRegistry();
            config.put("background", registry);
        }
        tools = port.selectTools(config);
        boolean hasBash = tools.stream().anyMatch(tool -> port.nameOf(tool).equals("bash"));
        shell = hasBash ? port.shell(config) : null;
    }

    Map<String, Object> listTools() {
        Map<String, Object> result = new HashMap<>(); // unlike Map.of, it takes null
        result.put("tools", requireTools().stream().map(port::describe).toList());
        result.put("shell", shell);
        return result;
    }

    Map<String, Object> call(Map<String, Object> params) {
        Object tool = findTool(params.get("name"));
        if (Boolean.TRUE.equals(params.get("cancelled"))) {
            Thread.currentThread().interrupt();
        }
        return port.execute(tool, params.get("arguments"), (Map<?, ?>) params.get("answer"));
    }

    Map<String, Object> listShells() {
        return Map.of("shells", port.listShells(requireRegistry()));
    }

    void kill(Object id) {
        port.kill(requireRegistry(), id);
    }

    void closeAll() {
        port.closeAll(requireRegistry());
    }

    void close() {
        if (registry != null) {
            port.closeAll(registry);
        }
        registry = null;
        tools = null;
    }

    private Object findTool(Object name) {
        for (Object tool : requireTools()) {
            if (port.nameOf(tool).equals(name)) {
                return tool;
            }
        }
        throw new IllegalArgumentException("no tool " + name);
    }

    private List<?> requireTools() {
        if (tools == null) {
            throw new IllegalStateException("no toolkit is open; send open first");
        }
        return tools;
    }

    private Object requireRegistry() {
        if (registry == null) {
            throw new IllegalStateException("no toolkit is open with background");
        }
        return registry;
    }
}
