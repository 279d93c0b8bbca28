package toolparity.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.StringJoiner;

/**
 * A helper shell that starts a command and passes its output on. It does three things that the JVM
 * cannot:
 *
 * <ul>
 *   <li>It gives the command a session of its own.
 *   <li>It keeps the output open after the command's shell has exited. The JVM would close it, and
 *       lose what children print later.
 *   <li>It takes the command on stdin. An argument would be converted to the locale's charset.
 * </ul>
 *
 * @param output what the command prints, which is the helper's stdout
 * @param events the helper's stderr, on which one more line will come: the shell's exit status
 * @param pid that of the command's shell, which is also the id of its process group and session
 */
record Relay(InputStream output, BufferedReader events, long pid) {
    private static final int MAX_COMMAND_BYTES = 128 * 1024 - 1; // Linux's limit for one argument

    /**
     * The helper's first line on stderr is the pid of the command's shell, or else "workdir" or "shell"
     * to say which is missing. Within the braces, that stderr is descriptor 3. The final cat lives until
     * the last child has closed the output.
     *
     * <p>The blanks are the workdir, the interpreter, {@link Sh#SETSID} and the arguments of env.
     */
    private static final String SCRIPT = """
            cd -P -- %s 2>/dev/null || { echo workdir >&2; exit; }
            command -v -- %s >/dev/null || { echo shell >&2; exit; }
            {
                (exec %s /bin/sh -c 'echo $$ >&3; exec env "$@" 3>&-' sh %s </dev/null 2>&1)
                echo $? >&3
            } 3>&2 2>/dev/null | cat
            """;

    private static final String BAD_WORKDIR = "workdir";

    /** Starts the command. The marker is NAME=NUMBER, the variable by which its processes are found. */
    static Relay start(String command, String workdir, String marker, Options options) {
        checkFitsInArgument(command);
        String interpreter = options.shell().get(0);
        String script = SCRIPT.formatted(
                Sh.quote(workdir), Sh.quote(interpreter), Sh.SETSID, envArguments(command, marker, options));
        try {
            Process helper = new ProcessBuilder(Sh.PATH, "-s").start();
            try (OutputStream stdin = helper.getOutputStream()) {
                stdin.write(script.getBytes(UTF_8));
            }
            BufferedReader events = new BufferedReader(new InputStreamReader(helper.getErrorStream(), UTF_8));
            String firstLine = events.readLine();
            if (BAD_WORKDIR.equals(firstLine)) {
                throw new IllegalArgumentException("cannot use workdir " + workdir);
            }
            if (firstLine == null || !firstLine.matches("[0-9]+")) {
                throw new IllegalArgumentException("cannot start " + interpreter);
            }
            return new Relay(helper.getInputStream(), events, Long.parseLong(firstLine));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void checkFitsInArgument(String command) {
        if (command.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("the command contains a NUL byte");
        }
        if (command.getBytes(UTF_8).length > MAX_COMMAND_BYTES) {
            throw new IllegalArgumentException("the command is too long; write it to a script file and run that");
        }
    }

    /** Returns the variables to set, then the interpreter with its arguments, and then the command. */
    private static String envArguments(String command, String marker, Options options) {
        StringJoiner words = new StringJoiner(" ");
        if (!options.keepEscapees()) {
            words.add(marker);
        }
        options.env().forEach((name, value) -> words.add(Sh.quote(name + "=" + value)));
        options.shell().forEach(word -> words.add(Sh.quote(word)));
        words.add(Sh.quote(command));
        return words.toString();
    }
}
