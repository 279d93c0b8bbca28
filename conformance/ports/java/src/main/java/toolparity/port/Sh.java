package toolparity.port;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Scripts for /bin/sh do what the JVM has no API for, such as starting a session or signalling a group. */
final class Sh {
    static final String PATH = "/bin/sh";

    /** Put before a command, this runs it in a new session. */
    static final String SETSID = findSetsid();

    private Sh() {}

    private static String findSetsid() {
        if (Files.isExecutable(Path.of("/usr/bin/setsid")) || Files.isExecutable(Path.of("/bin/setsid"))) {
            return "setsid";
        }
        return "perl -MPOSIX -e 'setsid; exec @ARGV' --"; // macOS has no setsid program
    }

    /** Starts a script with the name as $0 and the arguments as $1 and so on. What it prints is discarded. */
    static Process start(String script, String name, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(PATH, "-c", script, name));
        command.addAll(arguments);
        try {
            return new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the text as one word of a script. */
    static String quote(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
