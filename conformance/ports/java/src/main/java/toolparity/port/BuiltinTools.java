package toolparity.port;

import java.util.List;
import java.util.Map;

/** A small port of bash, bash_output and kill_shell, with toolnexus's API for them. */
public final class BuiltinTools {
    private BuiltinTools() {}

    /** Returns every tool, whatever the config switches off. */
    public static List<Tool> create(Map<?, ?> config) {
        return new ShellTools(Options.of(config), (BackgroundShells) config.get("background")).tools();
    }

    /** Returns the tools that the config leaves on. */
    public static List<Tool> select(Map<?, ?> config) {
        if (Boolean.TRUE.equals(config.get("disabled")) || Boolean.FALSE.equals(config.get("enabled"))) {
            return List.of();
        }
        Map<?, ?> toggles = config.get("tools") instanceof Map<?, ?> map ? map : Map.of();
        return create(config).stream().filter(tool -> !Boolean.FALSE.equals(toggles.get(tool.name()))).toList();
    }

    /** Returns the options that this port takes beyond those of toolnexus. */
    public static List<String> capabilities() {
        return List.of("maxOutputBytes", "maxJobs", "env", "keepEscapees");
    }
}
