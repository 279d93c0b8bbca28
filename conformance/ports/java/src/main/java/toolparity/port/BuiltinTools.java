package toolparity.port;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Builds the tools from a config, which maps the names of options to their values. The value of
 * "background" is a {@link BackgroundShells}. Without one, there is only bash.
 */
public final class BuiltinTools {
    private BuiltinTools() {}

    /** Returns every tool, whatever the config switches off. */
    public static List<Tool> create(Map<?, ?> config) {
        BackgroundShells registry = (BackgroundShells) config.get("background");
        return new ShellTools(Options.of(config), registry).tools();
    }

    /** Returns the tools that the config leaves on. */
    public static List<Tool> select(Map<?, ?> config) {
        if (Boolean.TRUE.equals(config.get("disabled")) || Boolean.FALSE.equals(config.get("enabled"))) {
            return List.of();
        }
        if (leavesOn(config, "bash")) {
            shell(config); // throws without a shell, so that the host finds out before a model does
        }
        return create(config).stream().filter(tool -> leavesOn(config, tool.name())).toList();
    }

    /** A tool is on unless the option tools maps its name to false. */
    private static boolean leavesOn(Map<?, ?> config, String toolName) {
        Map<?, ?> switches = Options.mapOrEmpty(config.get("tools"));
        return !Boolean.FALSE.equals(switches.get(toolName));
    }

    /** Returns the interpreter and its arguments. Without any shell it throws an IllegalStateException. */
    public static List<String> shell(Map<?, ?> config) {
        // Every command starts through /bin/sh, so no other sh would do.
        if (!Files.isRegularFile(Path.of(Sh.PATH))) {
            throw new IllegalStateException("no shell found (tried /bin/sh); turn bash off");
        }
        return Options.of(config).shell();
    }

    /** Returns the options that this port takes beyond those of toolnexus. */
    public static List<String> capabilities() {
        return List.of("maxOutputBytes", "maxJobs", "env", "keepEscapees");
    }
}
