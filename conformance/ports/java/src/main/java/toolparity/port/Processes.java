package toolparity.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** What Linux's /proc says about the machine's processes. */
final class Processes {
    /** A process, with the ids of its process group and its session. */
    record Entry(long pid, long group, long session) {}

    static final long OWN_PID = ProcessHandle.current().pid();

    /** Whether there is a /proc that uses our process ids. One of another pid namespace does not. */
    static final boolean HAS_PROCFS = read("self/stat").startsWith(OWN_PID + " ");

    // The positions in /proc/PID/stat, counted from the field after the program's name.
    private static final int STAT_STATE = 0;
    private static final int STAT_GROUP = 2;
    private static final int STAT_SESSION = 3;
    private static final int STAT_THREADS = 17;

    private Processes() {}

    static List<Entry> living() {
        List<Entry> living = new ArrayList<>();
        String[] pids = new File("/proc").list((dir, name) -> Character.isDigit(name.charAt(0)));
        for (String pid : pids) {
            String stat = read(pid + "/stat");
            // The program's name is in parentheses, and may itself hold spaces and parentheses.
            String afterName = stat.substring(stat.lastIndexOf(')') + 1);
            String[] fields = afterName.strip().split(" ");
            if (isAlive(fields)) {
                long group = Long.parseLong(fields[STAT_GROUP]);
                long session = Long.parseLong(fields[STAT_SESSION]);
                living.add(new Entry(Long.parseLong(pid), group, session));
            }
        }
        return living;
    }

    private static boolean isAlive(String[] statFields) {
        if (statFields.length <= STAT_THREADS) {
            return false; // the process has gone since the listing
        }
        if (!statFields[STAT_STATE].equals("Z")) {
            return true;
        }
        // A process shows as a zombie once its first thread has exited. While it has others, it still holds its files.
        return Integer.parseInt(statFields[STAT_THREADS]) > 1;
    }

    /** Returns the number in the process's environment variable named by marker, if it has one. */
    static OptionalLong jobNumber(long pid, String marker) {
        for (String variable : read(pid + "/environ").split("\0")) {
            // Up to 18 digits always fit in a long.
            if (variable.startsWith(marker + "=") && variable.matches(".*=[0-9]{1,18}")) {
                String digits = variable.substring(variable.lastIndexOf('=') + 1);
                return OptionalLong.of(Long.parseLong(digits));
            }
        }
        return OptionalLong.empty();
    }

    /** Returns a file under /proc, or "" if it cannot be read. */
    private static String read(String path) {
        try (InputStream in = new FileInputStream("/proc/" + path)) {
            return new String(in.readAllBytes(), ISO_8859_1); // this charset takes any bytes
        } catch (IOException e) {
            return "";
        }
    }
}
