package toolparity.port;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import toolparity.port.Processes.Entry;

/**
 * Ends the processes of one or more jobs.
 *
 * <p>Most of a job's processes are in its process group, and one signal reaches them all. An
 * escapee is a process that has left the group, as a daemon does. Escapees are found by looking
 * through /proc, so only on Linux, and are signalled by their own ids.
 */
final class Stopper {
    /** A suspended process acts on SIGTERM only after SIGCONT. */
    private static final List<String> TERM = List.of("TERM", "CONT");

    private static final List<String> KILL = List.of("KILL");

    /** This signal does nothing, but it can only be sent to a process that exists. */
    private static final List<String> NULL_SIGNAL = List.of("0");

    private static final long POLL_MS = 5;

    /** How long to wait after SIGKILL, before giving up on a process. */
    private static final long KILL_WAIT_MS = 500;

    private final Set<Long> groups;
    private final Predicate<Entry> isMember;
    private Set<Long> lastSeen = Set.of(); // the pids that the latest look found

    private Stopper(Set<Long> groups, Predicate<Entry> isMember) {
        this.groups = new HashSet<>(groups);
        this.isMember = isMember;
    }

    /**
     * Ends the process groups, and every process that isMember accepts. The caller must be sure that
     * the groups are those of its own jobs.
     */
    static void stop(Set<Long> groups, Predicate<Entry> isMember, long graceMs) {
        Stopper stopper = new Stopper(groups, isMember);
        boolean allGone = stopper.signalAndWait(TERM, graceMs);
        if (!allGone) {
            stopper.signalAndWait(KILL, KILL_WAIT_MS);
        }
    }

    /** Sends the signals, and tells whether all processes were gone in time. */
    private boolean signalAndWait(List<String> signals, long waitMs) {
        send(signals, groups.stream().map(Stopper::wholeGroup).toList());

        long began = System.nanoTime();
        Set<Long> signalled = Set.of();
        boolean previousLookFoundNone = false;
        do {
            List<Entry> remaining = look();
            // One look can miss a process that forks and exits meanwhile, so it takes two to find none.
            if (remaining.isEmpty() && previousLookFoundNone) {
                return true;
            }
            previousLookFoundNone = remaining.isEmpty();

            // A process that handles SIGTERM may start others to clean up. So new
            // processes are left alone until those that were signalled are gone.
            if (Collections.disjoint(signalled, lastSeen)) {
                signalled = lastSeen;
                send(signals, escapeesAmong(remaining));
            }
            if (!remaining.isEmpty()) {
                Waits.sleep(POLL_MS);
            }
        } while (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) < waitMs);
        return false;
    }

    /** Returns the processes that remain. */
    private List<Entry> look() {
        List<Entry> found = Processes.HAS_PROCFS ? findInProcfs() : findGroupLeaders();
        // Forget the empty groups, because an unrelated process may be given their ids.
        groups.retainAll(found.stream().map(Entry::group).toList());
        lastSeen = found.stream().map(Entry::pid).collect(Collectors.toSet());
        return found;
    }

    private List<Entry> findInProcfs() {
        return Processes.living().stream().filter(this::isTarget).toList();
    }

    /** Without /proc the members cannot be listed, so each group's leader stands for them. */
    private List<Entry> findGroupLeaders() {
        return groups.stream()
                .filter(group -> send(NULL_SIGNAL, List.of(wholeGroup(group))))
                .map(group -> new Entry(group, group, group))
                .toList();
    }

    private boolean isTarget(Entry process) {
        if (groups.contains(process.group())) {
            return true;
        }
        // A process that is exiting no longer shows its environment, so isMember would miss it.
        if (lastSeen.contains(process.pid())) {
            return true;
        }
        return isMember.test(process);
    }

    private List<Long> escapeesAmong(List<Entry> processes) {
        return processes.stream()
                .filter(process -> !groups.contains(process.group()))
                .map(Entry::pid)
                .toList();
    }

    /** To kill, a negative id means a process group. */
    private static long wholeGroup(long group) {
        return -group;
    }

    /**
     * Sends each signal to the ids, and tells whether the last one was delivered. All of this class's
     * signals go through here. It runs the shell's kill, because the JVM cannot signal a group.
     */
    private static boolean send(List<String> signals, List<Long> ids) {
        List<String> targets = ids.stream().filter(Stopper::isSafeTarget).map(String::valueOf).toList();
        if (targets.isEmpty()) {
            return false;
        }
        String script = "for s in " + String.join(" ", signals) + "; do kill -s $s -- \"$@\"; done";
        Process kill = Sh.start(script, "kill", targets);
        return kill.onExit().join().exitValue() == 0;
    }

    private static boolean isSafeTarget(long id) {
        long pidOrGroup = Math.abs(id);
        // kill takes 0 for the caller's own group, and -1 for every process. 1 is init.
        if (pidOrGroup <= 1) {
            return false;
        }
        // The host's group needs no check of its own: each job has its own session, so its group is never the host's.
        return pidOrGroup != Processes.OWN_PID;
    }
}
