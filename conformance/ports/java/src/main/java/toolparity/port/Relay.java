package toolparity.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/**
 * Starts a command through a helper shell, which does what the JVM cannot. It gives the command a
 * session of its own. It keeps the output open after the command's shell exits, where the JVM
 * would close it and lose what children print later. And it takes the command on stdin, which
 * unlike an argument does not pass through the locale's charset.
 *
 * <p>The helper's stdout is the output. Its stderr gives the shell's pid, and later its status.
 */
record Relay(Process process, BufferedReader events, long pid) {
    private static final int MAX_COMMAND_BYTES = (128 << 10) - 1; // Linux's limit for one argument

    /** The words that run a program in a new session. */
    static final String SETSID = Files.isExecutable(Path.of("/usr/bin/setsid")) || Files.isExecutable(Path.of("/bin/setsid"))
            ? "setsid"
            : "perl -MPOSIX -e 'setsid; exec @ARGV' --";

    private static final String SCRIPT = """
            cd -P -- %s 2>/dev/null || { echo workdir >&2; exit; }
            command -v -- %s >/dev/null || { echo shell >&2; exit; }
            {
                (exec %s /bin/sh -c 'echo $$ >&3; exec env "$@" 3>&-' sh %s </dev/null 2>&1)
                echo $? >&3
            } 3>&2 2>/dev/null | cat
            """;

    static Relay start(String command, String workdir, String marker, Options options) {
        if (command.indexOf(0) >= 0) {
            throw new IllegalArgumentException("the command contains a NUL byte");
        }
        if (command.getBytes(UTF_8).length > MAX_COMMAND_BYTES) {
            throw new IllegalArgumentException("the command is too long; write it to a script file and run that");
        }
        StringBuilder words = new StringBuilder(options.keepEscapees() ? "" : marker + " ");
        options.env().forEach((name, value) -> words.append(quote(name + "=" + value)).append(' '));
        words.append(options.shell().stream().map(Relay::quote).collect(Collectors.joining(" ", "", " ")));
        String script = SCRIPT.formatted(quote(workdir), quote(options.shell().get(0)), SETSID, words + quote(command));
        try {
            Process process = new ProcessBuilder("/bin/sh", "-s").start();
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(script.getBytes(UTF_8));
            }
            BufferedReader events = new BufferedReader(new InputStreamReader(process.getErrorStream(), UTF_8));
            String first = String.valueOf(events.readLine());
            if (!first.matches("[0-9]+")) {
                throw new IllegalArgumentException(
                        first.equals("workdir") ? "cannot use workdir " + workdir : "cannot start " + options.shell().get(0));
            }
            return new Relay(process, events, Long.parseLong(first));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String quote(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
