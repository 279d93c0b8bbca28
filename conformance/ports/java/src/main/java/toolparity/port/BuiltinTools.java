package toolparity.port;

import java.nio.file.Files;
import java.nio.file.Path;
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
        if (!Boolean.FALSE.equals(toggles.get("bash"))) {
            shell(config); // a missing shell is better found now than by a model
        }
        return create(config).stream().filter(tool -> !Boolean.FALSE.equals(toggles.get(tool.name()))).toList();
    }

    /** Returns the interpreter and its arguments. Without any shell it throws an IllegalStateException. */
    public static List<String> shell(Map<?, ?> config) {
        // Every command starts through /bin/sh, so no other sh would do.
        if (!Files.isRegularFile(Path.of("/bin/sh"))) {
            throw new IllegalStateException("no shell found (tried /bin/sh); turn bash off");
        }
        return Options.of(config).shell();
    }

    /** Returns the options that this port takes beyond those of toolnexus. */
    public static List<String> capabilities() {
        return List.of("maxOutputBytes", "maxJobs", "env", "keepEscapees");
    }
}
