package toolparity.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Finding and stopping the processes of jobs. */
final class Processes {
    record Entry(long pid, long group, long session) {}

    private static final long SELF = ProcessHandle.current().pid();
    static final boolean HAS_PROCFS = read("self", "stat").startsWith(SELF + " ");

    private static final long POLL_MS = 5;
    private static final long KILL_PATIENCE_MS = 500;

    /** Runs until its stdin ends, which without a line first means that the host died. */
    private static final String GUARDIAN = """
            trap '' HUP INT TERM
            read -r _ && exit
            marked() { grep -lsF "$1=" /proc/[0-9]*/environ | cut -d/ -f3 | grep -vx 1; }
            pids=$(marked "$1") || exit
            kill -s TERM $pids; kill -s CONT $pids
            sleep "$2"
            pids=$(marked "$1") && kill -s KILL $pids
            """;

    private Processes() {}

    /** Starts a shell that stops the marked processes if this one dies. It needs /proc. */
    static Process startGuardian(String marker, long graceMs) {
        return spawn(List.of("exec " + Relay.SETSID + " /bin/sh -c \"$@\"", "sh", GUARDIAN, "guardian", marker, "" + graceMs / 1000.0));
    }

    private static Process spawn(List<String> scriptAndArguments) {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c"));
        command.addAll(scriptAndArguments);
        try {
            return new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The only sender of signals; the JVM has none for a group. A negative id is a group, and one
     * of a job is never the host's, since each job has its own session.
     */
    private static boolean send(String signals, Collection<Long> ids) {
        List<String> words = new ArrayList<>(List.of("for s in " + signals + "; do kill -s $s -- \"$@\"; done", "kill"));
        ids.stream().filter(id -> Math.abs(id) > 1 && Math.abs(id) != SELF).forEach(id -> words.add(id.toString()));
        return words.size() > 2 && spawn(words).onExit().join().exitValue() == 0;
    }

    private static String read(Object pid, String file) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }

    /** Returns the number that the process has in the named environment variable, or -1. */
    static long markerOf(long pid, String name) {
        for (String variable : read(pid, "environ").split("\0")) {
            if (variable.startsWith(name + "=") && variable.matches(".*=[0-9]{1,18}")) {
                return Long.parseLong(variable.substring(variable.lastIndexOf('=') + 1));
            }
        }
        return -1;
    }

    private static List<Entry> living() {
        List<Entry> all = new ArrayList<>();
        for (String name : new File("/proc").list((dir, entry) -> Character.isDigit(entry.charAt(0)))) {
            String stat = read(name, "stat");
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ");
            // A zombie with threads still holds its files.
            if (fields.length > 17 && (!fields[0].equals("Z") || Integer.parseInt(fields[17]) > 1)) {
                all.add(new Entry(Long.parseLong(name), Long.parseLong(fields[2]), Long.parseLong(fields[3])));
            }
        }
        return all;
    }

    /** Ends the groups, which the caller knows to be its own, and what isMember accepts. */
    static void stop(Set<Long> groups, Predicate<Entry> isMember, long graceMs) {
        Set<Long> known = new HashSet<>();
        if (!signalAndWait("TERM CONT", groups, known, isMember, graceMs)) {
            signalAndWait("KILL", groups, known, isMember, KILL_PATIENCE_MS);
        }
    }

    private static boolean signalAndWait(String signals, Set<Long> groups, Set<Long> known, Predicate<Entry> isMember, long ms) {
        send(signals, groups.stream().map(group -> -group).toList());
        long began = System.nanoTime();
        Set<Long> signalled = Set.of();
        boolean foundNone = false;
        do {
            List<Entry> left = HAS_PROCFS
                    ? living().stream().filter(p -> groups.contains(p.group()) || known.contains(p.pid()) || isMember.test(p)).toList()
                    : groups.stream().filter(group -> send("0", List.of(-group))).map(g -> new Entry(g, g, g)).toList();
            groups.retainAll(left.stream().map(Entry::group).toList()); // an empty one's id may be reused
            known.clear(); // one that is exiting no longer shows its environment, so it is remembered
            left.forEach(p -> known.add(p.pid()));
            if (left.isEmpty() && foundNone) { // a process may fork and exit during one look
                return true;
            }
            foundNone = left.isEmpty();
            if (Collections.disjoint(signalled, known)) { // a handler's helpers are spared until it is done
                signalled = Set.copyOf(known);
                send(signals, left.stream().filter(p -> !groups.contains(p.group())).map(Entry::pid).toList());
            }
            Job.await(new CompletableFuture<>(), foundNone ? 0 : POLL_MS);
        } while ((System.nanoTime() - began) / 1_000_000 < ms);
        return false;
    }
}
