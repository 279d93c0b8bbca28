package toolparity.port;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * A process that stops the jobs if their host dies. A host that gets SIGKILL cannot clean up. But
 * the system then closes its end of the guardian's stdin, and the guardian sees that its input has
 * ended.
 */
final class Guardian {
    /**
     * $1 is the name of the environment variable that marks the jobs' processes, and $2 is the grace
     * in seconds. A line on stdin makes the script exit. If stdin ends without one, the script sends
     * SIGTERM to every marked process except init, and SIGKILL after the grace.
     */
    private static final String SCRIPT = """
            trap '' HUP INT TERM
            read -r _ && exit
            marked() { grep -lsF "$1=" /proc/[0-9]*/environ | cut -d/ -f3 | grep -vx 1; }
            pids=$(marked "$1") || exit
            kill -s TERM $pids
            kill -s CONT $pids
            sleep "$2"
            pids=$(marked "$1") && kill -s KILL $pids
            """;

    /** Runs the script in $1 in a new session, so that a signal to the host's group does not reach it. */
    private static final String IN_NEW_SESSION = "exec " + Sh.SETSID + " /bin/sh -c \"$@\"";

    private final Process shell;

    /** Guards the processes that have the environment variable named by marker. It needs /proc. */
    Guardian(String marker, long graceMs) {
        String graceSeconds = String.valueOf(graceMs / 1000.0);
        shell = Sh.start(IN_NEW_SESSION, "sh", List.of(SCRIPT, "guardian", marker, graceSeconds));
    }

    boolean isAlive() {
        return shell.isAlive();
    }

    /** Makes the guardian exit without stopping anything. */
    void dismiss() {
        try (OutputStream stdin = shell.getOutputStream()) {
            stdin.write('\n');
        } catch (IOException e) {
            // It is gone already.
        }
    }
}
